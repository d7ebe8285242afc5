import { Barks, component, type Entity, oneOf, plainData, TICKS_PER_SECOND } from "keelson";
import { CAPTAINS, type Captain, findCaptain } from "../../content/captains.ts";
import { type Facts, TOPICS, type Topic } from "../../content/taunts/facts.ts";
import { HABITS, PLOYS } from "../../content/vocabulary.ts";
import { type Duel, duelPlugin } from "../duel.ts";
import { onDecided } from "../endings.ts";
import type { DuelEvent } from "../events.ts";
import type { DuelWorld } from "../world.ts";
import { weightOf } from "./repetition.ts";
import { topicOf } from "./topics.ts";

/** A remark that has had to wait longer than this would no longer make sense. */
const STALE_TICKS = TICKS_PER_SECOND;
const HIDING_TICKS = 6 * TICKS_PER_SECOND;
/** The silence that must follow a line before an urgent joke, and before any other. */
const PAUSE_TICKS = 2 * TICKS_PER_SECOND;
const IDLE_PAUSE_TICKS = 5 * TICKS_PER_SECOND;
const HEAVY_AC = 4;
/** A remark replaces a waiting one that is no more urgent, and an urgent one waits longer. Most topics have 0. */
const URGENCY: Readonly<Partial<Record<Topic, number>>> = {
  badlyHurt: 4,
  noticed: 3,
  ploy: 3,
  fleeing: 2,
  foeFleeing: 2,
  hit: 1,
  hurt: 1,
};
const urgency = (topic: Topic | "none"): number => (topic === "none" ? -1 : (URGENCY[topic] ?? 0));
/** These lines tell the player something of use, so they interrupt a joke, and the screen shows them differently. */
const isWarning = (topic: Topic): boolean => urgency(topic) >= 3;

/** Time to read a line during a fight: two seconds, and one more per twenty letters. */
export function readingTicks(text: string): number {
  return 2 * TICKS_PER_SECOND + 3 * text.length;
}

const Voice = component("voice", {
  captain: oneOf(Object.fromEntries(CAPTAINS.map((captain) => [captain.id, captain]))),
  rematch: Uint8Array,
  /** Kept until the tick's end, when the blow has done its damage. */
  topic: oneOf(["none", ...TOPICS]),
  habit: oneOf(HABITS),
  ploy: oneOf(PLOYS),
  /** A remark that is waiting for quiet, and since when. */
  waiting: plainData<Facts | null>(),
  cuedAt: Int32Array,
  /** When the last line will have been read, and whether it was a warning. */
  readAt: Int32Array,
  warned: Uint8Array,
  /** When a foe was last in sight. */
  seenAt: Int32Array,
  said: plainData<number[]>(),
  /** The lines that the player has heard in earlier duels, oldest first. */
  heard: plainData<number[]>(),
});

/** How a fighter's attacks have gone. */
const AttackRecord = component("luck", { hits: Int32Array, missesRunning: Int32Array });

/** A captain's earlier meetings with the player. Only the talk depends on it. */
export interface TalkHistory {
  readonly rematch?: boolean;
  /** The captain's lines that the player has heard, oldest first. */
  readonly heard?: readonly string[];
}

export function giveVoice({ world }: Duel, fighter: Entity, captain: string, past: TalkHistory): void {
  const { rematch = false, heard = [] } = past;
  const taunts = findCaptain(captain)?.taunts ?? [];
  // Nobody is hiding while the sides are still looking for each other.
  const seenAt = world.tick + HIDING_TICKS;
  world.add(fighter, Voice, {
    captain,
    rematch: Number(rematch),
    topic: "hello",
    waiting: null,
    seenAt,
    said: [],
    heard: heard.map((line) => taunts.findIndex(([, text]) => text === line)).filter((line) => line >= 0),
  });
}

/** The captain whom `fighter` speaks as, if any. */
export function captainOf({ world }: Duel, fighter: Entity): Captain | undefined {
  return world.has(fighter, Voice) ? world.store(Voice).captain.get(fighter) : undefined;
}

/** The trash talk of everyone with a voice. It has its own dice and only listens, so it changes no fight. */
export function talkPlugin(world: DuelWorld): void {
  const duel = world.use(duelPlugin);
  const { roster, combat, endings } = duel;
  const speakers = world.liveQuery(Voice);
  const voices = world.store(Voice);
  const { topic, waiting, cuedAt, readAt, warned, seenAt } = voices;
  const attacks = roster.giveEveryone(AttackRecord);
  const dice = world.random("talk");
  const nextRemark = world.timer("musing", "end", speak);
  world.onAdd(Voice, (speaker) => nextRemark.start(speaker, 0));

  world.listen((event) => {
    if (event.type === "attack") {
      const { attacker, hit } = event;
      attacks.hits[attacker] += Number(hit);
      attacks.missesRunning[attacker] = hit ? 0 : attacks.missesRunning[attacker] + 1;
    }
    for (const speaker of speakers()) {
      const heard = topicOf(duel, speaker, event);
      if (!heard || urgency(heard) < urgency(topic.get(speaker)) || hasWarnedOf(speaker, event)) continue;
      if (event.type === "notice") voices.habit.set(speaker, event.habit);
      if (event.type === "ploy") voices.ploy.set(speaker, event.ploy);
      topic.set(speaker, heard);
      nextRemark.start(speaker, 0);
    }
  });

  /** Each habit and ploy is spoken of once in a fight, so that warnings stay rare. The log repeats them. */
  function hasWarnedOf(speaker: Entity, event: DuelEvent): boolean {
    if (event.type !== "notice" && event.type !== "ploy") return false;
    const subject = event.type === "notice" ? event.habit : event.ploy;
    const { taunts } = voices.captain.get(speaker);
    return voices.said[speaker].some((line) => (taunts[line][0].habit ?? taunts[line][0].ploy) === subject);
  }

  function facts(speaker: Entity, on: Topic): Facts {
    const foe = duel.opponent(speaker);
    return {
      on,
      rematch: voices.rematch[speaker] === 1,
      firstBlood: attacks.hits.reduce((sum, hits) => sum + hits) === 1,
      streak: attacks.missesRunning[on === "missed" ? speaker : foe] >= 2,
      dying: duel.dying(speaker),
      foeDying: duel.dying(foe),
      heavyArmor: combat.armor.ac[foe] <= HEAVY_AC,
      by: endings.result?.outcome ?? null,
      habit: on === "noticed" ? voices.habit.get(speaker) : null,
      ploy: on === "ploy" ? voices.ploy.get(speaker) : null,
    };
  }

  function say(speaker: Entity, about: Facts): void {
    const barks = new Barks(voices.captain.get(speaker).taunts, dice);
    const weigh = (fit: number, line: number): number => weightOf(about.on, fit, line, voices.heard[speaker]);
    const text = barks.pick(about, voices.said[speaker], weigh);
    if (text === undefined) return;
    const warning = isWarning(about.on);
    readAt[speaker] = world.tick + readingTicks(text);
    warned[speaker] = Number(warning);
    world.emit({ type: "taunt", fighter: speaker, text, warning });
  }

  /** The first tick at which `speaker` may remark on a topic. */
  function quietUntil(speaker: Entity, on: Topic): number {
    if (on === "hello" || (isWarning(on) && !warned[speaker])) return 0;
    return readAt[speaker] + (isWarning(on) ? 0 : urgency(on) > 0 ? PAUSE_TICKS : IDLE_PAUSE_TICKS);
  }

  function lookForHiders(speaker: Entity): void {
    const { tick } = world;
    if (tick % TICKS_PER_SECOND === 0 && duel.sees(speaker, duel.opponent(speaker))) seenAt[speaker] = tick;
    if (tick - seenAt[speaker] < HIDING_TICKS) return;
    seenAt[speaker] = tick;
    if (topic.get(speaker) === "none") topic.set(speaker, "foeHiding");
  }

  function sayOrHold(speaker: Entity): void {
    const { tick } = world;
    let remark = waiting[speaker];
    if (remark && tick - cuedAt[speaker] > STALE_TICKS * (urgency(remark.on) > 0 ? 3 : 1)) remark = null;
    const on = topic.get(speaker);
    if (on !== "none") {
      topic.set(speaker, "none");
      if (!remark || urgency(on) >= urgency(remark.on)) {
        remark = facts(speaker, on);
        cuedAt[speaker] = tick;
      }
    }
    waiting[speaker] = remark && tick < quietUntil(speaker, remark.on) ? remark : null;
    if (remark && !waiting[speaker]) say(speaker, remark);
  }

  function speak(speaker: Entity): void {
    if (endings.result || !roster.stands(speaker)) return;
    lookForHiders(speaker);
    sayOrHold(speaker);
    const nextLook = TICKS_PER_SECOND - (world.tick % TICKS_PER_SECOND);
    const held = waiting[speaker];
    nextRemark.start(
      speaker,
      held ? Math.min(nextLook, quietUntil(speaker, held.on) - world.tick) : nextLook,
    );
  }

  world.use(onDecided).add(({ winner }) => {
    for (const speaker of speakers())
      say(speaker, facts(speaker, endings.won(speaker) ? "won" : winner === null ? "draw" : "lost"));
  });
}
