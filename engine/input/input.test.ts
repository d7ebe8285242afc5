import { MOVE_KEYS, openDialog } from "keelson";
import { playHeadless } from "keelson/headless";
import { afterEach, describe, expect, test, vi } from "vitest";
import { sketch } from "../testing/sketch.ts";
import { toy } from "../testing/toy.ts";

afterEach(() => vi.restoreAllMocks());

async function started(options) {
  const game = toy(options);
  const host = await playHeadless(game);
  host.press("enter");
  return { game, host };
}

describe("a held key", () => {
  test("walks with no stall, and two make a diagonal that ends with no stray step", async () => {
    const { host } = await started();
    host.hold("right");
    host.advance(400);
    expect(host.screen).toContain("at 13,10 ");
    host.hold("down");
    host.advance(500);
    host.release("right");
    host.advance(34);
    host.release("down");
    host.advance(1000);
    expect(host.screen).toContain("at 15,12 ");
  });

  test("pauses once, but gives its command again and again", async () => {
    const { host } = await started();
    host.hold("r", "r", "r", "r", "r", "r", "r");
    host.advance(100);
    expect(Number(/coins (\d+)/.exec(host.screen)[1])).toBeGreaterThan(6);
    host.hold("p", "p");
    expect(host.screen).toContain("Paused");
    host.release("p");
    host.hold("p");
    expect(host.screen).not.toContain("Paused");
  });

  test("calls act again and again, as for a zoom or a command with data", async () => {
    const act = vi.fn();
    const { host } = await started({ keys: { zoom: ["z"], map: ["escape"] }, act });
    host.hold("z", "z", "z", "escape", "escape");
    expect(act.mock.calls).toEqual(["zoom", "zoom", "zoom", "map"].map((action) => [action, 0]));
  });

  test("does not repeat into the scene that it opened", async () => {
    const got = [];
    const { host, app } = await sketch({
      key: () => app.push({ draw() {}, key: ({ name }) => got.push(name) }),
    });
    host.hold("z", "z", "z");
    host.release("z");
    host.hold("z", "z", "enter", "enter");
    expect(got).toEqual(["z", "z", "enter"]);
  });
});

test("with keepWalking a direction goes on until any other key, and Shift takes one step", async () => {
  const { host } = await started({ keepWalking: true });
  const after = (act) => {
    act();
    host.advance(1000);
    return /at (\S+)/.exec(host.screen)[1];
  };
  expect(["d", "z", "S"].map((key) => after(() => host.press(key)))).toEqual(["16,10", "16,10", "16,11"]);
  host.hold("a");
  expect(after(() => host.release("a"))).toBe("15,11");
});

test("a key is named by its letter, or by its position if the letter is unbound or of another alphabet", async () => {
  const got = [];
  const steering = { n: ["w"], quit: ["q"], bound: ["ы"] };
  const { app } = await sketch({
    steering,
    buttons: [
      { key: "д", label: "Да" },
      { key: "1", label: "One" },
    ],
    key: ({ name }) => got.push(name),
  });
  for (const [name, place] of ["zw", "qa", "йq", "ыs", "mq", "дl", "&1"])
    app.input.press({ name, place, text: name, shift: false });
  expect(got).toEqual(["w", "q", "q", "ы", "m", "д", "1"]);
});

test("mistakes in a key map are warned of, and do not stop the game", async () => {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  await started();
  expect(warn).not.toHaveBeenCalled();
  const { host, game } = await started({ keys: { ...MOVE_KEYS, roll: ["d", "G", "spacebar", " "] } });
  openDialog(game.app, {
    title: "",
    text: "",
    choices: [
      { key: "Y", label: "Yes" },
      { key: "enter", label: "No" },
    ],
  });
  expect(warn.mock.calls.flat()).toEqual(
    [
      /"roll" has "d", but "e" comes first/,
      /Write "g"/,
      /"spacebar", which is no key/,
      /Write "space"/,
      /"Yes" has "Y"/,
    ].map((text) => expect.stringMatching(text)),
  );
  host.press("enter", "d");
  host.advance(500);
  expect(host.screen).toContain("at 11,10 ");
});

describe("a text field", () => {
  async function typing(caret) {
    const keys = [];
    const field = {
      value: "",
      caret,
      change: (value, at) => Object.assign(field, { value, caret: caret === undefined ? caret : at }),
    };
    return { field, keys, ...(await sketch({ field, key: ({ name }) => keys.push(name) })) };
  }

  test("with a caret is edited anywhere, a whole character at a time", async () => {
    const { host, field, keys } = await typing(0);
    host.paste("ｶﾞ😀c");
    host.press("left", "left", "b", "delete", "home", "right", "backspace", "a", "end", "d", "enter");
    expect([field.value, keys]).toEqual(["abcd", ["enter"]]);
  });

  test("with no caret leaves the arrows to the scene, and takes a paste as one line of text", async () => {
    const { host, field, keys } = await typing();
    host.paste("Anne\r\rx\r");
    host.press("left", "backspace");
    expect([field.value, keys]).toEqual(["Anne x", ["left"]]);
  });

  test("is the only place for a paste", async () => {
    const { host } = await started();
    host.paste("ddd");
    host.advance(1000);
    expect(host.screen).toContain("at 10,10 ");
  });
});

describe("the pointer", () => {
  async function pointing() {
    const got = [];
    const area = { x: 2, y: 1, width: 4, height: 1 };
    const scene = {
      draw(screen) {
        const panel = screen.panel({ x: 10, y: 5, width: 20, height: 5 });
        panel.text(0, 0, `${JSON.stringify(panel.pointer)} ${panel.hovers(area)}`);
        panel.target(area, () => got.push("pressed"));
      },
      point: ({ type, x, y, by, button, taken }) =>
        got.push([type, x, y, by ?? button, taken && "taken"].join(" ").trim()),
    };
    const { host, app } = await sketch(scene);
    const report = (type, x, y) => app.input.point({ type, x, y, button: "left" });
    return { got, host, app, scene, report };
  }

  test("gives a scene its position, hover, clicks and wheel", async () => {
    const { got, host } = await pointing();
    host.point({ x: 13, y: 6 });
    expect(host.screen).toContain('{"x":3,"y":1} true');
    host.click({ x: 3, y: 4 }, "right");
    host.wheel(-2);
    expect(host.screen).toContain("undefined false");
    expect(got).toEqual([
      "move 13 6",
      "move 3 4",
      "down 3 4 right",
      "up 3 4 right",
      "click 3 4 right",
      "wheel 3 4 -2",
    ]);
  });

  test.each([
    ["down and up on it", [12, 6], [15, 6], true],
    ["sliding off", [12, 6], [16, 6], false],
    ["sliding on", [11, 6], [12, 6], false],
  ])("presses a target by %s: %j to %j is %s, and no click", async (_, from, to, pressed) => {
    const { got, report } = await pointing();
    report("down", ...from);
    report("up", ...to);
    expect([got.includes("pressed"), got.join().includes("click")]).toEqual([pressed, false]);
  });

  test("presses nothing when a finger drags over a target, and sends an up event when it is lost", async () => {
    const { got, app, report } = await pointing();
    for (const [type, x] of [
      ["down", 12],
      ["move", 15],
      ["up", 15],
    ])
      app.input.point({ type, x, y: 6, button: "left", finger: true });
    expect(got).not.toContain("pressed");
    report("down", 1, 1);
    app.input.losePointer();
    expect(got.at(-1)).toBe("up 1 1 left");
  });

  test("presses nothing in a scene that came while the button was down", async () => {
    const { got, app, scene, report } = await pointing();
    report("down", 12, 6);
    app.push({ ...scene });
    report("up", 12, 6);
    expect(got).not.toContain("pressed");
  });
});

test("directions are a mistake in a game with no moves, since they never reach act", async () => {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  warn.mockClear();
  const rules = { ...toy().rules, commands: ["roll"] };
  await playHeadless(toy({ rules, keys: { roll: ["r"], "cursor up": ["up"] } }));
  await playHeadless(toy({ rules }));
  expect(warn.mock.calls.flat()).toEqual([expect.stringContaining("the rules have no moves")]);
  warn.mockRestore();
});
