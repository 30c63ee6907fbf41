//! What tests the page: Node.js, the packages of web/package.json, and browsers.

use std::{fs, process::Command};

use anyhow::{Context, Result, ensure};

use super::{advise, conda_install, reuse};
use crate::process::{Run, SearchPath};

const OLDEST_NODE: [u32; 2] = [20, 19];

pub struct Node {
    path: SearchPath,
}

impl Node {
    /// Finds or installs Node.js and the locked packages.
    pub fn find() -> Result<Self> {
        const FOLDER: &str = "conda-nodejs-22";
        let mut path = SearchPath::inherited();
        let usable =
            path.version("node") >= Some(OLDEST_NODE.to_vec()) && path.find("npm").is_some();
        if !usable && !reuse(&mut path, FOLDER, "npm")? {
            conda_install(&mut path, FOLDER, &["nodejs=22"]).map_err(advise(
                "Node.js 20.19 or later",
                "Get it from nodejs.org, or type one of: brew install node; \
                 winget install OpenJS.NodeJS.LTS; sudo snap install node --classic",
            ))?;
        }
        let node = Self { path };
        node.install_packages()?;
        Ok(node)
    }

    /// A command that runs in web/.
    pub fn command(&self, program: &str) -> Command {
        let mut command = self.path.command(program);
        command.current_dir(crate::root().join("web"));
        command
    }

    pub fn playwright(&self) -> Command {
        let mut node = self.command("node");
        node.arg("node_modules/@playwright/test/cli.js");
        node
    }

    /// Asks the tests' own search, so that the two cannot disagree.
    pub fn has_browser(&self, name: &str) -> bool {
        self.command("node").args(["e2e/support/has-browser.js", name]).printed().is_some()
    }

    pub fn find_chromium(&self) -> Result<()> {
        if self.has_browser("chromium") {
            return Ok(());
        }
        let is_root = self.command("id").arg("-u").printed().is_some_and(|id| id == "0");
        if is_root && self.path.find("apt-get").is_some() {
            println!("Installing Chromium and Chinese fonts with apt-get");
            if self.apt_install(&["chromium", "fonts-noto-cjk"]).is_ok()
                && self.has_browser("chromium")
            {
                return Ok(());
            }
        }
        println!("Installing Chromium with Playwright");
        let downloaded =
            self.playwright().args(["install", "--no-shell", "chromium"]).run().is_ok();
        ensure!(
            downloaded && self.has_browser("chromium"),
            "Chromium is missing. Type: sudo apt-get install chromium fonts-noto-cjk \
             (or install Chrome, or set LOCKSTEP_CHROMIUM to the program)"
        );
        Ok(())
    }

    fn apt_install(&self, packages: &[&str]) -> Result<()> {
        self.command("apt-get").args(["update", "-qq"]).run()?;
        self.command("apt-get")
            .env("DEBIAN_FRONTEND", "noninteractive")
            .args(["install", "-qq", "--yes", "--no-install-recommends"])
            .args(packages)
            .run()
    }

    fn install_packages(&self) -> Result<()> {
        let web = crate::root().join("web");
        let wanted =
            fs::read(web.join("package-lock.json")).context("cannot read web/package-lock.json")?;
        let record = web.join("node_modules/.installed-lock.json");
        if fs::read(&record).is_ok_and(|installed| installed == wanted) {
            return Ok(());
        }
        println!("Installing the test packages in web/node_modules");
        self.command("npm").args(["ci", "--no-audit", "--no-fund"]).run()?;
        Ok(fs::write(record, wanted)?)
    }
}
