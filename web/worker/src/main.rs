//! The worker's module, fetched only when it is needed. It is a crate of its
//! own because the top crate's optimisation level governs the final link.

fn main() {
    lockstep_jobs::serve();
}
