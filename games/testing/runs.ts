// Seeded runs of the games, which a test can play in its own process or in another.

import { Random } from "keelson";
import { TILES } from "../crypt/content.ts";
import { RULES as CRYPT } from "../crypt/rules.ts";
import { CAPTAIN_IDS } from "../pirate-duel/content/captains.ts";
import { RULES as DUEL } from "../pirate-duel/duel/rules.ts";
import { rollPirate } from "../pirate-duel/rules/pirate-stats.ts";
import { SKIRMISH } from "../pirate-duel/testing/skirmish.ts";

export const GAMES = {
  duel: (seed) =>
    DUEL.start(seed, {
      captain: new Random(seed, "captain").pick(CAPTAIN_IDS),
      pirate: rollPirate(seed, { hp: 60 }),
    }),
  skirmish: (seed) => SKIRMISH.start(seed),
  crypt: (seed) => CRYPT.start(seed, null),
};

const COMMANDS = [...CRYPT.commands, ...Array(8).fill("attack")];
const DUEL_COMMANDS = [...COMMANDS, "parry", "parry", "swap", "take", "flee"];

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
      const [stairs] = sim.map.find((tile) => tile === TILES.stairs);
      if (!sim.movement.occupant(stairs)) sim.movement.place(sim.hero, stairs);
    }
    if (game === "crypt" && world.tick % 400 === 300)
      world.command({ type: "use", item: "flask", at: sim.here });
    world.step();
    if (world.tick % 5 === 0) story.push(world.checksum());
  }
  return [...story, world.checksum()];
}
