import { type Bark, Barks, type Entity, Random, type System, TICKS_PER_SECOND } from "keelson";
import type { Duel } from "./duel.ts";
import type { DuelEvent, Outcome } from "./protocol.ts";

/** What has just happened, from the captain's side. */
export type Topic =
  | "hello"
  | "hit"
  | "hurt"
  | "missed"
  | "foeMissed"
  | "parried"
  | "foeParried"
  | "empty"
  | "foeEmpty"
  | "foeHiding"
  | "foeDrinks"
  | "fleeing"
  | "foeFleeing"
  | "won"
  | "lost"
  | "draw";

export interface Facts {
  readonly on: Topic;
  readonly rematch: boolean;
  readonly firstBlood: boolean;
  /** Whoever just missed has done so twice or more running. */
  readonly streak: boolean;
  readonly dying: boolean;
  readonly foeDying: boolean;
  readonly heavyArmor: boolean;
  readonly by: Outcome | undefined;
}

export type Taunts = readonly Bark<Facts>[];

/** A remark that has had to wait longer than this would no longer make sense. */
const STALE_TICKS = TICKS_PER_SECOND;
const HIDING_TICKS = 6 * TICKS_PER_SECOND;
const BREATH_TICKS = TICKS_PER_SECOND;
const HEAVY_AC = 4;
/** These push a waiting remark aside, and are not pushed aside themselves. */
const PRESSING: readonly Topic[] = ["hit", "hurt", "fleeing", "foeFleeing"];

/** Time to read a line with half an eye on a fight: two seconds, and one more per twenty letters. */
export function readingTicks(text: string): number {
  return 2 * TICKS_PER_SECOND + 3 * text.length;
}

/** The captain's trash talk. It has its own dice and only listens, so it cannot change the fight. */
export function talk(duel: Duel, taunts: Taunts, seed: string, rematch: boolean): System {
  const { world, player, captain } = duel;
  const barks = new Barks(taunts, new Random(seed, "talk"));
  const misses = new Map<Entity, number>();
  let hits = 0;
  let waiting: Facts | undefined;
  let cuedAt = 0;
  let quietUntil = 0;
  // Nobody is hiding while the two are still looking for each other.
  let seenAt = HIDING_TICKS;

  const facts = (on: Topic): Facts => ({
    on,
    rematch,
    firstBlood: hits === 1,
    streak: (misses.get(on === "missed" ? captain : player) ?? 0) >= 2,
    dying: duel.dying(captain),
    foeDying: duel.dying(player),
    heavyArmor: duel.combat.armor.ac[player] <= HEAVY_AC,
    by: duel.endings.result?.outcome,
  });
  const say = (about: Facts): void => {
    const text = barks.pick(about);
    if (text === undefined) return;
    quietUntil = world.tick + readingTicks(text) + BREATH_TICKS;
    world.emit({ type: "taunt", fighter: captain, text });
  };

  // The topic is kept until the tick's end, when the blow has done its damage.
  let topic: Topic | undefined = "hello";
  world.listen((event) => {
    if (event.type === "attack") {
      hits += Number(event.hit);
      misses.set(event.attacker, event.hit ? 0 : (misses.get(event.attacker) ?? 0) + 1);
    }
    topic = topicOf(duel, event) ?? topic;
  });

  return () => {
    const { result } = duel.endings;
    if (result) {
      say(facts(result.winner === captain ? "won" : result.winner === player ? "lost" : "draw"));
      return;
    }
    if (world.tick % TICKS_PER_SECOND === 0 && duel.inSight()) seenAt = world.tick;
    if (world.tick - seenAt >= HIDING_TICKS) {
      seenAt = world.tick;
      topic ??= "foeHiding";
    }
    if (waiting && world.tick - cuedAt > STALE_TICKS * (PRESSING.includes(waiting.on) ? 3 : 1))
      waiting = undefined;
    if (topic && (!waiting || PRESSING.includes(topic) || !PRESSING.includes(waiting.on))) {
      waiting = facts(topic);
      cuedAt = world.tick;
    }
    topic = undefined;
    if (!waiting || world.tick < quietUntil) return;
    say(waiting);
    waiting = undefined;
  };
}

function topicOf({ captain }: Duel, event: DuelEvent): Topic | undefined {
  switch (event.type) {
    case "attack":
      if (event.hit) return event.attacker === captain ? "hit" : "hurt";
      if (event.kind === "gun") return event.attacker === captain ? "empty" : "foeEmpty";
      return event.attacker === captain ? "missed" : "foeMissed";
    case "foiled":
      if (event.kind === "gun") return event.attacker === captain ? "empty" : "foeEmpty";
      if (event.by !== "parry") return undefined;
      return event.attacker === captain ? "foeParried" : "parried";
    case "fleeing":
      return event.fighter === captain ? "fleeing" : "foeFleeing";
    case "drink":
      return event.fighter === captain ? undefined : "foeDrinks";
    default:
      return undefined;
  }
}
