import type { Entity } from "keelson";
import { CAPTAINS, type Captain } from "../../content/captains.ts";
import { HEALING, LEGS, PURSES, VICTORY_BONUS } from "../../content/legs.ts";
import { type Hardship, hardshipsAt } from "../../content/ranks.ts";
import type { Outcome } from "../../content/vocabulary.ts";
import type { Item } from "../../content/wares.ts";
import type { CrewMember, Setup } from "../../duel/setup.ts";
import { goalOf } from "../../rules/crew/goals.ts";
import type { Duel } from "../../rules/duel.ts";
import { Beaten } from "../../rules/roster.ts";
import { type Flagship, isRaid, legGold, type Raid } from "../chart.ts";
import { bestOf, isWeapon, replaceLostItem, without } from "../chest.ts";
import { isUseful, receive, withPoints, withTrinkets } from "../goods.ts";
import { diceAt, type Good, leaveStop, stopOf, timesDone, type Voyage } from "../voyage.ts";
import { captainSpoils, fillSpoils, lootOf, rollMate } from "./offers.ts";

/** How a fight went for the player. */
export interface FightResult {
  readonly outcome: Outcome;
  readonly won: boolean;
  /** The total, including wounds from before the fight. */
  readonly wounds: number;
  /** Set if a mate fought. The mate is dead if this equals their hit points. */
  readonly mateWounds?: number;
  readonly ticks: number;
  /** How many sailors fell to hazards or to each other. */
  readonly tricked?: number;
  readonly freedPrisoner?: boolean;
}

/** The other side, for a voyage that is boarding or fighting. */
export function foeOf(voyage: Voyage): Raid | (Flagship & { readonly seasoning: number }) {
  const stop = stopOf(voyage);
  if (isRaid(stop)) return stop;
  if (stop?.kind === "captain") return { ...stop, seasoning: extraLevelsOf(voyage, stop.captain) };
  throw new Error("There is nobody to fight here.");
}

/** A captain's levels above those of a single duel. There are none just after a migration, since the pirate has met no crews. */
export function extraLevelsOf({ beaten, chartedAt }: Voyage, captain: Captain): number {
  return chartedAt === beaten ? 0 : LEGS[beaten].captainLevel - captain.level;
}

function hardshipsOf(voyage: Voyage, { ship }: Raid | Flagship): Hardship[] {
  const cruel: Hardship[] = timesDone(voyage, "sold a captain") > 0 ? ["no quarter"] : [];
  return [...hardshipsAt(voyage.rank), ...cruel].filter((name) => name !== "waves" || ship !== "cave");
}

export function nextDuel(voyage: Voyage): { seed: string; setup: Setup } {
  const { seed, pirate, wounds, worn: trinkets, mate, beaten, attempts, course } = voyage;
  const foe = foeOf(voyage);
  const ours = {
    pirate,
    wounds,
    trinkets,
    ship: foe.ship,
    captainSeed: seed,
    hardships: hardshipsOf(voyage, foe),
  };
  if (foe.kind === "captain") {
    const theirs = { captain: foe.captain.id, seasoning: foe.seasoning, night: false, rematch: attempts > 0 };
    return { seed: `${seed}.${beaten + 1}.${attempts + 1}`, setup: { ...ours, ...theirs } };
  }
  return {
    seed: `${seed}.${beaten + 1}.${course.length}-${course.at(-1)}`,
    setup: {
      ...ours,
      crew: foe.crew,
      night: foe.night,
      ...(mate && { mate }),
      ...(foe.goal && { goal: foe.goal }),
      ...(foe.goal === "prisoner" && { prisoner: prisonerOf(voyage).pirate }),
    },
  };
}

/** A fight that never ends counts as a surrender. Only a bot's can time out. */
export function resultOf(duel: Duel): FightResult {
  const { endings, roster, combat, world } = duel;
  const { hp, maxHp } = combat.stats;
  const player = roster.inSeat(0);
  const mate = roster.everyone().find((other) => roster.follows(other) && !roster.isPrisoner(other));
  const foes = roster.everyone().filter((other) => roster.foes(player, other));
  const tricked = (foe: Entity): boolean =>
    roster.isCrew(foe) &&
    !roster.stands(foe) &&
    ["hazard", "friend"].includes(world.store(Beaten).cause.get(foe));
  const goal = goalOf(duel, player);
  const alive = hp[player] > 0;
  return {
    outcome: alive ? (endings.result?.outcome ?? "surrender") : "death",
    won: alive && endings.won(player),
    wounds: maxHp[player] - hp[player],
    mateWounds: mate && maxHp[mate] - hp[mate],
    ticks: world.tick,
    tricked: foes.filter(tricked).length,
    freedPrisoner: goal?.name === "prisoner" && goal.stage !== "lost",
  };
}

export function afterDuel(before: Voyage, result: FightResult): Voyage {
  const foe = foeOf(before);
  const timed = {
    ...before,
    ticks: before.ticks + result.ticks,
    tricked: before.tricked + (result.tricked ?? 0),
  };
  if (!result.won && result.outcome === "death") return { ...timed, phase: "death" };
  const voyage = applyWounds(timed, result);
  if (result.won) return afterWin(voyage, foe, result);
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

/** Only a winner keeps the healing from rum, or losing a fight on purpose would be a free cure. */
function applyWounds(voyage: Voyage, { won, wounds, mateWounds }: FightResult): Voyage {
  const carried = (now: number, before = 0): number => (won ? now : Math.max(now, before));
  const hurt = { ...voyage, wounds: carried(wounds, voyage.wounds) };
  const { mate } = voyage;
  if (!mate || mateWounds === undefined) return hurt;
  const alive = mateWounds < mate.pirate.hp;
  return { ...hurt, mate: alive ? { ...mate, wounds: carried(mateWounds, mate.wounds) } : undefined };
}

function afterWin(before: Voyage, foe: Raid | Flagship, result: FightResult): Voyage {
  const voyage = {
    ...before,
    wins: before.wins + 1,
    wounds: withTrinkets(before, "wounds", before.wounds),
    gold: before.gold + withTrinkets(before, "gold", foe.gold),
  };
  const won = receive(voyage, { kind: "experience", amount: foe.experience });
  if (foe.kind === "captain") return afterCaptain(won, result.outcome, healthOf(before));
  const freed: Good[] = result.freedPrisoner ? [{ kind: "mate", mate: prisonerOf(before) }] : [];
  const found = lootOf(won, foe).filter(({ kind }) => kind !== "mate" || freed.length === 0);
  const loot = [...found, ...freed.filter((good) => isUseful(won, good))];
  return { ...won, phase: "spoils", offers: fillSpoils(won, loot) };
}

function afterCaptain(won: Voyage, outcome: Outcome, points: number): Voyage {
  const mend = (wounds = 0): number => Math.floor((wounds * (100 - HEALING.captain)) / 100);
  const next: Voyage = {
    ...withPoints(won, points),
    wounds: mend(won.wounds),
    mate: won.mate && { ...won.mate, wounds: mend(won.mate.wounds) },
    beaten: won.beaten + 1,
    attempts: 0,
    course: [],
  };
  if (next.beaten === CAPTAINS.length)
    return { ...withPoints(next, VICTORY_BONUS + next.gold), phase: "victory" };
  if (outcome === "surrender") return { ...next, phase: "parley" };
  return { ...next, phase: "spoils", offers: captainSpoils(next, outcome === "escape") };
}

/** Hit points left, in per cent. */
function healthOf({ pirate, wounds }: Voyage): number {
  return Math.ceil((100 * (pirate.hp - wounds)) / pirate.hp);
}

function prisonerOf(voyage: Voyage): CrewMember {
  return rollMate(diceAt(voyage, "prisoner"), voyage.beaten);
}
