// A captain decides how to play each guess beforehand, and a tell gives the decision away more often than not.
// To play it straight is to swing a real blow, or stand firm. To play it sly is to feint, or parry.

import { component, type Entity, plainData, type Random } from "keelson";
import type { Opener, Personality, TellStyle } from "../../content/personality.ts";
import { type Duel, duelPlugin } from "../duel.ts";
import type { Exchange } from "../events.ts";
import type { DuelWorld } from "../world.ts";

/** How the guesses were played while one tell was showing. */
export interface Tally {
  readonly tell: string;
  readonly straight: number;
  readonly sly: number;
}

/** How a captain means to play the next guess, and what that follows from. */
export interface Intent {
  readonly next: Opener;
  readonly tell: string;
  /** In the style's order, which gives nothing away. */
  readonly tallies: readonly Tally[];
  readonly style: TellStyle;
  /** The personality's routine in an order that the dice chose, and how far they have got in it. */
  readonly routine: Personality["routine"];
  readonly beat: number;
  /** The style's two tells mean the opposite. */
  readonly swapped: boolean;
  /** How many guesses in a row the foe has won. */
  readonly outguessed: number;
}

const HasTells = component("tells", { intent: plainData<Intent>() });
const STREAM = "tells";

/** Rolls a fighter's routine and the meaning of their tells afresh, if their personality has any. */
export function rollTells(
  { world }: Duel,
  fighter: Entity,
  { routine, tell: style }: Pick<Personality, "routine" | "tell">,
): void {
  if (!style) return;
  const dice = world.random(STREAM);
  const fresh = {
    style,
    tallies: style.tells.map((tell) => ({ tell, straight: 0, sly: 0 })),
    routine: dice.shuffle([...routine]),
    beat: 0,
    swapped: dice.chance(style.swapped),
    outguessed: 0,
  };
  world.add(fighter, HasTells, { intent: decide(fresh, dice) });
}

export function intentOf({ world }: Duel, fighter: Entity): Intent | undefined {
  return world.has(fighter, HasTells) ? world.store(HasTells).intent[fighter] : undefined;
}

/** What others can see of the intent. A tell shows only while a blade is in hand. */
export function tellOf(duel: Duel, fighter: Entity): Pick<Intent, "tell" | "tallies"> | undefined {
  return duel.hasBladeReady(fighter) ? intentOf(duel, fighter) : undefined;
}

/** Renews each intent as soon as its guess ends, so that the new tell appears with the result of the last. */
export function tellsPlugin(world: DuelWorld): void {
  const duel = world.use(duelPlugin);
  const intents = world.store(HasTells).intent;

  function renew(fighter: Entity, foe: Entity, exchange: Exchange): void {
    const intent = intentOf(duel, fighter);
    if (!intent || !usedIntent(exchange, fighter)) return;
    const fair = exchange.move !== "shove" && exchange.against !== "busy" && duel.hasBladeReady(fighter);
    const counted = fair ? countGuess(intent, fighter, exchange) : intent;
    intents[fighter] = decide({ ...counted, beat: intent.beat + 1 }, world.random(STREAM));
    if (intents[fighter].outguessed < (intent.style.suspects ?? Infinity)) return;
    rollTells(duel, fighter, { routine: intent.routine, tell: intent.style });
    world.emit({ type: "notice", fighter, foe, habit: "reading" });
  }

  world.listen((event) => {
    if (event.type !== "exchange") return;
    renew(event.attacker, event.target, event);
    renew(event.target, event.attacker, event);
  });
}

/** Whether the intent may have shown in an exchange of `self`'s. It must then change, or the foe would know it. */
function usedIntent({ attacker, move, against, answer, landed, loser }: Exchange, self: Entity): boolean {
  if (move === "shove") return attacker !== self && loser === self;
  if (move === "shot" || against === "open" || against === "staggered") return false;
  if (attacker === self) return true;
  return answer !== "strike" && (against === "ready" || (against === "far" && (answer !== "none" || landed)));
}

function countGuess(intent: Intent, self: Entity, { attacker, move, answer }: Exchange): Intent {
  const [feinted, flinched] = [move === "feint", answer === "parry" || answer === "dodge"];
  const played = (attacker === self ? feinted : flinched) ? "sly" : "straight";
  const winner = feinted === flinched ? "attacker" : "target";
  const lost = winner === (attacker === self ? "target" : "attacker");
  const tallies = intent.tallies.map((tally) =>
    tally.tell === intent.tell ? { ...tally, [played]: tally[played] + 1 } : tally,
  );
  return { ...intent, tallies, outguessed: lost ? intent.outguessed + 1 : 0 };
}

function decide(intent: Omit<Intent, "next" | "tell">, dice: Random): Intent {
  const { style, routine, beat, swapped, outguessed } = intent;
  const planned = dice.chance(style.whim) ? dice.pick(routine) : routine[beat % routine.length];
  const next = outguessed > 0 && dice.chance(style.temper) ? "attack" : planned;
  const looksSly = (next === "feint") !== dice.chance(style.lies);
  return { ...intent, next, tell: style.tells[Number(looksSly !== swapped)] };
}
