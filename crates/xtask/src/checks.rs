//! `cargo xtask test`: every check, then one summary.

use std::{env, fs, process::Command, time::Instant};

use anyhow::{Result, bail, ensure};

use crate::{
    process::{Run, SearchPath},
    root,
    site::Weight,
    tools::{self, browser::Node, wasm},
    trunk,
};

enum Outcome {
    Passed,
    /// An optional tool is missing; the text says how to get it.
    Skipped(String),
}

struct Check {
    name: &'static str,
    about: &'static str,
    /// Whether it looks at dist/, which is then built first.
    needs_site: bool,
    run: fn() -> Result<Outcome>,
}

const fn on_source(name: &'static str, about: &'static str, run: fn() -> Result<Outcome>) -> Check {
    Check { name, about, needs_site: false, run }
}

const fn on_site(name: &'static str, about: &'static str, run: fn() -> Result<Outcome>) -> Check {
    Check { name, about, needs_site: true, run }
}

const CHECKS: &[Check] = &[
    on_source("format", "rustfmt", format),
    on_source("clippy", "clippy on every native target", clippy),
    on_source("clippy-wasm", "clippy on the page and its worker, for wasm", clippy_wasm),
    on_source("rust", "unit, property and documentation tests", rust),
    on_source("package", "`cargo package` of the published crates", package),
    on_source("scripts", "ESLint on all script, tsc on what ships", scripts),
    on_source("workflows", "actionlint", workflows),
    on_site("size", "the download budgets", size),
    on_site("chromium", "the browser tests", chromium),
    on_site("firefox", "the main flow in a second engine", firefox),
];

pub fn run(names: &[&str]) -> Result<()> {
    if names == ["--list"] {
        CHECKS.iter().for_each(|check| println!("{:12} {}", check.name, check.about));
        return Ok(());
    }
    if let Some(unknown) = names.iter().find(|name| CHECKS.iter().all(|check| check.name != **name))
    {
        bail!("there is no check `{unknown}`; `cargo xtask test --list` names them");
    }

    let mut site = None;
    let mut summary = String::new();
    let (mut passed, mut failed, mut skipped) = (0, 0, 0);
    for check in CHECKS.iter().filter(|check| names.is_empty() || names.contains(&check.name)) {
        println!("\n== {}: {}", check.name, check.about);
        let started = Instant::now();
        let outcome = match check.needs_site.then(|| site.get_or_insert_with(trunk::build_release))
        {
            Some(Err(error)) => Err(anyhow::anyhow!("the site did not build: {error:#}")),
            _ => (check.run)(),
        };
        let (count, verdict) = match outcome {
            Ok(Outcome::Passed) => (&mut passed, "ok".to_owned()),
            Ok(Outcome::Skipped(reason)) => (&mut skipped, format!("skipped: {reason}")),
            Err(error) => (&mut failed, format!("FAILED: {error:#}")),
        };
        *count += 1;
        summary += &format!("{:12} {:4} s  {verdict}\n", check.name, started.elapsed().as_secs());
    }
    println!("\n{summary}\nchecks: {passed} passed, {failed} failed, {skipped} skipped");
    ensure!(failed == 0, "not every check passed; `cargo xtask test NAME` repeats one");
    Ok(())
}

/// Runs one of the projects in web/playwright.config.js against dist/.
pub fn browser_tests(project: &str, args: &[&str]) -> Result<()> {
    let node = Node::find()?;
    if project == "chromium" {
        node.find_chromium()?;
        trunk::build_next_release()?;
    }
    node.playwright().args(["test", &format!("--project={project}")]).args(args).run()
}

fn pass(command: &mut Command) -> Result<Outcome> {
    command.run().map(|()| Outcome::Passed)
}

fn cargo() -> Command {
    SearchPath::inherited().command("cargo")
}

fn format() -> Result<Outcome> {
    tools::rust_component(&SearchPath::inherited(), "fmt", "rustfmt")?;
    pass(cargo().args(["fmt", "--all", "--check"]))
}

fn clippy_on(path: &SearchPath, selection: &[&str]) -> Result<Outcome> {
    tools::rust_component(path, "clippy", "clippy")?;
    pass(path.command("cargo").arg("clippy").args(selection).args([
        "--all-targets",
        "--locked",
        "--",
        "-D",
        "warnings",
    ]))
}

fn clippy() -> Result<Outcome> {
    clippy_on(&SearchPath::inherited(), &["--workspace"])
}

fn clippy_wasm() -> Result<Outcome> {
    let selection = ["-p", "lockstep-*", "--target", wasm::TARGET];
    clippy_on(wasm::WasmTools::find()?.path(), &selection)
}

fn rust() -> Result<Outcome> {
    pass(cargo().args(["test", "--workspace", "--locked", "--no-fail-fast"]))
}

fn package() -> Result<Outcome> {
    const PUBLISHED: [&str; 3] = ["solver-core", "board-reader", "lockstep"];
    let mut selection = vec!["--target-dir", "target/packaging"];
    selection.extend(PUBLISHED.iter().flat_map(|name| ["--package", name]));

    // Cargo checks one crate against another through a registry of its own, and takes a version
    // there never to change. So the last run's sources and their builds have to go.
    for registry in
        tools::unpacked_registries().into_iter().filter(|folder| tools::is_temporary(folder))
    {
        for name in PUBLISHED {
            let unpacked = registry.join(format!("{name}-{}", env!("CARGO_PKG_VERSION")));
            if unpacked.exists() {
                fs::remove_dir_all(unpacked)?;
            }
        }
    }
    if root().join("target/packaging").exists() {
        cargo().arg("clean").args(&selection).run()?;
    }
    pass(cargo().args(["package", "--allow-dirty", "--locked"]).args(selection))
}

fn scripts() -> Result<Outcome> {
    pass(Node::find()?.command("npm").args(["run", "lint"]))
}

fn workflows() -> Result<Outcome> {
    match tools::actionlint() {
        Ok(path) => {
            // Named one by one, since actionlint finds them itself only in a Git checkout.
            let files = fs::read_dir(root().join(".github/workflows"))?.flatten();
            pass(path.command("actionlint").args(files.map(|file| file.path())))
        }
        Err(error) => Ok(Outcome::Skipped(error.to_string())),
    }
}

fn size() -> Result<Outcome> {
    let weight = Weight::of(&root().join("dist"))?;
    println!("{weight}");
    weight.check().map(|()| Outcome::Passed)
}

fn chromium() -> Result<Outcome> {
    browser_tests("chromium", &[]).map(|()| Outcome::Passed)
}

fn firefox() -> Result<Outcome> {
    const MISSING: &str = "Firefox is missing. Type: sudo apt-get install firefox-esr";
    if Node::find()?.has_browser("firefox") {
        return browser_tests("firefox", &[]).map(|()| Outcome::Passed);
    }
    ensure!(env::var_os("LOCKSTEP_REQUIRE_FIREFOX").is_none(), MISSING);
    Ok(Outcome::Skipped(MISSING.into()))
}
