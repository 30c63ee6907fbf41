// The `lockstep` program, built once for a whole run.

import { execFileSync } from "node:child_process";

function build() {
  const flags = ["build", "--package", "lockstep", "--message-format", "json-render-diagnostics"];
  const options = { cwd: new URL("../../..", import.meta.url), encoding: "utf8", maxBuffer: 1e8 };
  const messages = execFileSync("cargo", flags, options).trim().split("\n");
  return messages.map((line) => JSON.parse(line)).findLast((message) => message.executable).executable;
}

/** The program's path. The variable hands it on to Playwright's worker processes. */
export function lockstepProgram() {
  return (process.env.LOCKSTEP_PROGRAM ??= build());
}

/** Playwright's global setup, so that no test's time limit covers a compile. */
export default function buildBeforeTests() {
  lockstepProgram();
}
