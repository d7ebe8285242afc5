// The tactics of a fight at close quarters.

import { type Point, swapRounds, type Tactic } from "keelson";
import type { Opener } from "../../content/personality.ts";
import { duelWeaponOf } from "../../content/weapons.ts";
import { WIELD } from "../commands.ts";
import { cellBehind } from "../deck.ts";
import { SHOVE_TICKS } from "../fencing/exchange.ts";
import { footworkPlugin } from "../footwork.ts";
import { CUE_TICKS, POSTURE_TICKS } from "../guard.ts";
import { isDefensive } from "./habits.ts";
import { isLoadedGun, type Mind } from "./mind.ts";
import { camping } from "./planning.ts";
import { foeHasBackToWall } from "./ploys.ts";
import { THOUGHT_TICKS } from "./senses.ts";

/** After this long with nothing tried, even a poor shot is better than none. */
const STALEMATE_TICKS = 300;

/** About how long a foe takes to see that a move has begun. */
const SEEN_TICKS = 15;
/** Chances, in per cent: to feint at a staggered foe, and for the `wall` ploy to shove. */
const RIPOSTE_FEINTS = 33;
const WALL_SHOVES = 35;

/** The foe's stance will last this much longer, as far as we know. */
const stanceTicksLeft = ({ senses: { foe }, now }: Mind): number => foe.until - now;

/** The foe cannot avoid a blow that begins now, except by lowering a gun. Any other blow must be a guess, or it could be drawn out. */
function exposed(mind: Mind): boolean {
  const { stance } = mind.senses.foe;
  const unguarded = stance === "open" || stance === "recovering";
  return stance === "aiming" || (unguarded && stanceTicksLeft(mind) > duelWeaponOf(mind.weapon).quick);
}

/** The foe has a gun that they could raise at any moment. */
function facesLoadedGun({ senses: { foe } }: Mind): boolean {
  return foe.gun && foe.loaded && foe.stance === "ready";
}

/** A move has ended, but the mind has not seen its result yet, so its picture of the foe is out of date. */
function awaitingResult(mind: Mind): boolean {
  const { stance } = mind.senses.foe;
  if ((stance === "winding" || stance === "shoving") && stanceTicksLeft(mind) < 0) return true;
  return mind.memory.news.some(({ exchange }) => exchange.attacker === mind.self);
}

/** A shot would only be ducked, or spoiled by a shove. */
export function holdsFire(mind: Mind): boolean {
  if (mind.weapon.kind !== "gun" || mind.senses.foe.stance === "open") return false;
  const stalemate = mind.now - mind.plan.stirredAt > STALEMATE_TICKS;
  return (mind.plan.aimSpoiled && mind.range <= 3 && !stalemate) || wantsToCloseIn(mind);
}

/** The foe dodges every shot, so the mind should walk up to them. */
export function wantsToCloseIn(mind: Mind): boolean {
  return mind.foeDucks && !mind.plan.aimSpoiled && !mind.besideFoe;
}

/** A sniper with a blade in hand knocks an open foe down, which buys the time to draw a loaded gun. */
function wantsToShoot(mind: Mind): boolean {
  const quick = swapRounds(mind.duel.combat.stats.dexterity[mind.self]) < 2;
  return (
    mind.personality.ploy === "snipe" &&
    quick &&
    mind.weapon.kind === "blade" &&
    mind.slotOf(isLoadedGun) >= 0
  );
}

/**
 * A captain's best moment is while the foe waits for the next round, and will see the move before it is over.
 * It must not depend on the intent, or the timing would give that away.
 */
function hasInitiative({ intent, senses, now }: Mind): boolean {
  return intent !== undefined && senses.foe.restedAt - now > SEEN_TICKS;
}

function dodgeRefuge(mind: Mind): Point | undefined {
  const { stance, reach } = mind.senses.foe;
  const steps = 1.4 + (mind.plan.threatAt - mind.now) / mind.duel.pace(mind.self);
  return mind.refuge(stance === "shoving" ? 1 : reach, steps);
}

function chooseOpener(mind: Mind): Opener {
  const { plan, personality, senses } = mind;
  const { stance } = senses.foe;
  if (stance === "open" && exposed(mind)) return wantsToShoot(mind) && mind.besideFoe ? "shove" : "attack";
  // Use the cell where the foe was seen, as a player would.
  const beyond = cellBehind(mind.here, senses.foe);
  const mayShove = mind.besideFoe && !plan.shoveFailed && stance !== "staggered" && stance !== "fleeing";
  if (mayShove && mind.duel.deck.brink(beyond)) return "shove";
  // Shove a foe who dodges or spoils every shot, since they cannot while they are open.
  const thwarted = plan.aimSpoiled || mind.foeDucks;
  if (mind.weapon.kind === "gun") return thwarted && mayShove ? "shove" : "attack";
  if (stance === "parrying" && mind.besideFoe && stanceTicksLeft(mind) >= SHOVE_TICKS) return "shove";
  if (stance === "staggered") return riposte(mind);
  if (mayShove && stance !== "open" && camping(mind)) return "shove";
  const cornered = personality.ploy === "wall" && mind.besideFoe && foeHasBackToWall(mind, mind.here);
  if (cornered && mind.dice.chance(WALL_SHOVES)) return "shove";
  if (exposed(mind)) return "attack";
  const next = mind.intent?.next ?? personality.routine[plan.beat++ % personality.routine.length];
  if (stance === "shoving" ? mind.besideFoe : stance === "winding" && !mind.intent) return "attack";
  const habit = mind.expect("answer");
  if (habit) return isDefensive(habit) ? "feint" : "attack";
  return next;
}

/** No tell covers a riposte. A captain mixes it by the dice, and a sailor always strikes. */
function riposte(mind: Mind): Opener {
  const habit = mind.expect("block");
  const feints = habit ? isDefensive(habit) : mind.intent !== undefined && mind.dice.chance(RIPOSTE_FEINTS);
  return feints ? "feint" : "attack";
}

function engage(mind: Mind, opener: Opener): void {
  const { id } = mind.senses.foe;
  if (mind.duel.roster.chosenTarget[mind.self] !== id) mind.command({ type: "target", fighter: id });
  mind.plan.stirredAt = mind.now;
  mind.command(opener);
}

function parry(mind: Mind): void {
  if (mind.now < mind.plan.parryAt) return;
  mind.plan.answer = "none";
  mind.command("parry");
}

function tumble(mind: Mind): void {
  const { duel, self, personality } = mind;
  const noticed = POSTURE_TICKS.open - duel.stanceLeft(self) >= personality.reaction;
  if (personality.tumbles && noticed && duel.world.use(footworkPlugin).canTumble(self))
    mind.walkTo(mind.refuge(2, 3));
}

/** What a mind can do in mid-move or off balance: lower a gun that has lost its target, tumble, or parry. */
export function actWhileBusy(mind: Mind): void {
  const { duel, self, plan } = mind;
  const stance = duel.stance(self);
  // Wait until the delayed senses cover the time of aiming, before concluding that the foe has gone.
  const aimed = duel.moves.ticks(self) - duel.stanceLeft(self) >= mind.personality.reaction + THOUGHT_TICKS;
  // If the foe dives after the cue, the mind reacts too late and fires anyway.
  const committed = duel.stanceLeft(self) <= CUE_TICKS - mind.personality.reaction;
  const atProp = mind.props.has(duel.moves.target(self));
  if (stance === "aiming" && aimed && !committed && !mind.inReach && !atProp) mind.command("feint");
  else if (stance === "open") tumble(mind);
  if (plan.answer === "parry" && (stance === "staggered" || duel.stanceLeft(self) <= THOUGHT_TICKS))
    parry(mind);
}

export const FENCING_TACTICS = {
  parry: {
    score({ plan, duel, here, senses: { foe } }) {
      return Number(plan.answer === "parry" && duel.deck.threatens(foe, here, foe.reach));
    },
    act: parry,
  },
  /** Steps back from a blade or a shove, or dives out of a gun's line, and stays there until the danger is past. */
  dodge: {
    score: (mind) => Number(mind.plan.answer === "dodge" && dodgeRefuge(mind) !== undefined),
    act: (mind) => mind.walkTo(dodgeRefuge(mind)),
  },
  /** Meets a shove with a plain blow. */
  counter: {
    score: (mind) => Number(mind.plan.answer === "strike" && mind.duel.canAttack(mind.self)),
    act: (mind) => engage(mind, "attack"),
  },
  /** Goes for a foe who is staggered, open, changing weapon, or caught with an empty gun. */
  punish: {
    score(mind) {
      const { visible, foe } = mind.senses;
      const opening = (foe.stance === "staggered" || foe.stance === "open") && stanceTicksLeft(mind) > 0;
      const helpless = opening || foe.stance === "swapping" || foe.stance === "fleeing" || !foe.loaded;
      // A shipmate does not run off after one.
      const near = mind.inReach || !mind.duel.roster.follows(mind.self);
      return Number(visible && helpless && near && mind.weaponReady && !mind.gunEmpty);
    },
    act(mind) {
      if (mind.senses.foe.down && wantsToShoot(mind)) mind.command(WIELD[mind.slotOf(isLoadedGun)]);
      else if (!mind.inReach) mind.walkTo(mind.senses.foe);
      else if (mind.duel.canAttack(mind.self) && !awaitingResult(mind)) engage(mind, chooseOpener(mind));
    },
  },
  /** Shoves a foe who is aiming at arm's length, or a step beyond, until a shove has been punished. */
  rush: {
    score(mind) {
      const spare = mind.besideFoe ? 0 : THOUGHT_TICKS;
      const { stance } = mind.senses.foe;
      return Number(
        stance === "aiming" &&
          !mind.plan.shoveFailed &&
          mind.senses.visible &&
          mind.range <= 2 &&
          stanceTicksLeft(mind) >= SHOVE_TICKS + spare,
      );
    },
    act: (mind) => (mind.besideFoe ? engage(mind, "shove") : mind.walkTo(mind.senses.foe)),
  },
  attack: {
    score(mind) {
      if (!mind.inReach || !mind.duel.canAttack(mind.self) || holdsFire(mind) || awaitingResult(mind))
        return 0;
      // A blade would land where a retreating foe no longer is.
      const { tick, retreatedAt, stance } = mind.senses.foe;
      if (mind.weapon.kind === "blade" && stance === "ready" && tick - retreatedAt < 20) return 0;
      // A swing would leave no time to shove or dive, should they aim.
      if (mind.weapon.kind === "blade" && facesLoadedGun(mind))
        return Number(mind.dice.chance(1 + mind.personality.boldness / 15));
      // A captain waits for the foe's wind-up to end, since a blow in reply is sure to be real, and so is easy to parry.
      const waits = mind.now <= Math.max(mind.plan.threatAt, mind.plan.holdUntil);
      if (waits && mind.intent && !exposed(mind)) return 0;
      if (hasInitiative(mind)) return 1;
      return Number(
        mind.weapon.kind === "gun" || exposed(mind) || mind.dice.chance(mind.personality.boldness),
      );
    },
    act: (mind) => engage(mind, chooseOpener(mind)),
  },
} satisfies Record<string, Tactic<Mind>>;
