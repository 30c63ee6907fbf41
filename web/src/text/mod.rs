//! Every sentence of the page, in English and Simplified Chinese. Those that
//! the worker writes are in its own crate, so that they load with it.

mod answer;
mod device;
mod home;
mod names;
mod photo;
mod pieces;
mod problems;
mod setup;
mod summary;
mod teach;

pub use answer::*;
pub use device::*;
pub use home::*;
pub use lockstep_jobs::{Arguments, Language, Phrase};
pub use names::*;
pub use photo::*;
pub use pieces::*;
pub use problems::*;
pub use setup::*;
pub use summary::*;
pub use teach::*;
