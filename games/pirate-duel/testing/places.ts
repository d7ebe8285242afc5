// Judges generated places by rules that are written apart from the generator.

import { distance } from "keelson";
import { expect } from "vitest";
import { planOf } from "../places/places.ts";
import { Deck } from "../rules/deck.ts";

const SIDES = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];
const CORNERS = [
  [1, -1],
  [1, 1],
  [-1, 1],
  [-1, -1],
];
const AROUND = [...SIDES, ...CORNERS];

/** The rules of fairness that a plan breaks, judged by the deck that a duel would be fought on. */
export function unfairness(rows, everyCell = true) {
  const deck = Deck.parse(rows.join("\n"));
  const { map, floor } = deck;
  const tile = (x, y) => (map.contains({ x, y }) ? map.at({ x, y }) : { solid: true });
  const open = (x, y) => !tile(x, y).solid;
  const touches = ({ x, y }, ways, test) => ways.some(([dx, dy]) => test(tile(x + dx, y + dy)));
  const [player] = deck.starts(0);
  const foes = deck.starts(1);
  const starts = [player, ...foes];
  const props = [];
  for (let y = 0; y < map.height; y++)
    for (let x = 0; x < map.width; x++) if (tile(x, y).prop) props.push({ x, y });
  const kegs = props.filter((cell) => map.at(cell).prop === "keg");

  /** Whether `serves` holds between each cell and some helper. Those that have served are asked first, as the deck remembers them. */
  const allServed = (cells, helpersOf, serves) => {
    const used = [];
    return cells.every((cell) => {
      if (used.some((helper) => serves(helper, cell))) return true;
      const helper = helpersOf(cell).find((helper) => serves(helper, cell));
      return helper && used.unshift(helper);
    });
  };
  const nearest = (cells, reach) => (cell) =>
    cells
      .filter((other) => distance(cell, other) <= reach)
      .sort((a, b) => distance(cell, a) - distance(cell, b));
  const neighbours = ({ x, y }) =>
    [CORNERS[1], ...AROUND].map(([dx, dy]) => ({ x: x + dx, y: y + dy })).filter(({ x, y }) => open(x, y));
  const isWide = ({ x, y }) =>
    CORNERS.some(([dx, dy]) => open(x + dx, y) && open(x, y + dy) && open(x + dx, y + dy));
  const nooks = floor.filter(({ x, y }) => SIDES.filter(([dx, dy]) => open(x + dx, y + dy)).length < 2);
  const shelters = floor.filter((cell) => touches(cell, SIDES, (tile) => tile.opaque));
  const lane = (cannon) => {
    const way = { "east cannon": 1, "west cannon": -1 }[map.at(cannon).prop];
    const cells = [];
    for (let x = cannon.x + way; x >= 0 && x < map.width && !tile(x, cannon.y).opaque; x += way)
      cells.push(tile(x, cannon.y));
    return cells;
  };
  const lanes = props.filter((cell) => map.at(cell).prop.endsWith("cannon")).map(lane);

  const rules = {
    connected: floor.every((cell) => deck.steps(cell, player) < Infinity),
    exit: deck.marked("exit").some((boat) => deck.steps(boat, player) < Infinity),
    attackable: allServed(
      everyCell ? floor : nooks,
      neighbours,
      (from, cell) => distance(from, cell) === 1 && deck.threatens(from, cell, 1),
    ),
    "no crevice": allServed(
      floor.filter((cell) => !isWide(cell)),
      (cell) => nearest(floor, 2)(cell).filter(isWide),
      (wide, cell) => deck.steps(cell, wide) <= 2,
    ),
    cover: allServed(floor, nearest(shelters, 6), (shelter, cell) => deck.steps(cell, shelter) <= 6),
    "foes far": foes.every((foe) => deck.steps(foe, player) >= 12),
    "foes hidden": foes.every((foe) => !deck.sees(player, foe)),
    "clear of kegs": starts.every((start) => kegs.every((keg) => distance(start, keg) > 2)),
    "clear of cannon": lanes.every((lane) => lane.every((tile) => tile.team === undefined)),
    "clear of brinks": starts.every((start) => !touches(start, AROUND, (tile) => tile.brink)),
    "props join the floor": props.every((prop) => touches(prop, SIDES, (tile) => !tile.solid)),
  };
  return { deck, props, kegs, lanes, broken: Object.keys(rules).filter((rule) => !rules[rule]) };
}

/** What a generated place lacks of all that it should have. */
function lacks(rows, { deck, props, kegs, lanes }) {
  const { map, floor } = deck;
  const within = (count, least, most) => count >= least && count <= most;
  const count = (kind) => props.filter((cell) => map.at(cell).prop === kind).length;
  const lamps = map.find((tile) => tile.lantern);
  const lit = floor.filter((cell) =>
    lamps.some((lamp) => distance(lamp, cell) <= 4 && deck.sees(lamp, cell)),
  );
  const has = {
    size: map.width === 40 && map.height === 14,
    margin: floor.every(({ x, y }) => within(x, 1, 38) && within(y, 1, 12)),
    room: floor.length >= 100,
    starts: deck.starts(0).length === 1 && deck.starts(1).length === 6,
    loot: within(deck.marked("rum").length, 1, 2) && deck.marked("spare").length === 1,
    kegs: within(kegs.length, 2, 5),
    chain: kegs.some((keg) => kegs.some((other) => within(distance(keg, other), 1, 2))),
    barrels: within(count("barrel"), 4, 9),
    lanterns: within(count("lantern"), 1, 3),
    lanes:
      lanes.length <= 2 &&
      lanes.every((lane) => lane.length >= 8 && lane.slice(0, 8).every((tile) => !tile.solid)),
    props: props.length <= 20,
    tar: /[,;]/.test(rows.join("")),
    brink: floor.some(({ x, y }) => SIDES.some(([dx, dy]) => map.at({ x: x + dx, y: y + dy }).brink)),
    light: within(lit.length / floor.length, 0.3, 0.6),
  };
  return Object.keys(has).filter((name) => !has[name]);
}

/** What marks out each kind. */
const SIGNS = {
  sloop: (text) => text.match(/[Mm]/g).length === 1 && text.includes("_____"),
  galleon: (text) => text.match(/[Mm]/g).length === 3 && text.includes("G") && text.includes("##"),
  lashed: (text) => text.match(/w/g).length === 2 && /I+[^I\n]+I/.test(text),
  wreck: (text) => [/F/, /[zZ]/, /s/].every((sign) => sign.test(text)),
  cave: (text) => [/%/, /\$/, /Y/].every((sign) => sign.test(text)) && !text.includes("."),
};

/** Expects that each of the first `seeds` gives a different place of this kind, which is fair and furnished. */
export function expectFairPlaces(kind, seeds) {
  const plans = new Set();
  let armed = 0;
  for (let seed = 0; seed < seeds; seed++) {
    const rows = planOf(kind, `${seed}`);
    const text = rows.join("\n");
    // A look from every cell is slow, and nothing can come between two cells that share a side. So
    // most seeds try a blade only on the nooks.
    const verdict = unfairness(rows, seed % 20 === 0);
    const faults = [...verdict.broken, ...lacks(rows, verdict), ...(SIGNS[kind](text) ? [] : ["looks"])];
    if (faults.length > 0) expect.fail(`Seed ${seed} fails on ${faults.join(", ")}:\n${text}`);
    plans.add(text);
    if (verdict.lanes.length > 0) armed++;
  }
  expect(plans.size).toBe(seeds);
  if (kind !== "cave") expect(armed).toBeGreaterThan(0.9 * seeds);
}
