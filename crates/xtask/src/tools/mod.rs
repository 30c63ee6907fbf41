//! Finds each tool, or installs it in a cache outside the checkout.

pub mod browser;
pub mod wasm;

use std::{
    env, fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Error, Result, anyhow};

use crate::process::{Run, SearchPath};

/// The folder `name` in the tool cache.
fn cached(name: &str) -> Result<PathBuf> {
    let setting = |name| env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from);
    let cache = setting("LOCKSTEP_CACHE")
        .or_else(|| Some(setting("XDG_CACHE_HOME")?.join("lockstep")))
        .or_else(|| Some(env::home_dir()?.join(".cache").join("lockstep")))
        .context("no home folder to keep tools in; set LOCKSTEP_CACHE")?;
    Ok(std::path::absolute(cache)?.join(name))
}

pub fn cargo_home() -> Option<PathBuf> {
    env::var_os("CARGO_HOME").map(PathBuf::from).or_else(|| Some(env::home_dir()?.join(".cargo")))
}

/// The folders in which Cargo unpacks each registry's crates.
pub fn unpacked_registries() -> Vec<PathBuf> {
    let listing =
        cargo_home().and_then(|home| fs::read_dir(home.join("registry").join("src")).ok());
    listing.into_iter().flatten().flatten().map(|registry| registry.path()).collect()
}

/// Whether `cargo package` made this registry: its folder's name has no host before the dash.
pub fn is_temporary(registry: &Path) -> bool {
    registry.file_name().is_some_and(|name| name.to_string_lossy().starts_with('-'))
}

/// Words a failed install so that it ends on what the user can do.
fn advise(tool: &str, advice: &str) -> impl FnOnce(Error) -> Error {
    move |cause| anyhow!("cannot install {tool} ({cause:#}). {advice}")
}

/// Puts an earlier install on the path, if it got as far as holding `program`.
fn reuse(path: &mut SearchPath, folder: &str, program: &str) -> Result<bool> {
    let bin = cached(folder)?.join("bin");
    let found = bin.join(format!("{program}{}", env::consts::EXE_SUFFIX)).is_file();
    if found {
        path.prepend(bin);
    }
    Ok(found)
}

/// Installs conda-forge packages and puts them on the path.
fn conda_install(path: &mut SearchPath, folder: &str, packages: &[&str]) -> Result<()> {
    let client = ["micromamba", "mamba", "conda"]
        .into_iter()
        .find(|client| path.find(client).is_some())
        .context("found no micromamba, mamba or conda")?;
    let prefix = cached(folder)?;
    println!("Installing {} from conda-forge in {}", packages.join(", "), prefix.display());
    // The clients refuse a folder that an interrupted install left behind.
    if prefix.exists() {
        fs::remove_dir_all(&prefix)?;
    }
    path.command(client)
        .args(["create", "--yes", "--quiet", "--channel", "conda-forge", "--prefix"])
        .arg(&prefix)
        .args(packages)
        .run()?;
    path.prepend(prefix.join("bin"));
    Ok(())
}

/// Compiles a crate's program and puts it on the path.
fn cargo_install(path: &mut SearchPath, folder: &str, args: &[&str]) -> Result<()> {
    let prefix = cached(folder)?;
    println!("Installing {folder} in {}. This takes a few minutes, once.", prefix.display());
    path.command("cargo")
        .arg("install")
        .args(args)
        .arg("--root")
        .arg(&prefix)
        .run()
        .map_err(advise(folder, &format!("Try: cargo install {}", args.join(" "))))?;
    path.prepend(prefix.join("bin"));
    Ok(())
}

/// Makes sure that `cargo SUBCOMMAND` works, by adding its rustup component if need be.
pub fn rust_component(path: &SearchPath, subcommand: &str, component: &str) -> Result<()> {
    if path.command("cargo").args([subcommand, "--version"]).printed().is_some() {
        return Ok(());
    }
    println!("Installing {component} with rustup");
    path.command("rustup")
        .args(["component", "add", component])
        .run()
        .map_err(advise(component, &format!("Type: rustup component add {component}")))
}

/// A path with actionlint on it.
pub fn actionlint() -> Result<SearchPath> {
    const FOLDER: &str = "conda-actionlint";
    let mut path = SearchPath::inherited();
    if path.find("actionlint").is_none() && !reuse(&mut path, FOLDER, "actionlint")? {
        conda_install(&mut path, FOLDER, &["actionlint"])
            .map_err(advise("actionlint", "Type: brew install actionlint"))?;
    }
    Ok(path)
}
