// Seeded runs of the games, which a test can play in its own process or in another.

import { neighbor, Random, towards } from "keelson";
import { TILES } from "../crypt/content.ts";
import { RULES as CRYPT } from "../crypt/rules.ts";
import { CAPTAIN_IDS } from "../pirate-duel/content/captains.ts";
import { RULES as DUEL } from "../pirate-duel/duel/rules.ts";
import { rollPirate } from "../pirate-duel/rules/pirate-stats.ts";
import { SKIRMISH } from "../pirate-duel/testing/skirmish.ts";

export const GAMES = {
  /** A snapshot fits only the same deck, and the deck depends on the captain. */
  duel: (seed, captainSeed = seed) =>
    DUEL.start(seed, {
      captain: new Random(captainSeed, "captain").pick(CAPTAIN_IDS),
      pirate: rollPirate(seed, { hp: 60 }),
    }),
  skirmish: (seed) => SKIRMISH.start(seed),
  crypt: (seed) => CRYPT.start(seed, null),
};

const COMMANDS = [...CRYPT.commands, ...Array(8).fill("attack")];
const DUEL_COMMANDS = [...COMMANDS, "parry", "parry", "swap", "take", "flee"];

/** Stands the crypt's hero beside `tile`, and orders a step onto it. It does nothing if a monster is in the way. */
export function stepOnto(sim, tile, gait = "step") {
  const { map, movement } = sim.floor;
  const [goal] = map.find((other) => other === tile);
  const isFree = (cell) => !map.at(cell).solid && (movement.occupant(cell) || sim.hero) === sim.hero;
  const from = ["n", "e", "s", "w"].map((way) => neighbor(goal, way)).find(isFree);
  if (!from || !isFree(goal)) return;
  movement.place(sim.hero, from);
  sim.lookAround();
  movement.order(sim.hero, `${gait} ${towards(from, goal)}`);
}

/** Plays on, with commands that depend only on the seed and the tick. Returns all that came of it. */
export function playOn(game, sim, seed, ticks) {
  const { world } = sim;
  const dice = new Random(seed, "player");
  const story = [];
  world.listen((event) => story.push(JSON.stringify(event)));
  for (const end = world.tick + ticks; world.tick < end && !world.over; ) {
    const commands = game === "crypt" ? COMMANDS : DUEL_COMMANDS;
    if (world.tick % 9 === 0) world.command(commands[dice.rollFor(0, world.tick, commands.length) - 1]);
    // A wanderer would seldom find the stairs.
    if (game === "crypt" && world.tick % 400 === 399) {
      const [up] = sim.floor.map.find((tile) => tile === TILES.stairsUp);
      stepOnto(sim, up && world.tick > 1000 ? TILES.stairsUp : TILES.stairs);
    }
    if (game === "crypt" && world.tick % 400 === 300)
      world.command({ type: "use", item: "flask", at: sim.here });
    world.step();
    if (world.tick % 5 === 0) story.push(world.checksum());
  }
  return [...story, world.checksum()];
}
