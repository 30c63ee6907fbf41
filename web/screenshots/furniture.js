// What stands round a board in an app: bars, titles, buttons, keypads and backdrops.
import { hsl } from "./colours.js";
import { repeat } from "./random.js";

const WORDS = "level moves score undo hint reset menu best time daily puzzle lights colour next shop".split(" ");
const HANZI = [..."关卡步数得分撤销提示重来菜单最佳时间每日谜题点灯颜色下一商店设置国园回"];

export const words = (random, count) => repeat(count, () => `${random.pick(WORDS)} `);
export const hanzi = (random, count) => repeat(count, () => random.pick(HANZI));
export const label = (random) => (random.chance(0.4) ? hanzi(random, 2) : words(random, 1));

export const row = (gap, content) =>
  `<div style="display:flex;gap:${gap}px;justify-content:center;align-items:center">${content}</div>`;
export const box = (width, height, css, content = "") =>
  `<div style="width:${width}px;height:${height}px;flex:none;display:grid;place-items:center;${css}">${content}</div>`;
export const grid = (cols, gap, content) =>
  `<div style="display:grid;grid-template-columns:repeat(${cols},auto);gap:${gap}px;justify-content:center">${content}</div>`;

export function statusBar(random) {
  const signal = repeat(4, (i) => box(3, 4 + 2 * i, "background:currentColor"));
  const battery = box(22, 11, "border:1px solid;border-radius:3px", box(15, 7, "background:currentColor"));
  return `<div style="position:fixed;inset:8px 18px auto;display:flex;justify-content:space-between;font-size:14px">
    <b>${random.whole(1, 23)}:${random.whole(10, 59)}</b>${row(2, `${signal}&nbsp;5G&nbsp;${battery}`)}</div>`;
}

export function title(random) {
  return `<div style="font-size:${random.whole(18, 32)}px;font-weight:700">${label(random)} ${random.whole(1, 99)}</div>`;
}

export function counters(random, theme) {
  const css = `background:${theme.control};border-radius:8px;font-size:13px`;
  return row(10, repeat(random.whole(2, 3), () => box(84, 42, css, `${label(random)} ${random.whole(0, 300)}`)));
}

export function buttons(random, theme) {
  const size = random.whole(36, 56);
  const wide = random.chance(0.5);
  const css = `background:${theme.accent};color:#fff;border-radius:${random.pick([4, 12, 40])}px`;
  const button = () => (wide ? box(80, 40, css, label(random)) : box(size, size, css, random.pick([..."?+×←★"])));
  return row(random.whole(6, 22), repeat(random.whole(1, wide ? 3 : 5), button));
}

export function swatches(random, colours) {
  const [size, radius] = [random.whole(20, colours.length > 6 ? 28 : 46), random.pick([0, 20, 50])];
  const swatch = (i) => box(size, size, `background:${colours[i]};border-radius:${radius}%`);
  return row(random.whole(3, 10), repeat(colours.length, swatch));
}

export function keypad(random, theme) {
  const [width, height] = [random.whole(34, 64), random.whole(30, 38)];
  const css = `background:${theme.control};border-radius:6px;font-size:18px`;
  return grid(3, 5, repeat(9, (i) => box(width, height, css, i + 1)));
}

/** Hills and discs, with sharp outlines, as behind a casual game. */
function landscape(random, { hue, dark }) {
  const tint = () => hsl(hue + random.between(-40, 40), 35, dark ? random.between(4, 12) : random.between(88, 97));
  const shape = () =>
    `radial-gradient(${random.whole(15, 70)}% ${random.whole(8, 30)}% at ${random.whole(0, 100)}% ` +
    `${random.whole(0, 100)}%,${tint()} ${random.pick([0, 99])}%,#0000),`;
  return `${repeat(6, shape)}linear-gradient(${tint()},${tint()})`;
}

export function backdrop(random, theme) {
  const far = hsl(theme.hue + 50, 45, theme.dark ? 12 : 88);
  return random.pick([
    theme.page,
    theme.page,
    theme.page,
    `linear-gradient(${random.whole(90, 220)}deg,${theme.page},${far})`,
    `radial-gradient(${far},${theme.page})`,
    landscape(random, theme),
    random.pick([
      `repeating-linear-gradient(${random.whole(20, 160)}deg,${theme.page} 0 14px,${far} 0 28px)`,
      `radial-gradient(${far} 25%,${theme.page} 28%) 0 0/${random.whole(12, 40)}px ${random.whole(12, 40)}px`,
      `conic-gradient(${far} 25%,${theme.page} 0 50%,${far} 0 75%,${theme.page} 0) 0 0/46px 46px`,
    ]),
  ]);
}
