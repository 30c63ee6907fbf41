// How often `lockstep read` gets generated screenshots wholly right. docs/screenshots.md has the method.

import { spawnSync } from "node:child_process";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { openEasel } from "../screenshots/draw.js";
import { boardlessScene, boardScene } from "../screenshots/scene.js";
import { lockstepProgram } from "./support/command-line.js";

const SET = process.env.LOCKSTEP_SCREENSHOTS ?? "held-out";
const BOARDS = 336;
const BOARDLESS = 64;

test.describe.configure({ mode: "default", timeout: 900_000 });

/** The names of the scenes whose reading `isRight` rejects. Their pictures stay in test-results/. */
async function misread(browser, count, sceneOf, isRight) {
  const [lockstep, easel, failures] = [lockstepProgram(), await openEasel(browser), []];
  mkdirSync(test.info().outputDir, { recursive: true });
  for (let seed = 0; seed < count; seed++) {
    const scene = sceneOf(SET, seed);
    const { file } = await easel.draw(scene);
    const path = test.info().outputPath(file.name);
    writeFileSync(path, file.buffer);
    const outcome = spawnSync(lockstep, ["read", path], { encoding: "utf8" });
    expect([0, 2], outcome.stderr).toContain(outcome.status);
    if (isRight(outcome, scene)) rmSync(path);
    else failures.push(scene.name);
  }
  await easel.close();
  console.log(`${SET}: ${count - failures.length} of ${count} right`);
  return failures;
}

test("at least 97% of boards are read wholly right unaided", async ({ browser }) => {
  const isRight = ({ stdout }, { classes }) => stdout === classes.map((row) => `${row.join(" ")}\n`).join("");
  const failures = await misread(browser, BOARDS, boardScene, isRight);
  expect(failures.length, failures.join("\n")).toBeLessThanOrEqual(0.03 * BOARDS);
});

test("pictures without a board are turned down", async ({ browser }) => {
  const isRight = ({ stdout, stderr }) => stdout === "" && stderr.includes("no board of coloured tiles");
  expect(await misread(browser, BOARDLESS, boardlessScene, isRight)).toEqual([]);
});
