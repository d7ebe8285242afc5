// What each trinket, weapon and fixed route is worth to the skilled bot, as tables for the balance page:
// `node dist/bench/loot.js trinkets|weapons|routes COUNT [ROW...]`.

import { parseArgs } from "node:util";
import { Random } from "keelson";
import { playBotDuel } from "../games/pirate-duel/bots/bot-duel.ts";
import { BOTS } from "../games/pirate-duel/bots/built-in.ts";
import { USUAL_LAG_MS } from "../games/pirate-duel/bots/seat.ts";
import type { Pirate } from "../games/pirate-duel/content/pirate.ts";
import type { SailorKind } from "../games/pirate-duel/content/sailors.ts";
import { RULES } from "../games/pirate-duel/duel/rules.ts";
import { rollCrewMember, type Setup } from "../games/pirate-duel/duel/setup.ts";
import { rollPirate } from "../games/pirate-duel/rules/pirate-stats.ts";
import { TRINKET_NAMES, TRINKETS, type TrinketName } from "../games/pirate-duel/trinkets/trinkets.ts";
import { type BotVoyageOptions, playVoyage } from "../games/pirate-duel/voyage/bot/bot-voyage.ts";
import { PREFERENCES } from "../games/pirate-duel/voyage/bot/policy.ts";

type Foes = (dice: Random) => Omit<Setup, "pirate">;

const PLAYER = { bot: BOTS.skilled, lagMs: USUAL_LAG_MS };
const PIRATE: Partial<Pirate> = { level: 3, armor: "leather", shield: false, weapons: ["cutlass"] };

const captain =
  (id: string): Foes =>
  () => ({ captain: id, seasoning: 0, ship: "random", night: false });
const crew =
  (ship: Setup["ship"], night: boolean, ...kinds: SailorKind[]): Foes =>
  (dice) => ({ ship, night, crew: kinds.map((kind) => rollCrewMember(dice, kind, 1)) });

const FIGHTS: Readonly<Record<string, Foes>> = {
  Bart: captain("black-bart"),
  Grace: captain("grace-omalley"),
  Zheng: captain("zheng-yi-sao"),
  Blackbeard: captain("blackbeard"),
  Brawl: crew("sloop", false, "wrestler", "deckhand", "hewer", "wrestler", "hewer"),
  Fencers: crew("galleon", false, "cheat", "turtle", "flogger", "cheat", "turtle"),
  Powder: crew("cave", true, "monkey", "sniper", "roarer", "lamplighter", "sniper"),
};

const BELTS: readonly Pirate["weapons"][] = [
  ["cutlass"],
  ["axe"],
  ["whip"],
  ["pistol", "cutlass"],
  ["blunderbuss", "cutlass"],
];

/** The kit for each sort of trinket that needs other gear than PIRATE's. */
const KITS: Readonly<Record<string, Partial<Pirate>>> = {
  gun: { weapons: ["pistol", "cutlass"] },
  axe: { weapons: ["axe"] },
  whip: { weapons: ["whip"] },
  "heavy armour": { armor: "chain" },
};

const VOYAGES: Readonly<Record<string, BotVoyageOptions>> = {
  Usual: {},
  "9 HP, rank 3": { pirate: { hp: 9 }, rank: 3 },
  "18 HP, rank 2": { pirate: { hp: 18 }, rank: 2 },
};

const [what = "trinkets", given = "500", ...only] = parseArgs({ allowPositionals: true }).positionals;
const count = Number(given);

function percent(succeeds: (seed: string) => boolean): number {
  let wins = 0;
  for (let i = 0; i < count; i++) wins += Number(succeeds(`loot+${i}`));
  return (100 * wins) / count;
}

function winRates(kit: Partial<Pirate>, trinkets: readonly TrinketName[] = []): number[] {
  return Object.values(FIGHTS).map((foes) =>
    percent((seed) => {
      const setup = {
        ...foes(new Random(seed, "foes")),
        pirate: rollPirate(seed, { ...PIRATE, ...kit }),
        trinkets,
      };
      return playBotDuel(RULES.start(seed, setup), PLAYER, seed).won;
    }),
  );
}

/** The finish rate for each of VOYAGES, then the mean score of the wins in the first. */
function finishRates(prefer: BotVoyageOptions["prefer"]): number[] {
  const scores: number[] = [];
  const rates = Object.values(VOYAGES).map((brief, column) =>
    percent((seed) => {
      const { phase, score } = playVoyage(seed, PLAYER, { ...brief, prefer });
      if (phase === "victory" && column === 0) scores.push(score);
      return phase === "victory";
    }),
  );
  return [...rates, scores.reduce((sum, score) => sum + score, 0) / scores.length];
}

function row(label: string, cells: () => readonly (string | number)[]): void {
  if (only.length > 0 && !only.includes(label)) return;
  console.log(
    `| ${[label, ...cells().map((cell) => (typeof cell === "number" ? cell.toFixed(0) : cell))].join(" | ")} |`,
  );
}

if (what === "trinkets") {
  row("Trinket", () => Object.keys(FIGHTS));
  row("none", () => winRates({}));
  for (const [gear, kit] of Object.entries(KITS)) row(`none, with ${gear}`, () => winRates(kit));
  for (const name of TRINKET_NAMES) {
    const trinket = TRINKETS[name];
    if (trinket.effect) row(name, () => winRates(KITS[trinket.needs ?? ""] ?? {}, [name]));
  }
} else if (what === "weapons") {
  row("Belt", () => Object.keys(FIGHTS));
  for (const dexterity of [9, 18]) {
    for (const weapons of BELTS)
      row(`DEX ${dexterity}: ${weapons.join(", ")}`, () => winRates({ strength: 12, dexterity, weapons }));
  }
} else if (what === "routes") {
  row("Makes for", () => [...Object.keys(VOYAGES), "Score of a usual win"]);
  for (const prefer of [undefined, ...PREFERENCES]) row(prefer ?? "what it needs", () => finishRates(prefer));
} else {
  console.error("Usage: node dist/bench/loot.js trinkets|weapons|routes COUNT [ROW...]");
  process.exitCode = 2;
}
