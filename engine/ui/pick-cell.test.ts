import { Camera, keyBar, pickCell, TileMap } from "keelson";
import { playHeadless } from "keelson/headless";
import { expect, test } from "vitest";
import { toy } from "../testing/toy.ts";

const MAP = new TileMap(10, 5, {});
const TARGETS = [
  { x: 2, y: 1 },
  { x: 500, y: 1 },
  { x: 7, y: 3 },
];

/** The map's first cell is at column 20 and row 3, and a small second camera shows it again. */
async function aiming(picker = {}, phone = false) {
  const picked = [];
  const game = toy({
    smallest: { width: 30, height: 16 },
    draw(screen) {
      const camera = new Camera(
        screen.panel({ x: 20, y: 3, width: 20, height: 5 }),
        MAP,
        { x: 4, y: 4 },
        { cellWidth: 2 },
      );
      camera.draw({ x: 3, y: 1 }, "g");
      new Camera(screen.panel({ x: 0, y: 0, width: 10, height: 4 }), MAP, { x: 0, y: 0 });
    },
  });
  const host = await playHeadless(game);
  if (phone) host.resize(48, 30, true);
  const describe = ({ x, y }) => `At ${x},${y}.`;
  pickCell(game.app, { targets: TARGETS, describe, pick: (cell) => picked.push(cell), ...picker });
  return { host, app: game.app, picked, at: () => /At (\S+)\./.exec(host.screen)?.[1] };
}

test("keys move the cursor within the map, Tab goes round the targets in view, and Enter picks", async () => {
  const { host, picked, at } = await aiming();
  const visits = ["tab", "tab", "up", "up", "n"].map((key) => host.press(key) ?? at());
  expect(visits).toEqual(["7,3", "2,1", "2,0", "2,0", "3,1"]);
  host.press("enter");
  expect([picked, at()]).toEqual([[{ x: 3, y: 1 }], undefined]);
});

test("with no target it starts where the camera looks, and Escape picks nothing", async () => {
  const { host, picked, at } = await aiming({ targets: [] });
  host.press("tab");
  expect(at()).toBe("4,4");
  host.press("escape");
  expect([picked, at()]).toEqual([[], undefined]);
});

test("the cursor shows without colour and hides no letter, and its area is lit", async () => {
  const { host, app } = await aiming({
    area: ({ x, y }) => [
      { x, y: y + 1 },
      { x: -5, y },
    ],
  });
  expect(host.screen.split("\n")[4]).toBe(`${" ".repeat(23)}[  g`);
  expect(host.screen.split("\n")[5]).toBe(`${" ".repeat(24)}+`);
  const lit = [...app.display.screen.bg.slice(0, 80 * 20)].flatMap((color, i) => (color ? [i] : []));
  expect(lit).toEqual([4 * 80 + 24, 4 * 80 + 25, 5 * 80 + 24, 5 * 80 + 25]);
});

test("a click picks what is allowed, and a finger must tap twice", async () => {
  const mouse = await aiming({ allows: ({ x }) => x < 5 });
  mouse.host.click({ x: 31, y: 3 });
  expect([mouse.picked, mouse.at()]).toEqual([[], "5,0"]);
  mouse.host.click({ x: 29, y: 3 });
  expect(mouse.picked).toEqual([{ x: 4, y: 0 }]);

  const finger = await aiming({}, true);
  finger.host.click({ x: 29, y: 3 });
  expect([finger.picked, finger.at()]).toEqual([[], "4,0"]);
  finger.host.click({ x: 28, y: 3 });
  expect(finger.picked).toEqual([{ x: 4, y: 0 }]);
});

test("a game with no camera is told what it needs", async () => {
  const game = toy();
  await playHeadless(game);
  expect(() => pickCell(game.app, { targets: [], describe: String })).toThrow("draw it through a Camera");
});

test("a key bar leaves out the hints that do not fit, and a click presses one", async () => {
  let pressed = 0;
  const draw = (screen) => keyBar(screen, ["A one", `B ${"long".repeat(20)}`, ["C three", () => pressed++]]);
  const host = await playHeadless(toy({ draw }));
  host.click("three");
  expect([host.screen.split("\n")[23], pressed]).toEqual(["A one  C three", 1]);
});

test("a cursor that a smaller window leaves out of view goes back to where the camera looks", async () => {
  const { host, at } = await aiming({ targets: [{ x: 9, y: 0 }] });
  host.resize(30, 16);
  expect(at()).toBe("4,4");
});
