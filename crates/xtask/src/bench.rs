//! `cargo xtask bench`: the native benchmarks, then each script in web/bench/.

use std::fs;

use anyhow::{Result, bail, ensure};

use crate::{
    process::{Run, SearchPath},
    root,
    tools::browser::Node,
    trunk,
};

const NATIVE: &str = "native";

pub fn run(names: &[&str]) -> Result<()> {
    let mut known = vec![NATIVE.to_owned()];
    known.extend(page_benchmarks()?);
    if let Some(unknown) = names.iter().find(|name| known.iter().all(|known| known != *name)) {
        bail!("there is no benchmark `{unknown}`; there are: {}", known.join(", "));
    }
    known.retain(|name| names.is_empty() || names.contains(&name.as_str()));

    if known.iter().any(|name| name != NATIVE) {
        Node::find()?.find_chromium()?;
        trunk::build_release()?;
    }
    let mut failed = Vec::new();
    for name in known {
        println!("\n== {name}");
        let result = if name == NATIVE {
            SearchPath::inherited().command("cargo").args(["bench", "-p", "solver-core"]).run()
        } else {
            Node::find()?.command("node").arg(format!("bench/{name}.js")).run()
        };
        if let Err(error) = result {
            failed.push(format!("{error:#}"));
        }
    }
    ensure!(failed.is_empty(), "{}", failed.join("\n"));
    Ok(())
}

fn page_benchmarks() -> Result<Vec<String>> {
    let files = fs::read_dir(root().join("web/bench"))?.flatten();
    let mut names: Vec<_> = files
        .filter_map(|file| Some(file.file_name().to_str()?.strip_suffix(".js")?.to_owned()))
        .collect();
    names.sort();
    Ok(names)
}
