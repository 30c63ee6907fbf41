#![no_main]

use solver_core::format::ReadOptions;

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let mut options = ReadOptions::default();
    lockstep_fuzz::check(file, &options);
    (options.states, options.wrap) = (Some(3), Some(true));
    lockstep_fuzz::check(file, &options);
});
