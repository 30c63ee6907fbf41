#![no_main]

use solver_core::catalogue::preset;
use solver_core::format::ReadOptions;

libfuzzer_sys::fuzz_target!(|text: &[u8]| {
    let mut options = ReadOptions::default();
    for states in [2, 9, 256] {
        options.typed_states = Some(states);
        lockstep_fuzz::check(text, &options);
    }
    options.typed_start_of = preset("compass").map(|compass| compass.puzzle());
    lockstep_fuzz::check(text, &options);
});
