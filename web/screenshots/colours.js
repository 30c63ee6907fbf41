export const hsl = (hue, saturation, light) =>
  `hsl(${hue.toFixed(0)} ${saturation.toFixed(0)}% ${light.toFixed(0)}%)`;
export const mix = (colour, other, percent) => `color-mix(in srgb, ${colour}, ${other} ${percent}%)`;
export const lighter = (colour, percent) => mix(colour, "white", percent);
export const darker = (colour, percent) => mix(colour, "black", percent);
export const faded = (colour, percent) => mix(colour, "transparent", percent);

const NAMED = [
  "#e5413a #f6cf36 #2f78e0 #3aa856 #9149c4 #f58a24 #27c3d4 #f080b5 #7d5a44",
  "#ff0000 #ffff00 #0000ff #008000 #ff00ff #00ffff #ffa500 #800080 #808080",
  "#f7b2b7 #fbe7a1 #a9cdf5 #b5e6b8 #d3b8f0 #f9c995 #9fe3dd #c8c8c8 #d9a0c4",
  "#b5533c #d9a441 #4f7c8a #77894a #6d4c6f #c9b79c #34495e #a67b5b #8fb8a8",
].map((list) => list.split(" "));

/** `count` tile colours that a person can tell apart, some of them only just. */
export function palette(random, count) {
  const hue = random.between(0, 360);
  const each = (colour) => Array.from({ length: count }, (_, i) => colour(i));
  const kind = random.between(0, 1);
  if (count <= 3 && kind < 0.45) {
    const unlit = hsl(random.between(180, 280), random.between(0, 25), random.between(17, 27));
    return [unlit, hsl(hue, 90, 58), hsl(hue + 130, 75, 52)].slice(0, count);
  }
  if (kind < 0.55) return random.pick(NAMED).slice(0, count);
  if (kind < 0.68) return random.shuffle(random.pick(NAMED)).slice(0, count);
  if (count <= 5 && kind < 0.76) return each((i) => hsl(hue, 55, 30 + (48 * i) / (count - 1)));
  if (count <= 6 && kind < 0.86) return each((i) => hsl(hue + 24 * i, 72, 46 + 8 * (i % 2)));
  const [saturation, light] = [random.between(55, 90), random.between(45, 63)];
  return each((i) => hsl(hue + (360 * i) / count, saturation, light));
}

/** The colours of an app around its board. */
export function theme(random, dark = random.chance(0.5)) {
  const [hue, saturation] = [random.between(0, 360), random.between(0, 35)];
  const light = dark ? random.between(3, 10) : random.between(93, 100);
  return {
    dark,
    hue,
    page: hsl(hue, saturation, light),
    panel: hsl(hue, saturation, dark ? light + 3 : light - 4),
    control: hsl(hue, saturation, dark ? 27 : 83),
    accent: hsl(hue + random.between(0, 120), 65, 48),
    ink: dark ? "#eceef2" : "#1d2026",
  };
}
