//! What a player needs besides the presses.

pub mod hand;
pub(crate) mod repairs;
