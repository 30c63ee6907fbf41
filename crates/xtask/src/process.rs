//! Finding and running other programs.

use std::{
    env,
    ffi::{OsStr, OsString},
    path::PathBuf,
    process::{Command, Stdio},
};

use anyhow::{Context, Result, ensure};

/// A `PATH` to which installed tools can be added.
#[derive(Clone)]
pub struct SearchPath(Vec<PathBuf>);

impl SearchPath {
    pub fn inherited() -> Self {
        Self(env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect())
    }

    pub fn prepend(&mut self, folder: PathBuf) {
        self.0.insert(0, folder);
    }

    pub fn find(&self, program: &str) -> Option<PathBuf> {
        let suffixes: &[&str] = if cfg!(windows) { &[".exe", ".cmd"] } else { &[""] };
        self.0
            .iter()
            .flat_map(|folder| {
                suffixes.iter().map(move |end| folder.join(format!("{program}{end}")))
            })
            .find(|file| file.is_file())
    }

    /// A command that runs at the top of the checkout and sees this path.
    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(self.find(program).unwrap_or_else(|| program.into()));
        command.current_dir(crate::root());
        command.env("PATH", env::join_paths(&self.0).unwrap_or_else(|_| OsString::new()));
        // Set by `cargo run`, this would lead a second toolchain back to the first.
        command.env_remove("CARGO");
        command
    }

    /// The first run of dotted numbers that `program --version` prints.
    pub fn version(&self, program: &str) -> Option<Vec<u32>> {
        parse_version(&self.command(program).arg("--version").printed()?)
    }
}

pub fn parse_version(text: &str) -> Option<Vec<u32>> {
    let from_digit = &text[text.find(|c: char| c.is_ascii_digit())?..];
    let dotted = from_digit.split(|c: char| !c.is_ascii_digit() && c != '.').next()?;
    dotted.split('.').map(|part| part.parse().ok()).collect()
}

pub trait Run {
    /// Runs in view of the user; anything but success is an error that names the command.
    fn run(&mut self) -> Result<()>;

    /// Runs out of sight, and gives the standard output if it succeeded.
    fn printed(&mut self) -> Option<String>;
}

impl Run for Command {
    fn run(&mut self) -> Result<()> {
        let program = std::path::Path::new(self.get_program()).file_name().unwrap_or_default();
        let words: Vec<_> =
            [program].into_iter().chain(self.get_args()).map(OsStr::to_string_lossy).collect();
        let line = words.join(" ");
        let status = self.status().with_context(|| format!("cannot start `{line}`"))?;
        ensure!(status.success(), "`{line}` failed ({status})");
        Ok(())
    }

    fn printed(&mut self) -> Option<String> {
        let output = self.stdin(Stdio::null()).output().ok()?;
        output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }
}

#[cfg(test)]
mod tests {
    use super::parse_version;

    #[test]
    fn versions_are_read_as_each_tool_prints_them() {
        assert_eq!(parse_version("trunk 0.21.14"), Some(vec![0, 21, 14]));
        assert_eq!(parse_version("v20.19.0\n"), Some(vec![20, 19, 0]));
        assert_eq!(parse_version("wasm-opt version 121 (version_121)"), Some(vec![121]));
        assert_eq!(parse_version("no such command"), None);
    }
}
