//! What a player needs besides the presses.

pub(crate) mod repairs;
