#![no_main]

use solver_core::format::ReadOptions;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // Small sizes come first, so that the fields can reach their right lengths.
    let [width, height, fields @ ..] = bytes else { return };
    let id = [format!("{}x{}:", width % 5, height % 5).as_bytes(), fields].concat();
    lockstep_fuzz::check(&id, &ReadOptions::default());
    lockstep_fuzz::check(&[bytes, b":d,4"].concat(), &ReadOptions::default());
});
