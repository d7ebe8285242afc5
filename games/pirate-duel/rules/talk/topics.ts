import type { Entity } from "keelson";
import type { Topic } from "../../content/taunts/facts.ts";
import type { Duel } from "../duel.ts";
import type { DuelEvent, Exchange } from "../events.ts";

/** The topic that an event gives `speaker`, if any. Blows between other fighters give none. */
export function topicOf({ roster, combat }: Duel, speaker: Entity, event: DuelEvent): Topic | undefined {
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
    case "exchange":
      return feintOrShoveTopic(speaker, event);
    case "notice":
      return event.fighter === speaker ? "noticed" : undefined;
    case "ploy":
      return event.fighter === speaker ? "ploy" : undefined;
    case "badlyHurt":
      return event.fighter === speaker ? "badlyHurt" : undefined;
    case "fleeing":
      if (event.fighter === speaker) return "fleeing";
      return roster.foes(speaker, event.fighter) ? "foeFleeing" : undefined;
    case "drink":
      return roster.foes(speaker, event.fighter) ? "foeDrinks" : undefined;
    default:
      return undefined;
  }
}

function feintOrShoveTopic(speaker: Entity, { attacker, target, move, loser }: Exchange): Topic | undefined {
  if (move !== "feint" && move !== "shove") return undefined;
  if (loser === attacker) return target === speaker ? "foeOverreached" : undefined;
  if (attacker === speaker) return move === "feint" ? "feinted" : "shoved";
  if (target === speaker) return move === "feint" ? "foeFeinted" : "foeShoved";
  return undefined;
}
