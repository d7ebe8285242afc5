// The script of a page that draws sprites. It makes its own images, and reads its own pixels.

import { Camera, openDialog, pickCell } from "keelson";
import { playInBrowser } from "keelson/browser";
import { loadTileset } from "../tiles/tileset.ts";

async function png(width, height, paint) {
  const canvas = new OffscreenCanvas(width, height);
  const context = canvas.getContext("2d");
  paint((color, ...area) => {
    context.fillStyle = color;
    context.fillRect(...area);
  });
  return new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer());
}

/** Sprites of 4x4 pixels. The magenta around them would show if a neighbour bled in. */
const sheet = () =>
  png(16, 8, (fill) => {
    fill("#f0f", 0, 4, 16, 4);
    fill("#f0f", 4, 0, 4, 4);
    for (let i = 0; i < 16; i++) fill(((i >> 2) + i) % 2 ? "#00f" : "#fff", i % 4, i >> 2, 1, 1);
    fill("#804020", 8, 0, 4, 4);
    fill("#0f0", 13, 1, 2, 2);
  });

/** Its only glyphs are "A", which fills its top half, and "░", which fills its left half. */
const font = ({ width, height, background, ink = "#fff" }) =>
  png(16 * width, 16 * height, (fill) => {
    fill(background, 0, 0, 16 * width, 16 * height);
    fill(ink, width, 4 * height, width, height / 2);
    fill(ink, 0, 11 * height, width / 2, height);
  });

const optionsFor = async ({ tiles, font: glyphs }) => ({
  tiles: tiles && {
    size: 4,
    sprites: { checks: [0, 0], floor: [2, 0], dot: [3, 0] },
    ...tiles,
    image: tiles.bytes ? Uint8Array.from(tiles.bytes) : (tiles.image ?? (await sheet())),
  },
  font: glyphs && (await font(glyphs)),
});

export async function start(setUp, draw) {
  window.Camera = Camera;
  const game = {
    title: "Tiles",
    rules: { name: "tiles" },
    smallest: { width: 20, height: 10 },
    start(app) {
      window.app = app;
      app.go({ draw });
    },
  };
  await playInBrowser(game, await optionsFor(setUp));
  const problem = (setUp) =>
    optionsFor(setUp)
      .then(loadTileset)
      .catch(({ message }) => message);
  Object.assign(window, { openDialog, pickCell, problem, runs });
}

/** The pixels of a row of cells, as runs such as "ff0000 8". `down` is the fraction of the row's height. */
function runs(x, y, cells, down = 0.5) {
  window.app.frame(0);
  const canvas = document.querySelector("canvas");
  const { width, height } = window.app.display.screen;
  const [across, tall] = [canvas.width / width, canvas.height / height];
  const { data } = canvas
    .getContext("2d")
    .getImageData(x * across, Math.floor((y + down) * tall), cells * across, 1);
  const runs = [];
  for (let at = 0; at < data.length; at += 4) {
    const color = ((data[at] << 16) | (data[at + 1] << 8) | data[at + 2]).toString(16).padStart(6, "0");
    if (runs.at(-1)?.color === color) runs.at(-1).pixels++;
    else runs.push({ color, pixels: 1 });
  }
  return runs.map(({ color, pixels }) => `${color} ${pixels}`).join(", ");
}
