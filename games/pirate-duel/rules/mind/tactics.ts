import { DIRECTIONS, type Entity, neighbor, type Point, swapRounds, type Tactic } from "keelson";
import type { TacticName } from "../../content/personality.ts";
import { WIELD } from "../commands.ts";
import { sameCell } from "../deck.ts";
import { modifier } from "../hooks.ts";
import type { LootSpot } from "../loot.ts";
import { CROWD_TACTICS } from "./crowd-tactics.ts";
import { FENCING_TACTICS, holdsFire, wantsToCloseIn } from "./fencing-tactics.ts";
import { HAZARD_TACTICS } from "./hazard-tactics.ts";
import { isBlade, isLoadedGun, type Mind } from "./mind.ts";
import { camping } from "./planning.ts";
import { PLOY_TACTICS } from "./ploys.ts";

const wantsToQuit = (mind: Mind): boolean => mind.senses.health <= mind.personality.nerve;

/** The health, in per cent, at which common sailors surrender to this fighter whatever their own nerve. */
export const crewSurrenderHealth = modifier<number>();

export const maySurrender = modifier<boolean>();

/** A sailor gives up when the rest of a crew is beaten, or to a dreaded foe. */
function intimidated({ duel: { world, roster }, self, senses }: Mind): boolean {
  if (!roster.isCrew(self)) return false;
  if (senses.health <= world.use(crewSurrenderHealth).apply(senses.foe.id, 0)) return true;
  const hasFriend = (fighters: readonly Entity[]): boolean =>
    fighters.some((other) => other !== self && !roster.foes(self, other));
  return !hasFriend(roster.standing()) && hasFriend(roster.everyone());
}

/** Against a foe who ducks every shot, a blade is better than a gun. */
const prefersBlade = (mind: Mind): boolean => mind.foeDucks && mind.slotOf(isBlade) >= 0;

function wield(mind: Mind, slot: number): void {
  mind.command(WIELD[slot]);
}

function nearest<T extends Point>(
  mind: Mind,
  cells: readonly T[],
  wanted: (cell: T) => boolean,
): T | undefined {
  const { deck } = mind.duel;
  let best: T | undefined;
  for (const cell of cells) {
    if (!wanted(cell) || !(sameCell(cell, mind.here) || mind.wayTo(cell))) continue;
    if (!best || deck.steps(mind.here, cell) < deck.steps(mind.here, best)) best = cell;
  }
  return best;
}

const boat = (mind: Mind): Point | undefined => nearest(mind, mind.duel.deck.marked("exit"), () => true);
const lootOf = (mind: Mind, rum: boolean): LootSpot | undefined =>
  nearest(mind, mind.senses.loot, (spot) => spot.rum === rum);

function collect(mind: Mind, spot: LootSpot | undefined): void {
  if (spot && sameCell(spot, mind.here)) mind.command("take");
  else mind.walkTo(spot);
}

/** The neighbouring cell that is furthest from the foe, if it is further than this one. Armed, it stays in sight. */
function backStep({ duel, self, here, senses: { foe }, weaponReady, gunEmpty }: Mind): Point | undefined {
  const { deck } = duel;
  let best: Point | undefined;
  let furthest = deck.steps(here, foe);
  for (const direction of DIRECTIONS) {
    const cell = neighbor(here, direction);
    if (!deck.open(cell)) continue;
    const steps = deck.steps(cell, foe);
    if (steps <= furthest || (weaponReady && !gunEmpty && !duel.inPlainSight(self, cell, foe))) continue;
    best = cell;
    furthest = steps;
  }
  return best;
}

/** Everything that a fighter can think of. A personality weighs them. */
export const TACTICS: Readonly<Record<TacticName, Tactic<Mind>>> = {
  surrender: {
    score: (mind) =>
      Number(
        mind.senses.visible &&
          (intimidated(mind) || (mind.plan.lastResort === "yield" && wantsToQuit(mind))) &&
          mind.duel.world.use(maySurrender).apply(mind.self, true),
      ),
    act: (mind) => mind.command("surrender"),
  },
  flee: {
    score: (mind) => Number(mind.plan.lastResort === "flee" && wantsToQuit(mind) && boat(mind) !== undefined),
    act(mind) {
      if (mind.duel.deck.map.at(mind.here).role === "exit") mind.command("flee");
      else mind.walkTo(boat(mind));
    },
  },
  /** Does not attack a foe who is surrendering. */
  spare: {
    score: ({ senses: { foe }, now }) => Number(foe.stance === "yielding" && now <= foe.until),
    act() {},
  },
  ...FENCING_TACTICS,
  ...HAZARD_TACTICS,
  ...CROWD_TACTICS,
  ...PLOY_TACTICS,
  drink: {
    score(mind) {
      const rum = mind.senses.health <= 50 ? lootOf(mind, true) : undefined;
      return rum ? 1 / (1 + mind.duel.deck.steps(mind.here, rum) / 20) : 0;
    },
    act: (mind) => collect(mind, lootOf(mind, true)),
  },
  /** Draws a loaded gun if the foe is far enough away, or at any range if the gun in hand is empty. */
  drawGun: {
    score(mind) {
      if (!mind.weaponReady || (!isBlade(mind.weapon) && !mind.gunEmpty) || mind.slotOf(isLoadedGun) < 0)
        return 0;
      if (prefersBlade(mind)) return 0;
      const rounds = swapRounds(mind.duel.combat.stats.dexterity[mind.self]);
      return mind.gunEmpty
        ? mind.range > 3 * rounds
          ? 1
          : 0.7
        : Number(mind.senses.visible && mind.range > 5 + 6 * rounds);
    },
    act: (mind) => wield(mind, mind.slotOf(isLoadedGun)),
  },
  /** When the gun is spent, or is no use against this foe. */
  drawBlade: {
    score(mind) {
      const useless = mind.gunEmpty || (mind.weaponReady && !isBlade(mind.weapon) && holdsFire(mind));
      return Number(useless && mind.slotOf(isBlade) >= 0);
    },
    act: (mind) => wield(mind, mind.slotOf(isBlade)),
  },
  /** With nothing but guns that are empty or no use, tries the spare weapon. */
  scavenge: {
    score(mind) {
      const thwarted = (mind.plan.aimSpoiled || mind.foeDucks) && mind.slotOf(isBlade) < 0;
      const spent = mind.gunEmpty && mind.slotOf((_, loaded) => loaded) < 0;
      const spot = thwarted || spent ? lootOf(mind, false) : undefined;
      const { deck, combat } = mind.duel;
      if (!spot || spot.blade || !spent) return Number(spot?.blade === true);
      return Number(!deck.sees(mind.here, spot) || combat.gear.loaded(mind.loot.at(spot)));
    },
    act: (mind) => collect(mind, lootOf(mind, false)),
  },
  /** Gets out of sight, or at least away, while a gun reloads. */
  reload: {
    score(mind) {
      if (!mind.gunEmpty || prefersBlade(mind)) return 0;
      return mind.senses.visible && mind.range <= 4 ? 0.5 : 1;
    },
    act: (mind) => mind.walkTo((mind.range > 3 && mind.refuge(Infinity, 6)) || backStep(mind)),
  },
  /** Backs off while changing weapon, or when the foe is inside the reach of a longer one. */
  keepRange: {
    score(mind) {
      if (mind.weaponReady && (mind.plan.whiffs >= 2 || (mind.foeDucks && !mind.plan.aimSpoiled))) return 0;
      // A step back counts as a dodge, and the answer to this wind-up has already been chosen.
      if (mind.senses.foe.stance === "winding" && mind.now <= mind.plan.threatAt) return 0;
      const wanted = mind.weaponReady ? Math.min(mind.weapon.reach, 7) : 7;
      // The sighting is delayed, so without `inReach` it could step into and out of cover for ever.
      const near = (mind.weaponReady ? mind.inReach : mind.senses.visible) && mind.range < wanted;
      return Number(near && backStep(mind) !== undefined);
    },
    act: (mind) => mind.walkTo(backStep(mind)),
  },
  /** Waits for the foe to approach, unless the foe has the longer reach. */
  wait: {
    score(mind) {
      const { visible, foe } = mind.senses;
      const outranged = visible && foe.loaded && foe.reach > mind.weapon.reach;
      const patient = mind.now - mind.plan.stirredAt < mind.personality.patience && !camping(mind);
      return Number(foe.tick > 0 && !outranged && patient);
    },
    act() {},
  },
  /** Closes to the reach of the weapon in hand, or searches the ship. */
  hunt: {
    score: (mind) =>
      Number(
        !mind.inReach || wantsToCloseIn(mind) || (isBlade(mind.weapon) && camping(mind) && !mind.besideFoe),
      ),
    act(mind) {
      const { deck } = mind.duel;
      const searched = deck.threatens(mind.here, mind.plan.hunch, 1) || !mind.wayTo(mind.plan.hunch);
      if (!mind.senses.visible && searched) {
        // The foe cannot have gone far, unless they have been gone a good while.
        const fresh = mind.now - mind.senses.foe.tick < 180;
        const unseen = (fresh ? deck.nearby(mind.here) : deck.floor).filter(
          (cell) => !deck.sees(mind.here, cell) || !deck.lit(cell),
        );
        mind.plan.hunch = mind.dice.pick(unseen.length > 0 ? unseen : deck.floor);
      }
      mind.walkTo(mind.plan.hunch);
    },
  },
};
