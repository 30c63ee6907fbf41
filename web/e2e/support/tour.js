// Visits every screen and sheet, and calls `look(name)` at each.

import { answer, button, paste, piece } from "./player.js";
import { allLit, linkTo } from "./puzzles.js";

function guide(page, look) {
  const press = async (...steps) => {
    for (const step of steps) {
      await (typeof step === "number" ? piece(page, step) : button(page, step).last()).click();
    }
  };
  return {
    press,
    see: async (screen, ...steps) => {
      await press(...steps);
      await look(screen);
    },
    open: async (link) => {
      await page.goto(`./${link}`);
      await page.locator("#app .top").waitFor();
    },
    close: () => page.keyboard.press("Escape"),
  };
}

export async function tourCubes(page, look) {
  const { press, see, open, close } = guide(page, look);
  await open("#/araumi-row");
  await see("row", 3, 4, 4);
  await see("goals", /^Goal/);
  await see("goal by piece", "Piece by piece", 0, 0, 0, 0);
  await press("Done", /^Goal/, "All facing you");
  await see("following", "Follow along", /^I struck/);
  await see("finished", "All are done");
  await see("nothing opened", "Nothing opened?");
  await see("rules", "Rules");
  await close();
  await see("menu", "Menu");
  await see("save", "Save to my puzzles");
  await press("Save", "Share");
  await page.getByAltText("QR code of the link").waitFor();
  await see("share");
  await press("Save answer as a picture");
  await button(page, "Download").waitFor();
  await see("picture");

  await open("#/araumi-square");
  await see("square", 0);
  await see("variants", "The centre turns too?");
  await open("#/petal-row-5");
  await see("impossible", 0);
  await see("row or ring", "Bent row or ring?");
  await open("#/compass");
  await see("compass", 0, 0);
  await open(linkTo({ states: 7, moves: [[1, 6, 0], [0, 2, 1], [3, 0, 0]], start: [2, 5, 6] }));
  await see("dials");
  await open("#/1broken");
  await see("damaged link");

  await open("#/");
  await see("home");
  await see("deleted", /^Delete/);
  await see("blueprint", /Not listed/, "Something else", "Free");
  await press("Cubes that turn", "Row", "How many: more", "Start");
  await see("untaught", 1);
  await see("rule being taught", "Teach by striking", 0, 0, 1);
  await see("teaching", "That matches");
}

/** A picture of a 4 × 4 board, or of nothing. Colour 4 lies halfway between 0 and 1. */
export async function boardPicture(page, tiles = "0123102332012310") {
  const bytes = await page.evaluate(async (tiles) => {
    const canvas = new OffscreenCanvas(480, 800);
    const context = canvas.getContext("2d");
    context.fillStyle = "#202030";
    context.fillRect(0, 0, 480, 800);
    [...tiles].forEach((value, index) => {
      context.fillStyle = ["#e04040", "#f0d040", "#3070e0", "#40b060", "#e88840"][value];
      context.fillRect(44 + (index % 4) * 100, 204 + Math.floor(index / 4) * 100, 92, 92);
    });
    return [...new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer())];
  }, tiles);
  return { name: "board.png", mimeType: "image/png", buffer: Buffer.from(bytes) };
}

export async function tourBoards(page, look) {
  const { press, see, open, close } = guide(page, look);
  await open(linkTo({ states: 4, grid: { rows: 6, cols: 6 }, start: Array.from({ length: 36 }, (_, i) => (i * i + (i >> 2)) % 4) }));
  await see("board");
  await see("board settings", "6 × 6, 4 colours", "My own");
  await press("Plus");
  await close();
  await see("lesson", "By hand", "Next", "Next", "Next", "Next");
  await see("following rows", "Close", "Follow along");
  await see("playing", "It looks different", "Play", "Hint");
  await see("hexagons", "Show answer", "6 × 6, 4 colours", "Hexagon", "Cut to a hexagon", "Close");
  await paste(page, "1 2 0\n3 ? 1");
  await page.getByRole("dialog").waitFor();
  await see("refused text");
  await close();

  await page.locator("[data-screenshot]").setInputFiles(await boardPicture(page));
  await button(page, "Adjust").waitFor();
  await see("read from a picture");
  await see("corners", "Adjust");

  await open(linkTo(allLit(5)));
  await see("impossible board", 0);
  await open(linkTo(allLit(14)));
  await answer(page).getByText("56 presses").waitFor();
  await see("large board");
}
