import { verifyRecording } from "keelson";
import { playHeadless } from "keelson/headless";
import { expect, test } from "vitest";
import { toy } from "../testing/toy.ts";

const SMALL = { width: 30, height: 12 };
const draw = (screen) => {
  screen.text(0, 0, `${screen.width}x${screen.height}`);
  screen.text(screen.width - 3, 5, "@!");
};

test.each([
  [undefined, [200, 55], /^80x24/],
  [undefined, [79, 55], /too small.\nIt is 79x55. Enlarge it to 80x24/],
  [SMALL, [200, 55], /^200x55/],
  [SMALL, [30, 12], /^30x12/],
  [SMALL, [9000, 9000], /^400x120/],
  [SMALL, [90, 11], /Enlarge it to 30x12/],
])("a game whose smallest size is %j, in a window of %j, shows %s", async (smallest, window, shown) => {
  const host = await playHeadless(toy({ smallest, draw }));
  host.resize(...window);
  expect(host.screen).toMatch(shown);
});

test("a window that is too small pauses the game and takes no keys", async () => {
  const host = await playHeadless(toy({ smallest: SMALL }));
  host.press("enter");
  host.advance(500);
  host.resize(10, 10);
  host.press("d");
  host.advance(500);
  host.resize(80, 24);
  expect(host.screen).toMatch(/tick 30 at 10,10[\s\S]*Paused: the window was too small/);
});

test.each([0, 19.5, 401, Number.NaN])("a smallest width of %d is refused", async (width) => {
  await expect(playHeadless(toy({ smallest: { width, height: 20 } }))).rejects.toThrow(
    "give 20x10 to 400x120",
  );
});

test.each([
  [[200, 55], "80x24"],
  [[53, 40], "53x24"],
  [[120, 16], "80x16"],
])(
  "a run begun at %j, and resized, is filmed at %s and can be watched whole at 80x24",
  async (window, film) => {
    const game = toy({ smallest: SMALL, draw });
    const host = await playHeadless(game);
    host.resize(...window);
    host.advance(100);
    host.press("enter");
    host.advance(300);
    host.resize(100, 50);
    host.advance(300);
    const file = game.app.currentRecording();
    host.resize(80, 24);
    game.app.watch(file);
    host.advance(2000);
    expect(host.screen).toMatch(new RegExp(`${film}[\\s\\S]*@![\\s\\S]*Q close`));
    expect(verifyRecording(file, game.rules).result).toBe("verified");
  },
);

test("a film that is wider than the screen follows the @, with the viewer's keys in reach", async () => {
  const game = toy({ smallest: SMALL, draw });
  const host = await playHeadless(game);
  host.press("enter");
  host.advance(300);
  game.app.watch(game.app.currentRecording());
  host.resize(40, 12);
  expect(host.screen).toMatch(/@![\s\S]*0:00.00\/0:00 .*\n.*Q close$/);
});
