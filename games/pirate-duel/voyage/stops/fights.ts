import { CAPTAINS } from "../../content/captains.ts";
import { HEALING, LEGS, PURSES, VICTORY_BONUS } from "../../content/legs.ts";
import { hardship } from "../../content/ranks.ts";
import type { Outcome } from "../../content/vocabulary.ts";
import type { Item } from "../../content/wares.ts";
import type { Setup } from "../../duel/setup.ts";
import type { Duel } from "../../rules/duel.ts";
import { trinketOf } from "../../trinkets/wearing.ts";
import { type Flagship, isRaid, legGold, type Raid } from "../chart.ts";
import { bestOf, isWeapon, replaceLostItem, without } from "../chest.ts";
import { goldWithBonuses, receive, withPoints } from "../goods.ts";
import { leaveStop, stopOf, type Voyage } from "../voyage.ts";
import { captainSpoils, fillSpoils, lootOf } from "./offers.ts";

/** How a fight went for the player. */
export interface FightResult {
  readonly outcome: Outcome;
  readonly won: boolean;
  /** The total, including wounds from before the fight. */
  readonly wounds: number;
  /** Set if a mate fought. The mate is dead if this equals their hit points. */
  readonly mateWounds?: number;
  readonly ticks: number;
}

/** The other side, for a voyage that is boarding or fighting. */
export function foeOf(voyage: Voyage): Raid | (Flagship & { readonly seasoning: number }) {
  const stop = stopOf(voyage);
  if (isRaid(stop)) return stop;
  if (stop?.kind === "captain") return { ...stop, seasoning: extraLevelsOf(voyage) };
  throw new Error("There is nobody to fight here.");
}

/** The next captain's extra levels. There are none just after a migration, since the pirate has met no crews. */
export function extraLevelsOf({ beaten, rank, chartedAt }: Voyage): number {
  return chartedAt === beaten ? 0 : LEGS[beaten].seasoning + hardship(rank, "seasoning");
}

export function nextDuel(voyage: Voyage): { seed: string; setup: Setup } {
  const { seed, pirate, wounds, worn: trinkets, mate, beaten, attempts, course } = voyage;
  const foe = foeOf(voyage);
  const ours = { pirate, wounds, trinkets, ship: foe.ship, captainSeed: seed };
  if (foe.kind === "captain") {
    const theirs = { captain: foe.captain.id, seasoning: foe.seasoning, night: false, rematch: attempts > 0 };
    return { seed: `${seed}.${beaten + 1}.${attempts + 1}`, setup: { ...ours, ...theirs } };
  }
  return {
    seed: `${seed}.${beaten + 1}.${course.length}-${course.at(-1)}`,
    setup: { ...ours, crew: foe.crew, night: foe.night, ...(mate && { mate }) },
  };
}

/** A fight that never ends counts as a surrender. Only a bot's can time out. */
export function resultOf({ endings, roster, combat, world }: Duel): FightResult {
  const { hp, maxHp } = combat.stats;
  const player = roster.inSeat(0);
  const mate = roster.everyone().find((other) => roster.follows(other) && !roster.foes(player, other));
  const alive = hp[player] > 0;
  return {
    outcome: alive ? (endings.result?.outcome ?? "surrender") : "death",
    won: alive && endings.won(player),
    wounds: maxHp[player] - hp[player],
    mateWounds: mate && maxHp[mate] - hp[mate],
    ticks: world.tick,
  };
}

export function afterDuel(before: Voyage, result: FightResult): Voyage {
  const foe = foeOf(before);
  const timed = { ...before, ticks: before.ticks + result.ticks };
  if (!result.won && result.outcome === "death") return { ...timed, phase: "death" };
  const voyage = applyWounds(timed, result);
  if (result.won) return afterWin(voyage, foe, result.outcome === "escape");
  const onward = leaveStop({ ...voyage, attempts: voyage.attempts + Number(foe.kind === "captain") });
  if (result.outcome === "escape") return onward;
  const lost = forfeit(voyage);
  if (!lost) return { ...voyage, phase: "surrender" };
  const poorer = { ...onward, gold: voyage.gold - lost.gold };
  if (!lost.item) return poorer;
  const chest = without(voyage.chest, lost.item);
  return { ...poorer, chest, pirate: replaceLostItem(voyage.pirate, chest, lost.item) };
}

/** What a surrender would cost, or undefined if it would end the voyage. */
export function forfeit(voyage: Voyage): { readonly gold: number; readonly item?: Item } | undefined {
  const { gold, chest, beaten } = voyage;
  const spareWeapon = chest.filter(isWeapon).length > 1;
  if (!isRaid(stopOf(voyage))) return spareWeapon ? { gold: 0, item: bestOf(chest) } : undefined;
  const ransom = legGold(beaten, PURSES.ransom);
  if (gold >= ransom) return { gold: ransom };
  return { gold, item: bestOf(chest.filter((item) => spareWeapon || !isWeapon(item))) };
}

/** The percentage of wounds that beating a captain heals. */
export function healingAfterCaptain({ rank }: Voyage): number {
  return Math.round((HEALING.captain * (100 - hardship(rank, "festering"))) / 100);
}

/** Only a winner keeps the healing from rum, or losing a fight on purpose would be a free cure. */
function applyWounds(voyage: Voyage, { won, wounds, mateWounds }: FightResult): Voyage {
  const carried = (now: number, before = 0): number => (won ? now : Math.max(now, before));
  const hurt = { ...voyage, wounds: carried(wounds, voyage.wounds) };
  const { mate } = voyage;
  if (!mate || mateWounds === undefined) return hurt;
  const alive = mateWounds < mate.pirate.hp;
  return { ...hurt, mate: alive ? { ...mate, wounds: carried(mateWounds, mate.wounds) } : undefined };
}

function afterWin(voyage: Voyage, foe: Raid | Flagship, fled: boolean): Voyage {
  const paid = { ...voyage, wins: voyage.wins + 1, gold: voyage.gold + goldWithBonuses(voyage, foe.gold) };
  const won = receive(paid, { kind: "experience", amount: foe.experience });
  if (foe.kind !== "captain") return { ...won, phase: "spoils", offers: fillSpoils(won, lootOf(won, foe)) };

  const { pirate, wounds, mate } = voyage;
  const health = Math.ceil((100 * (pirate.hp - wounds)) / pirate.hp);
  const mend = (wounds = 0): number => Math.floor((wounds * (100 - healingAfterCaptain(voyage))) / 100);
  const next: Voyage = {
    ...withPoints(receive(won, { kind: "trinket", trinket: trinketOf(foe.captain) }), health),
    wounds: mend(wounds),
    mate: mate && { ...mate, wounds: mend(mate.wounds) },
    beaten: voyage.beaten + 1,
    attempts: 0,
    course: [],
  };
  if (next.beaten < CAPTAINS.length) return { ...next, phase: "spoils", offers: captainSpoils(next, fled) };
  return { ...withPoints(next, VICTORY_BONUS + next.gold), phase: "victory" };
}
