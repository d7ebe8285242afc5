import { keysScene, MOVE_KEYS, Play, rebind, SavedSettings, World } from "keelson";
import { playHeadless } from "keelson/headless";
import { expect, test } from "vitest";

const DEFAULTS = { sound: true, keys: { fire: ["f"], dash: [], options: ["o"], n: MOVE_KEYS.n } };
const COMMANDS = ["fire", "dash", "step n"];

async function open(files = new Map(), defaults = DEFAULTS) {
  const given = [];
  const start = (seed) => {
    const world = new World(seed, 1, { commands: COMMANDS });
    world.schedule(() => given.push(...world.commands));
    return { world };
  };
  const rules = { name: "keys", version: 1, commands: COMMANDS, start };
  const opened = { given };
  const game = {
    title: "Keys",
    rules,
    start(app) {
      const settings = new SavedSettings(app, defaults);
      const play = new Play(app, {
        ...{ rules, seed: "1", setup: null, buttons: [["Fire", "fire"]], draw() {}, ended() {} },
        get keys() {
          return settings.value.keys;
        },
        act: () => app.push(keysScene(app, settings.keyOptions)),
      });
      Object.assign(opened, { settings, play });
      app.go(play);
    },
  };
  const host = await playHeadless(game, files);
  return { host, ...opened };
}

test("a new binding works at once in the run beneath, on its touch button and after an update", async () => {
  const files = new Map();
  const { host, given, play } = await open(files);
  host.press("o");
  expect(host.screen).toMatch(/Fire +F[\s\S]*Dash +no key[\s\S]*Up +Up W K 8/);
  host.press("enter", "z", "escape", "f", "z");
  host.advance(100);
  expect([given, play.buttons[0].key, play.steering.fire]).toEqual([["fire"], "z", ["z"]]);
  await host.settle();
  const update = { ...DEFAULTS, keys: { ...DEFAULTS.keys, options: ["p"] } };
  const { keys } = (await open(new Map(files), update)).settings.value;
  expect(keys).toMatchObject({ fire: ["z"], options: ["p"] });
});

test("an action with no key can take another's only key, and the usual keys can be restored", async () => {
  const { host, given, settings } = await open();
  host.press("o", "down", "enter", "f");
  expect(host.screen).toContain("F is taken from Fire, which now has: no key");
  host.press("escape", "f");
  host.advance(100);
  expect(given).toEqual(["dash"]);
  host.press("o", "up", "enter");
  expect(settings.value.keys).toEqual(DEFAULTS.keys);
});

test.each([
  [{ fire: ["f"], dash: [] }, "dash", { fire: [], dash: ["f"] }],
  [{ fire: ["f"] }, "dash", { fire: [], dash: ["f"] }],
  [{ up: ["up", "f"] }, "up", { up: ["f", "up"] }],
  [{ a: ["f"], b: ["f"], c: ["x"] }, "c", { a: ["x"], b: [], c: ["f"] }],
])("rebinding %j so that %s has F loses no key, and shares none", (keys, action, expected) => {
  expect(rebind(keys, action, "f")).toEqual(expected);
});

const stored = (data) => new Map([["settings.json", JSON.stringify({ version: 1, ...data })]]);

test("stored settings outlast an update that adds and drops settings and actions", async () => {
  const files = stored({ old: 5, keys: { fire: ["O", "Esc"], gone: ["w"] } });
  const { host, settings } = await open(files);
  expect(settings.value).toMatchObject({ sound: true });
  expect(settings.value.keys).toEqual({ fire: ["o", "escape"], dash: [], options: ["f"], n: MOVE_KEYS.n });
  settings.change(() => ({ sound: false }));
  await host.settle();
  expect(JSON.parse(files.get("settings.json"))).toMatchObject({ old: 5, sound: false });
});

test.each([
  [{ sound: "no" }, 'sound cannot be "no"'],
  [{ keys: ["r"] }, 'keys cannot be ["r"]'],
  [{ keys: null }, "keys cannot be null"],
  [{ keys: { fire: ["F13"] } }, 'there is no key "F13"'],
  [{ keys: { fire: ["x"], dash: ["X"] } }, 'fire and dash both have the key "x"'],
])("the settings %j are set aside, and the player is told why", async (data, reason) => {
  const files = stored(data);
  const { host, settings } = await open(files);
  await host.settle();
  expect(host.screen.replace(/\s+/g, " ")).toContain(reason);
  expect([settings.value, files.has("settings.json.damaged")]).toEqual([DEFAULTS, true]);
});

test("a list is a setting like any other, and a default of null is refused", async () => {
  const { settings } = await open(stored({ recent: ["a"] }), { ...DEFAULTS, recent: [] });
  expect(settings.value.recent).toEqual(["a"]);
  await expect(open(new Map(), { ...DEFAULTS, name: null })).rejects.toThrow('"name" needs a default');
});
