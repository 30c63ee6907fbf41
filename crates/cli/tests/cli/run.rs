//! Starts the binary and collects what it prints.

use std::io::Write;
use std::process::{Child, Command, Stdio};

pub const BINARY: &str = env!("CARGO_BIN_EXE_lockstep");

#[derive(Debug)]
pub struct Outcome {
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Outcome {
    pub fn of(child: Child) -> Self {
        let output = child.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self { status: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
    }

    #[track_caller]
    pub fn success(self) -> String {
        assert_eq!((self.status, &*self.err), (Some(0), ""));
        self.out
    }

    #[track_caller]
    pub fn assert_refused(&self, cause: &str) {
        assert_eq!((self.status, &*self.out), (Some(2), ""), "{}", self.err);
        assert!(self.err.contains(cause), "{:?} lacks {cause:?}", self.err);
    }
}

/// The binary with these arguments, which spaces separate, and three pipes.
pub fn command(arguments: &str) -> Command {
    let mut command = piped(BINARY);
    command.args(arguments.split_whitespace());
    command
}

pub fn piped(program: &str) -> Command {
    let mut command = Command::new(program);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

pub fn start(command: &mut Command, input: impl AsRef<[u8]>) -> Child {
    let mut child = command.spawn().unwrap();
    // The program may refuse its arguments or its input before reading it all.
    let _ = child.stdin.take().unwrap().write_all(input.as_ref());
    child
}

pub fn run(arguments: &str, input: impl AsRef<[u8]>) -> Outcome {
    Outcome::of(start(&mut command(arguments), input))
}

/// 200 pieces and 600 scrambled moves in two states: 2⁴⁰⁰ solutions, and no
/// proof within any time limit.
pub fn puzzle_beyond_proof() -> String {
    let mut seed = 1_u64;
    let mut bits = || -> Vec<u64> {
        let mut bit = || {
            seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            seed >> 63
        };
        (0..200).map(|_| bit()).collect()
    };
    let moves: Vec<_> = (0..600).map(|_| bits()).collect();
    serde_json::json!({"states": 2, "moves": moves, "start": bits()}).to_string()
}
