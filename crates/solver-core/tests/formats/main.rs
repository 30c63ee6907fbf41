//! Every text form of a puzzle, through the public API.

mod any_puzzle;
mod link;
mod link_by_hand;
