import { component, type Entity, type Move, oneOf } from "keelson";
import { type ActionCommand, type Command, isAction, WIELD } from "./commands.ts";
import { duelPlugin } from "./duel.ts";
import type { Refusal } from "./events.ts";
import { interrupt } from "./fencing/push.ts";
import { START_MOVE } from "./fencing/start-move.ts";
import { targetChoices, targetOf } from "./fencing/targets.ts";
import { footworkPlugin } from "./footwork.ts";
import { explosionsPlugin } from "./hazards/explosions.ts";
import { propsPlugin } from "./hazards/props.ts";
import { hook } from "./hooks.ts";
import { lootPlugin } from "./loot.ts";
import type { DuelWorld } from "./world.ts";

/** A move asked for this much too early still happens, as soon as it can. */
const GRACE_TICKS = 12;

const BUFFERED = ["attack", "parry", "feint", "shove"] as const;

const BufferedAction = component("bufferedAction", { deed: oneOf(BUFFERED), until: Int32Array });

/** A fighter has been told to walk. */
export const onWalkOrdered = hook();

export type Obey = (fighter: Entity, command: Command) => void;

/** Carries out the seats' commands. It returns the function that does so, through which the minds obey the same rules. */
export function ordersPlugin(world: DuelWorld): Obey {
  const duel = world.use(duelPlugin);
  const loot = world.use(lootPlugin);
  const footwork = world.use(footworkPlugin);
  const props = world.use(propsPlugin);
  const { deck, roster, combat, movement, guard, moves, endings } = duel;
  const { gear } = combat;
  const buffered = roster.giveEveryone(BufferedAction);
  const able = (fighter: Entity): boolean => roster.stands(fighter) && !endings.surrender.running(fighter);
  const refuse = (fighter: Entity, why: Refusal): void => world.emit({ type: "refused", fighter, why });

  world.schedule(function orders() {
    for (const fighter of roster.seated())
      for (const command of world.commandsFrom(roster.seats[fighter])) obey(fighter, command);
  });
  const retry = world.timer("retry", "update", (fighter) => able(fighter) && attempt(fighter, true));

  function obey(fighter: Entity, command: Command): void {
    if (!able(fighter)) return;
    if (typeof command !== "string") {
      const { fighter: wanted } = command;
      roster.chosenTarget[fighter] = roster.stands(wanted) || props.all().includes(wanted) ? wanted : 0;
    } else if (command === "target") {
      nextTarget(fighter);
    } else {
      if (command !== "halt") retry.cancel(fighter);
      if (isAction(command)) act(fighter, command);
      else walk(fighter, command);
    }
  }

  function walk(fighter: Entity, move: Move): void {
    if (move !== "halt") world.use(onWalkOrdered).run(fighter);
    movement.order(fighter, move);
    footwork.order(fighter, move);
  }

  function act(fighter: Entity, action: Exclude<ActionCommand, "target">): void {
    movement.interrupt(fighter);
    if (action === "attack" || action === "parry" || action === "feint" || action === "shove") {
      buffered.deed.set(fighter, action);
      buffered.until[fighter] = world.tick + GRACE_TICKS + (action === "attack" ? followUpTicks(fighter) : 0);
      attempt(fighter, false);
    } else if (action === "swap") swapToNext(fighter);
    else if (action === "take") take(fighter);
    else if (action === "flee") flee(fighter);
    else if (action === "surrender") surrender(fighter);
    else swap(fighter, gear.slot(fighter, WIELD.indexOf(action)));
  }

  /** An attack asked for during a parry, feint or shove waits for the opening that it may win. */
  function followUpTicks(fighter: Entity): number {
    return guard.posture(fighter) === "parrying"
      ? guard.left(fighter)
      : moves.feintOrShove.remaining(fighter);
  }

  function attempt(fighter: Entity, again: boolean): void {
    const action = buffered.deed.get(fighter);
    const result = START_MOVE[action](duel, fighter);
    // Do not report a retried parry as too late, since it was asked for in time.
    if (result === "done" || (again && result === "too late")) return;
    if (result !== "not yet") refuse(fighter, result);
    else if (world.tick < buffered.until[fighter]) retry.start(fighter, 1);
    else if (action === "parry" && duel.stance(fighter) === "winding") refuse(fighter, "mid-swing");
  }

  function nextTarget(fighter: Entity): void {
    const [choices, now] = [targetChoices(duel, fighter), targetOf(duel, fighter)];
    const next = choices[(choices.indexOf(now) + 1) % choices.length];
    if (next && next !== now) roster.chosenTarget[fighter] = next;
    else refuse(fighter, "one target");
  }

  function swapToNext(fighter: Entity): void {
    const carried = gear.carried(fighter);
    const from = carried.indexOf(gear.wanted(fighter) || gear.held(fighter));
    if (carried.length < 2) refuse(fighter, "one weapon");
    else swap(fighter, carried[(from + 1) % carried.length]);
  }

  /** It is refused during a feint, which needs the blade until it ends. */
  function swap(fighter: Entity, item: Entity): void {
    if (!item) return;
    if (moves.feinting(fighter)) refuse(fighter, "mid-swing");
    else gear.swap(fighter, item);
  }

  /** Picks up what is underfoot, or else lights the keg or cannon at hand. */
  function take(fighter: Entity): void {
    const lying = loot.at(movement.position(fighter));
    const prop = props.beside(movement.position(fighter));
    // Rum that would heal nothing is passed over for a fuse.
    const item = prop && loot.isRum(lying) && duel.health(fighter) === 100 ? 0 : lying;
    if (!item && !prop) refuse(fighter, "nothing here");
    else if (loot.isRum(item)) loot.drink(fighter, item);
    else if (!duel.free(fighter)) return;
    else if (item) loot.take(fighter, item);
    else world.use(explosionsPlugin).strike(prop, fighter);
  }

  function flee(fighter: Entity): void {
    if (deck.map.at(movement.position(fighter)).role !== "exit") refuse(fighter, "no exit");
    else if (duel.free(fighter)) endings.flee(fighter);
  }

  function surrender(fighter: Entity): void {
    interrupt(duel, fighter);
    endings.yield(fighter);
  }

  return obey;
}
