import { Barks, component, type Entity, oneOf, plainData, type System, TICKS_PER_SECOND } from "keelson";
import { CAPTAINS, type Captain } from "../../content/captains.ts";
import type { Duel } from "../duel.ts";
import type { DuelEvent } from "../protocol.ts";
import { type Facts, TOPICS, type Topic } from "./facts.ts";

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

const Voice = component("voice", {
  captain: oneOf(Object.fromEntries(CAPTAINS.map((captain) => [captain.id, captain]))),
  rematch: Uint8Array,
  /** Kept until the tick's end, when the blow has done its damage. */
  topic: oneOf(["none", ...TOPICS]),
  /** A remark that is waiting for quiet, and since when. */
  waiting: plainData<Facts | null>(),
  cuedAt: Int32Array,
  quietUntil: Int32Array,
  /** When a foe was last in sight. */
  seenAt: Int32Array,
  said: plainData<number[]>(),
});

/** How a fighter's attacks have gone. */
export const Luck = component("luck", { hits: Int32Array, missesRunning: Int32Array });

export function giveVoice({ world }: Duel, fighter: Entity, captain: string, rematch: boolean): void {
  // Nobody is hiding while the sides are still looking for each other.
  const seenAt = world.tick + HIDING_TICKS;
  world.add(fighter, Voice, {
    captain,
    rematch: Number(rematch),
    topic: "hello",
    waiting: null,
    seenAt,
    said: [],
  });
}

/** The captain whom `fighter` speaks as, if any. */
export function captainOf({ world }: Duel, fighter: Entity): Captain | undefined {
  return world.has(fighter, Voice) ? world.store(Voice).captain.get(fighter) : undefined;
}

/** The trash talk of everyone with a voice. It has its own dice and only listens, so it changes no fight. */
export function talking(duel: Duel): System {
  const { world, roster, combat, endings } = duel;
  const speakers = world.liveQuery(Voice);
  const voices = world.store(Voice);
  const { topic, waiting, cuedAt, quietUntil, seenAt } = voices;
  const luck = world.store(Luck);
  const dice = world.random("talk");
  const musing = world.timer("musing");
  world.onAdd(Voice, (speaker) => musing.start(speaker, 0));

  world.listen((event) => {
    if (event.type === "attack") {
      const { attacker, hit } = event;
      luck.hits[attacker] += Number(hit);
      luck.missesRunning[attacker] = hit ? 0 : luck.missesRunning[attacker] + 1;
    }
    for (const speaker of speakers()) {
      const heard = topicOf(duel, speaker, event);
      if (!heard) continue;
      topic.set(speaker, heard);
      musing.start(speaker, 0);
    }
  });

  function facts(speaker: Entity, on: Topic): Facts {
    const foe = duel.opponent(speaker);
    return {
      on,
      rematch: voices.rematch[speaker] === 1,
      firstBlood: luck.hits.reduce((sum, hits) => sum + hits) === 1,
      streak: luck.missesRunning[on === "missed" ? speaker : foe] >= 2,
      dying: duel.dying(speaker),
      foeDying: duel.dying(foe),
      heavyArmor: combat.armor.ac[foe] <= HEAVY_AC,
      by: endings.result?.outcome ?? null,
    };
  }

  function say(speaker: Entity, about: Facts): void {
    const text = new Barks(voices.captain.get(speaker).taunts, dice).pick(about, voices.said[speaker]);
    if (text === undefined) return;
    quietUntil[speaker] = world.tick + readingTicks(text) + BREATH_TICKS;
    world.emit({ type: "taunt", fighter: speaker, text });
  }

  function lookForHiders(speaker: Entity): void {
    const { tick } = world;
    if (tick % TICKS_PER_SECOND === 0 && duel.sees(speaker, duel.opponent(speaker))) seenAt[speaker] = tick;
    if (tick - seenAt[speaker] < HIDING_TICKS) return;
    seenAt[speaker] = tick;
    if (topic.get(speaker) === "none") topic.set(speaker, "foeHiding");
  }

  function chatter(speaker: Entity): void {
    const { tick } = world;
    let remark = waiting[speaker];
    if (remark && tick - cuedAt[speaker] > STALE_TICKS * (PRESSING.includes(remark.on) ? 3 : 1))
      remark = null;
    const on = topic.get(speaker);
    if (on !== "none") {
      topic.set(speaker, "none");
      if (!remark || PRESSING.includes(on) || !PRESSING.includes(remark.on)) {
        remark = facts(speaker, on);
        cuedAt[speaker] = tick;
      }
    }
    waiting[speaker] = tick < quietUntil[speaker] ? remark : null;
    if (remark && !waiting[speaker]) say(speaker, remark);
  }

  const muse = musing.system((speaker) => {
    if (endings.result || !roster.stands(speaker)) return;
    lookForHiders(speaker);
    chatter(speaker);
    const nextLook = TICKS_PER_SECOND - (world.tick % TICKS_PER_SECOND);
    musing.start(speaker, waiting[speaker] ? Math.min(nextLook, quietUntil[speaker] - world.tick) : nextLook);
  });

  return () => {
    muse();
    const { result } = endings;
    if (!result) return;
    for (const speaker of speakers())
      say(speaker, facts(speaker, endings.won(speaker) ? "won" : result.winner === null ? "draw" : "lost"));
  };
}

/** What `speaker` makes of an event. Blows between others pass without remark. */
function topicOf({ roster, combat }: Duel, speaker: Entity, event: DuelEvent): Topic | undefined {
  switch (event.type) {
    case "attack":
    case "foiled": {
      const mine = event.attacker === speaker;
      if (!mine && combat.target(event.attacker) !== speaker) return undefined;
      if (event.type === "attack" && event.hit) return mine ? "hit" : "hurt";
      if (event.kind === "gun") return mine ? "empty" : "foeEmpty";
      if (event.type === "attack") return mine ? "missed" : "foeMissed";
      if (event.by !== "parry") return undefined;
      return mine ? "foeParried" : "parried";
    }
    case "fleeing":
      if (event.fighter === speaker) return "fleeing";
      return roster.foes(speaker, event.fighter) ? "foeFleeing" : undefined;
    case "drink":
      return roster.foes(speaker, event.fighter) ? "foeDrinks" : undefined;
    default:
      return undefined;
  }
}
