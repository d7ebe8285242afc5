import {
  keyBar,
  keyName,
  keysScene,
  MOVE_KEYS,
  openDialog,
  Play,
  rebind,
  SavedSettings,
  withPadButtons,
} from "keelson";
import { playHeadless } from "keelson/headless";
import { describe, expect, test } from "vitest";
import { plugIn } from "../testing/gamepads.ts";
import { sketch } from "../testing/sketch.ts";
import { toy } from "../testing/toy.ts";

async function playing(options) {
  const game = toy(options);
  const host = await playHeadless(game);
  const pads = plugIn(game.app, host);
  const at = () => /at (\S+)/.exec(host.screen)[1];
  return { game, host, pads, at };
}

test("actions get buttons in order, around those that the game has named", () => {
  const keys = { ...MOVE_KEYS, quit: ["q"], jump: ["j"], fire: ["f", "pad-a"], pause: ["p"], dash: [] };
  expect(withPadButtons(keys)).toMatchObject({
    n: [...MOVE_KEYS.n, "pad-up"],
    nw: MOVE_KEYS.nw,
    halt: MOVE_KEYS.halt,
    quit: ["q", "pad-back"],
    jump: ["j", "pad-b"],
    fire: ["f", "pad-a"],
    pause: ["p", "pad-start"],
    dash: ["pad-x"],
  });
  expect(["(A)", "(lb)", "PAD-START", "(Z)"].map(keyName)).toEqual([
    "pad-a",
    "pad-lb",
    "pad-start",
    undefined,
  ]);
});

test("a key and a button never replace each other", () => {
  const keys = { fire: ["f", "pad-a"], jump: ["j", "pad-b"] };
  expect(rebind(keys, "fire", "pad-b")).toEqual({ fire: ["f", "pad-b"], jump: ["j", "pad-a"] });
  expect(rebind(keys, "fire", "j")).toEqual({ fire: ["j", "pad-a"], jump: ["f", "pad-b"] });
  expect(rebind({ n: MOVE_KEYS.n }, "n", "w").n.toSorted()).toEqual(MOVE_KEYS.n.toSorted());
});

describe("in a game that names no button", () => {
  test("the stick and the D-pad walk in eight directions, a drift does nothing, and A acts once", async () => {
    const { host, pads, at } = await playing();
    pads.pass(1000, { axes: [0.3, 0.3] });
    expect(host.screen).toContain("tick 0 ");
    pads.pass(400, { axes: [0.7, 0.7] });
    pads.pass(300, {});
    expect(at()).toBe("12,12");
    pads.pass(400, { down: ["left"] });
    pads.pass(1000, { down: ["a"] });
    expect(at()).toBe("9,12");
    expect(host.screen).toMatch(/coins [1-6]$/m);
  });

  test("Start pauses even while the stick is held, and so does unplugging", async () => {
    const { host, pads } = await playing();
    pads.pass(200, { axes: [1, 0] });
    pads.pass(1000, { axes: [1, 0], down: ["start"] });
    pads.pass(1000, { axes: [0, 1] });
    expect(host.screen).toContain("Paused. Press any button.");
    pads.tap("start");
    expect(host.screen).not.toContain("Paused");
    pads.pass(20);
    expect(host.screen).toContain("Paused: a gamepad was unplugged");
  });

  test("a key bar names buttons until the next key", async () => {
    const { host } = await playing({
      draw: (screen) => keyBar(screen, ["Arrows move", "R roll", "P pause", "0 debug"]),
    });
    host.press("pad-a");
    expect(host.screen).toContain("Stick move  (A) roll  (Start) pause  0 debug");
    host.press("r");
    expect(host.screen).toContain("Arrows move  R roll  P pause");
  });

  test("every choice of a dialog has a button, which it shows", async () => {
    const { host, game } = await playing();
    const chosen = [];
    const choices = ["v", "enter", "1", "escape"].map((key) => ({
      key,
      label: key,
      stay: true,
      press: () => chosen.push(key),
    }));
    host.press("pad-start");
    openDialog(game.app, { title: "", text: "", choices });
    host.advance(2000);
    host.press("pad-a", "pad-b", "pad-x", "pad-y", "pad-lb");
    expect(host.screen).toContain("(X) v   (A) enter   (Y) 1   (B) escape");
    expect(chosen).toEqual(["enter", "escape", "v", "1"]);
  });

  test("the viewer, which draws its own hints, gets a row of buttons", async () => {
    const { host, game } = await playing();
    host.press("pad-a");
    host.advance(1000);
    game.app.watch(game.app.currentRecording());
    host.advance(2000);
    expect(host.screen).toMatch(
      /0:01 .*Stick seek {2}\(B\) close\n\(X\) Play {2}\(Y\) Step {2}\(LB\) Slower {2}\(RB\) Faster {2}\(LT\) Verify/,
    );
    host.press("pad-lt");
    expect(host.screen).toContain("Verified");
  });
});

test("in a menu a slanted or trembling stick goes one way, and repeats when held", async () => {
  const got = [];
  const { host, app } = await sketch({ key: ({ name }) => got.push(name) });
  const pads = plugIn(app, host);
  for (const x of [0.9, 1, 0.9, 1]) pads.pass(50, { axes: [x, 0.58] });
  expect(got).toEqual(["down"]);
  pads.pass(400, { axes: [0, 0.4] });
  expect(got).toEqual(["down", "down", "down"]);
});

test("the press that connects a gamepad does nothing else", async () => {
  const got = [];
  const { host, app } = await sketch({ key: ({ name }) => got.push(name) });
  const pads = plugIn(app, host);
  pads.pass(600, { down: ["b"] });
  expect([got, app.usingGamepad, app.gamepads]).toEqual([[], true, [0]]);
  pads.tap("a");
  expect(got).toEqual(["enter"]);
});

test("a name is typed with four buttons, which the last row lists", async () => {
  const field = { value: "", caret: 0, change: (value, caret) => Object.assign(field, { value, caret }) };
  const { host } = await sketch({ field });
  host.press(
    ..."y rb y y lb lb lb lb lb lb lb lb lb lb lb y y x".split(" ").map((button) => `pad-${button}`),
  );
  expect(field.value).toBe("Ba A");
  expect(host.screen).toContain("(Y) add a letter");
});

test("a button is rebound by the gamepad alone, works at once, and is remembered", async () => {
  const files = new Map();
  const open = async () => {
    const acted = [];
    const game = toy();
    const start = (app) => {
      const settings = new SavedSettings(app, { keys: { fire: ["f"], jump: ["j"], menu: ["m"] } });
      const act = (action) =>
        action === "menu" ? app.push(keysScene(app, settings.keyOptions)) : acted.push(action);
      app.go(
        new Play(app, {
          ...{ rules: game.rules, seed: "1", setup: null, act, draw() {}, ended() {} },
          get keys() {
            return settings.value.keys;
          },
        }),
      );
    };
    return { acted, host: await playHeadless({ ...game, start }, files) };
  };
  const first = await open();
  first.host.press("pad-back");
  expect(first.host.screen).toMatch(/Fire +F \(A\)[\s\S]*Jump +J \(B\)/);
  first.host.press("pad-a", "pad-b");
  expect(first.host.screen).toMatch(/Fire +F \(B\)[\s\S]*Jump +J \(A\)/);
  first.host.press("pad-b", "pad-a");
  await first.host.settle();
  const second = await open();
  second.host.press("pad-b", "f");
  expect([first.acted, second.acted]).toEqual([["jump"], ["fire", "fire"]]);
});
