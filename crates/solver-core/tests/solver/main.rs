//! The solver against independent methods and published answers.

mod answers;
mod large;
mod model;
mod oracle;
mod properties;
mod published;
