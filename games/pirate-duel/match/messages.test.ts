import fc from "fast-check";
import { BadMessage } from "keelson";
import { expect, test } from "vitest";
import { RULES } from "../duel/rules.ts";
import { rollPirate } from "../rules/pirate-stats.ts";
import { linkTo, readLink, secret } from "./link.ts";
import { readMessage, VERSION, writeMessage } from "./messages.ts";
import { buildPirate, dealTraits, setupOf } from "./terms.ts";

const pirate = rollPirate("1");
const fight = { round: 1, seed: "1", ship: "sloop", pirates: [pirate, pirate], score: [0, 0] };
const SAMPLES = [
  { type: "join", code: "c", version: VERSION, token: "t", visit: "v", again: true },
  {
    type: "table",
    pirate,
    ready: 0,
    table: {
      deal: 2,
      equal: true,
      traits: dealTraits("1", true),
      ship: "cave",
      score: [1, 0],
      fight,
      fighting: true,
    },
  },
  { type: "choice", pirate, ready: 2 },
  { type: "taunt", line: 11 },
  { type: "ping", at: 1_800_000_000_000 },
  { type: "bye", why: "full", version: VERSION },
  { type: "fight", round: 12, text: '["pause",true]' },
];

function tryRead(text) {
  try {
    return readMessage(text);
  } catch (error) {
    expect(error).toBeInstanceOf(BadMessage);
    return undefined;
  }
}

/** Every place in some data, as a list of keys. */
function paths(data) {
  if (typeof data !== "object") return [];
  return Object.keys(data).flatMap((key) => [[key], ...paths(data[key]).map((path) => [key, ...path])]);
}

test.each(SAMPLES)("a $type is read as it was written", (message) => {
  expect(readMessage(writeMessage(message))).toEqual(message);
});

test("junk is refused, and never with another kind of error", () => {
  const junk = fc.oneof(fc.string({ unit: "binary" }), fc.json(), fc.uint8Array());
  const refused = (data) => /^\d+:/.test(data) || tryRead(data) === undefined;
  fc.assert(fc.property(junk, refused), { seed: 1, numRuns: 2000 });
  for (const text of [
    "[".repeat(8000),
    `{"type":${"[".repeat(3900)}${"]".repeat(3900)}}`,
    '{"type":"fight"}',
  ])
    expect(tryRead(text)).toBeUndefined();
});

test("a message with any one part changed is either refused or usable", () => {
  const places = SAMPLES.slice(0, -1).flatMap((sample) => paths(sample).map((path) => [sample, path]));
  const value = fc.oneof(fc.jsonValue(), fc.integer({ min: -2, max: 140 }), fc.constant(undefined));
  const counts = { refused: 0, fights: 0 };
  const property = fc.property(fc.constantFrom(...places), value, ([sample, path], value) => {
    const changed = JSON.parse(JSON.stringify(sample));
    path.slice(0, -1).reduce((data, key) => data[key], changed)[path.at(-1)] = value;
    const message = tryRead(JSON.stringify(changed));
    if (!message) counts.refused++;
    else expect(readMessage(writeMessage(message))).toEqual(message);
    if (!message?.table?.fight) return;
    counts.fights++;
    RULES.start(message.table.fight.seed, setupOf(message.table.fight));
    for (const traits of message.table.traits)
      readMessage(writeMessage({ type: "choice", ready: 0, pirate: buildPirate(traits, {}) }));
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
  expect(counts.refused).toBeGreaterThan(500);
  expect(counts.fights).toBeGreaterThan(20);
});

test("dealt traits with any pirate flags make a legal pirate", () => {
  const preferences = fc.record(
    {
      level: fc.integer({ min: 1, max: 20 }),
      strength: fc.integer({ min: 3, max: 18 }),
      weapons: fc.constant(["axe", "whip", "axe", "pistol"]),
    },
    { requiredKeys: [] },
  );
  const property = fc.property(fc.string(), fc.boolean(), preferences, (seed, equal, preferences) => {
    const traits = dealTraits(seed, equal, { weapons: preferences.weapons });
    const made = buildPirate(traits[1], preferences);
    expect(readMessage(writeMessage({ type: "choice", ready: 0, pirate: made })).pirate).toEqual(made);
    expect(made.hp).toBeGreaterThanOrEqual(8 + made.level);
    if (!preferences.strength) expect(made).toMatchObject(preferences);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test("a code has sixteen letters of thirty-two kinds, and is new each time", () => {
  const codes = Array.from({ length: 200 }, secret);
  expect(new Set(codes).size).toBe(200);
  expect(new Set(codes.join("")).size).toBe(32);
  expect(codes.filter((code) => !/^\w{16}$/.test(code))).toEqual([]);
});

test.each([
  [linkTo("10.0.0.2", 8018, "abc"), "ws://10.0.0.2:8018/"],
  [linkTo("::1", 80, "abc"), "ws://[::1]/"],
  [" <https://ship.example/duel/?from=chat#ABC>.\n", "wss://ship.example/duel/"],
  ["http://10.0.0.2:8018/index.html#abc", "ws://10.0.0.2:8018/"],
  ["Your friend's link: http://10.0.0.2:8018/#abc (be quick)", "ws://10.0.0.2:8018/"],
  ["See http://ship.example first, then join “10.0.0.2:8018/#abc”!", "ws://10.0.0.2:8018/"],
  ["'localhost:9000/#abc'", "ws://localhost:9000/"],
])("the link %j leads to %s", (link, url) => {
  expect(readLink(link)).toMatchObject({ url, code: "abc" });
});

test.each([
  ["http://10.0.0.2:8018/", "has no code"],
  ["file:///etc#abc", "is not a link"],
  ["http://a:99999/#abc", "is not a link"],
  ["", "is not a link"],
  [`http://a/#${"a".repeat(500)}`, "is too long"],
])("%j is refused", (link, fault) => {
  expect(() => readLink(link)).toThrow(fault);
});
