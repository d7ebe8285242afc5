import { playBotDuel } from "../bots/bot-duel.ts";
import { CAPTAIN_IDS } from "../content/captains.ts";
import { WEAPON_NAMES } from "../content/weapons.ts";
import { RULES } from "../duel/rules.ts";
import { rollPirate } from "../rules/pirate-stats.ts";
import { playing } from "./scenario.ts";

/** The final checksums of seeded bot duels, which between them use every captain with every weapon. */
export function goldenDuels(count) {
  return Array.from({ length: count }, (_, i) => {
    const seed = `golden ${i}`;
    const weapons = [WEAPON_NAMES[i % WEAPON_NAMES.length], "cutlass"];
    const duel = RULES.start(seed, {
      captain: CAPTAIN_IDS[i % CAPTAIN_IDS.length],
      pirate: rollPirate(seed, { weapons }),
    });
    playBotDuel(duel, playing("skilled"), seed);
    return duel.world.checksum();
  });
}
