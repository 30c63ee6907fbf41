//! What builds the page: Rust's wasm target, Trunk, wasm-bindgen and wasm-opt.

use std::{fs, path::Path, process::Command};

use anyhow::{Context, Result};

use super::{advise, cargo_install, conda_install, reuse};
use crate::process::{Run, SearchPath, parse_version};

pub const TARGET: &str = "wasm32-unknown-unknown";

const CONDA_RUST: &str = "1.96.0";
const TRUNK: &str = "0.21.14";
/// Binaryen 108 reports success and writes a module that cannot start; 121 is known to work.
const OLDEST_WASM_OPT: u32 = 121;

pub struct WasmTools {
    path: SearchPath,
}

impl WasmTools {
    /// Finds or installs a compiler for the target, and Trunk.
    pub fn find() -> Result<Self> {
        let mut tools = Self { path: SearchPath::inherited() };
        let downloads_work = tools.find_target()?;
        tools.find_trunk()?;
        if downloads_work {
            // Trunk downloads these two in seconds, so only what is at hand is used.
            tools.reuse_post_processors()?;
        } else {
            tools.install_post_processors()?;
        }
        Ok(tools)
    }

    pub fn path(&self) -> &SearchPath {
        &self.path
    }

    pub fn trunk(&self) -> Command {
        let mut trunk = self.path.command("trunk");
        if !self.has_wasm_opt() {
            // Naming a version makes Trunk pass over an older one on the path.
            trunk.env("TRUNK_TOOLS_WASM_OPT", format!("version_{OLDEST_WASM_OPT}"));
        }
        trunk
    }

    /// Installs wasm-bindgen and wasm-opt, for where Trunk cannot download them.
    pub fn install_post_processors(&mut self) -> Result<()> {
        self.reuse_post_processors()?;
        let version = locked_wasm_bindgen()?;
        if self.path.version("wasm-bindgen") != parse_version(&version) {
            let args = ["wasm-bindgen-cli", "--version", &version, "--bin", "wasm-bindgen"];
            cargo_install(&mut self.path, &format!("wasm-bindgen-{version}"), &args)?;
        }
        if !self.has_wasm_opt() {
            let package = format!("binaryen>={OLDEST_WASM_OPT}");
            conda_install(&mut self.path, "conda-binaryen", &[&package]).map_err(advise(
                &format!("wasm-opt {OLDEST_WASM_OPT} or later"),
                "Type: npm install -g binaryen",
            ))?;
        }
        Ok(())
    }

    fn reuse_post_processors(&mut self) -> Result<()> {
        reuse(&mut self.path, &format!("wasm-bindgen-{}", locked_wasm_bindgen()?), "wasm-bindgen")?;
        reuse(&mut self.path, "conda-binaryen", "wasm-opt")?;
        Ok(())
    }

    fn has_wasm_opt(&self) -> bool {
        self.path.version("wasm-opt") >= Some(vec![OLDEST_WASM_OPT])
    }

    fn has_target(&self) -> bool {
        let mut rustc = self.path.command("rustc");
        let libraries = rustc.args(["--print", "target-libdir", "--target", TARGET]).printed();
        libraries.is_some_and(|folder| Path::new(&folder).is_dir())
    }

    /// False if it took a second toolchain, which shows that this machine cannot download freely.
    fn find_target(&mut self) -> Result<bool> {
        if self.has_target() {
            return Ok(true);
        }
        let folder = format!("conda-rust-{CONDA_RUST}");
        if reuse(&mut self.path, &folder, "rustc")? && self.has_target() {
            return Ok(false);
        }
        self.path = SearchPath::inherited();
        println!("Installing Rust's {TARGET} target with rustup");
        if self.path.command("rustup").args(["target", "add", TARGET]).run().is_ok() {
            return Ok(true);
        }
        println!("rustup could not add it; trying conda-forge");
        let packages = [
            &format!("rust={CONDA_RUST}"),
            &format!("rust-std-{TARGET}={CONDA_RUST}"),
            &format!("trunk={TRUNK}"),
            &format!("binaryen>={OLDEST_WASM_OPT}"),
        ];
        conda_install(&mut self.path, &folder, &packages.map(String::as_str))
            .map_err(advise("Rust's wasm target", &format!("Type: rustup target add {TARGET}")))?;
        Ok(false)
    }

    fn find_trunk(&mut self) -> Result<()> {
        let folder = format!("trunk-{TRUNK}");
        if self.path.version("trunk") >= parse_version(TRUNK)
            || reuse(&mut self.path, &folder, "trunk")?
            || conda_install(&mut self.path, &folder, &[&format!("trunk={TRUNK}")]).is_ok()
        {
            return Ok(());
        }
        cargo_install(&mut self.path, &folder, &["trunk", "--version", TRUNK, "--locked"])
    }
}

/// The program's version must equal the library's.
fn locked_wasm_bindgen() -> Result<String> {
    let lock =
        fs::read_to_string(crate::root().join("Cargo.lock")).context("cannot read Cargo.lock")?;
    let mut from_name = lock.lines().skip_while(|line| *line != r#"name = "wasm-bindgen""#);
    let version = from_name.nth(1).and_then(|line| line.split('"').nth(1));
    Ok(version.context("Cargo.lock has no wasm-bindgen")?.to_owned())
}
