import { Menu, MOVE_KEYS, openDialog } from "keelson";
import { playHeadless } from "keelson/headless";
import { describe, expect, test } from "vitest";
import { sketch } from "../testing/sketch.ts";
import { toy } from "../testing/toy.ts";

/** A run of screens, each of which opens the next at any key or click. */
async function screens() {
  const seen = { count: 0 };
  const screen = () => ({
    buttons: [{ key: "enter", label: "OK" }],
    draw: (screen) => screen.target({ x: 0, y: 0, width: 20, height: 10 }, next),
    key: ({ name }) => name === "down" || next(),
  });
  const next = () => {
    seen.count++;
    app.go(screen());
  };
  const { host, app } = await sketch(screen());
  host.resize(20, 10, true);
  return { host, seen };
}

const WAYS = [
  ["a key", (host) => host.press("enter"), (host) => host.press("q")],
  ["a gamepad's button", (host) => host.press("pad-a"), (host) => host.press("pad-b")],
  ["a tap", (host) => host.click({ x: 1, y: 1 }), (host) => host.click({ x: 9, y: 5 })],
  ["a touch button", (host) => host.click("OK"), (host) => host.click({ x: 9, y: 5 })],
];

describe.each(WAYS)("%s that has changed the screen", (_, press, other) => {
  test.each([20, 120, 380])(
    "does nothing more while it comes every %i ms, and works after a rest",
    async (ms) => {
      const { host, seen } = await screens();
      for (let i = 0; i < 5; i++) {
        press(host);
        host.advance(ms);
      }
      expect(seen.count).toBe(1);
      expect(host.screen.replace(/\s+/g, " ")).toContain("Stop pressing for a moment");
      host.advance(470 - ms);
      press(host);
      expect(seen.count).toBe(2);
    },
  );

  test("holds up nothing else", async () => {
    const { host, seen } = await screens();
    for (const act of [press, other, press]) {
      act(host);
      host.advance(20);
    }
    expect(seen.count).toBe(3);
  });

  test("works again as soon as the player has moved a cursor", async () => {
    const { host, seen } = await screens();
    for (const act of [press, () => host.press("down"), press]) {
      act(host);
      host.advance(60);
    }
    expect(seen.count).toBe(2);
  });

  test("works again at once for a script that lets no time pass", async () => {
    const { host, seen } = await screens();
    press(host);
    press(host);
    expect(seen.count).toBe(2);
  });
});

test("a person's second press is ignored even if no frame has come in between", async () => {
  const got = [];
  const { host, app } = await sketch({ key: () => app.push({ draw() {}, key: () => got.push("next") }) });
  app.input.guard.scripted = false;
  host.press("enter", "enter");
  expect(got).toEqual([]);
});

test("a press that changes what Enter does, or the row under the cursor, counts as a change of screen", async () => {
  const state = { ready: false, step: 0 };
  const toggle = () => Object.assign(state, { ready: !state.ready });
  const { host, app } = await sketch({ key: (key) => menu.key(key) });
  const menu = new Menu(app, () => [{ label: state.ready ? "Ready!" : "Ready?", press: toggle }]);
  const twice = () => {
    host.advance(500);
    host.press("enter");
    host.advance(150);
    host.press("enter");
  };
  twice();
  app.go({
    draw() {},
    key: () => state.step++,
    get buttons() {
      return [{ key: "enter", label: ["Next", "Buy", "Sell"][state.step] }];
    },
  });
  twice();
  expect(state).toEqual({ ready: true, step: 1 });
});

describe("when play ends", () => {
  const KEYS = { ...MOVE_KEYS, roll: ["c"], taunt: ["v"], menu: ["m"] };

  /** Calls `fight` twice a second, for two seconds before the ending and four after. */
  async function ending(fight, after = 8) {
    const chosen = [];
    const game = toy({ keys: KEYS, act: (action) => action === "menu" && ask() });
    const ask = () =>
      openDialog(game.app, {
        title: "",
        text: "",
        choices: ["enter", "c", "v"].map((key) => ({
          key,
          label: key,
          stay: true,
          press: () => chosen.push(key),
        })),
      });
    const host = await playHeadless(game);
    const keepOn = (times) => {
      for (let i = 0; i < times; i++) {
        fight(host, i);
        host.advance(500);
      }
    };
    host.press("z");
    host.advance(500);
    keepOn(4);
    ask();
    keepOn(after);
    return { host, chosen };
  }

  test.each([
    ["one key", (host) => host.press("c"), "c"],
    ["two keys in turn", (host, i) => host.press(i % 4 ? "c" : "v"), "v"],
    ["a gamepad's A", (host) => host.press("pad-a"), "pad-a"],
  ])("fighting on with %s chooses nothing until the player stops", async (_, fight, key) => {
    const { host, chosen } = await ending(fight);
    expect(chosen).toEqual([]);
    host.advance(1150);
    host.press(key);
    expect(chosen).toHaveLength(1);
  });

  test("a key that was not in use works at once, even among the fighting", async () => {
    const { host, chosen } = await ending((host) => host.press("c"), 1);
    host.press("v", "enter");
    expect(chosen).toEqual(["v", "enter"]);
  });

  test("a fighting key that comes before anyone could have read the screen is ignored", async () => {
    const { host, chosen } = await ending(() => {}, 0);
    host.advance(200);
    host.press("v", "enter");
    host.advance(250);
    host.press("c");
    expect(chosen).toEqual(["enter", "c"]);
  });

  test("a dialog that the player opens ignores the other hand, but not a walking key", async () => {
    const got = [];
    const game = toy({
      keys: KEYS,
      act: () => game.app.push({ draw() {}, key: ({ name }) => got.push(name) }),
    });
    const host = await playHeadless(game);
    for (const key of ["c", "d", "m", "c", "d", "enter"]) {
      host.press(key);
      host.advance(100);
    }
    expect(got).toEqual(["d", "enter"]);
  });
});

test("a choice that keeps its dialog open can be repeated quickly", async () => {
  const { host, app } = await sketch({});
  let bought = 0;
  openDialog(app, {
    title: "",
    text: "",
    choices: [{ key: "b", label: "Buy", stay: true, press: () => bought++ }],
  });
  for (let i = 0; i < 4; i++) {
    host.press("b");
    host.advance(150);
  }
  expect(bought).toBe(4);
});

test("the button that goes back to play is ignored only briefly, since it may attack too", async () => {
  let attacks = 0;
  const { host, app } = await sketch({ steering: { attack: ["f"] }, key: () => attacks++ });
  openDialog(app, { title: "", text: "", choices: [{ key: "enter", label: "Throw" }] });
  for (let i = 0; i < 6; i++) {
    host.press("pad-a");
    host.advance(300);
  }
  expect(attacks).toBe(4);
});

test("taps go on being ignored where a screen appeared by itself, unless it is more play", async () => {
  const scene = { draw() {}, key() {} };
  const { host, app } = await sketch(scene);
  const tap = (x, ms = 500) => {
    host.advance(ms);
    return app.input.acceptsTap({ x, y: 0 }, { width: 2, height: 2 });
  };
  for (const x of [0, 20]) tap(x);
  app.push({ ...scene });
  expect([tap(1), tap(20), tap(0, 1000), tap(40), tap(0, 1200)]).toEqual([false, false, false, true, true]);
  app.push({ ...scene, steering: {} });
  expect(tap(0)).toBe(true);
});
