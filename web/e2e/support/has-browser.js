// For `cargo xtask`: succeeds if the named browser is installed.

import { findBrowser } from "./browsers.js";

process.exitCode = findBrowser(process.argv[2]) ? 0 : 1;
