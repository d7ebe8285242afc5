import { Barks, type Entity, TICKS_PER_SECOND } from "keelson";
import { CREW_TALK, type CrewTopic } from "../../content/taunts/crew.ts";
import { duelPlugin } from "../duel.ts";
import type { DuelEvent } from "../events.ts";
import type { DuelWorld } from "../world.ts";

const PAUSE_TICKS = 7 * TICKS_PER_SECOND;

/** The remarks of a crew. It has its own dice and only listens, so it changes no fight. */
export function crewTalkPlugin(world: DuelWorld): void {
  const { roster } = world.use(duelPlugin);
  const dice = world.random("crew talk");
  const barks = new Barks(CREW_TALK, dice);
  const state = world.state<{ quietUntil: number; said: number[] }>("crew talk", { quietUntil: 0, said: [] });
  const anyone = (): Entity => roster.standing().find((fighter) => roster.isCrew(fighter)) ?? 0;

  function remarkOn(event: DuelEvent): readonly [speaker: Entity, topic: CrewTopic] | undefined {
    if (event.type === "windup" && state.said.length === 0) return [event.attacker, "volley"];
    if (event.type === "attack" && event.hit && roster.isCrew(event.attacker) && roster.isCrew(event.target))
      return dice.chance(50) ? [event.target, "hitByFriend"] : [event.attacker, "hitFriend"];
    if (event.type === "traded") return [event.sailor, "traded"];
    if (event.type === "beaten" && event.cause && roster.isCrew(event.fighter))
      return [anyone(), "friendLost"];
    if (event.type === "goal" && event.stage === "worked") return [anyone(), "goal"];
    return event.type === "yielding" ? [event.fighter, "yields"] : undefined;
  }

  world.listen((event) => {
    const remark = world.tick >= state.quietUntil || event.type === "yielding" ? remarkOn(event) : undefined;
    if (!remark || !roster.stands(remark[0]) || !roster.isCrew(remark[0])) return;
    const text = barks.pick({ on: remark[1] }, state.said);
    if (text === undefined) return;
    state.quietUntil = world.tick + PAUSE_TICKS;
    world.emit({ type: "taunt", fighter: remark[0], text, warning: false });
  });
}
