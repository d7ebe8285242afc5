// The ground that a rolled attack wins. A blade that misses drives the target back, or knocks down one who has
// no room to give. A shot, hit or miss, puts the target on the deck.

import type { Entity } from "keelson";
import { duelWeaponOf } from "../../content/weapons.ts";
import { type Duel, duelPlugin } from "../duel.ts";
import type { DuelWorld } from "../world.ts";
import { knockDown, type Pushed, pushAndFollow } from "./push.ts";

/** An attack that is rolled in this tick, and how its target stood before it. */
interface Rolled {
  readonly attacker: Entity;
  readonly target: Entity;
  readonly offBalance: boolean;
  readonly down: boolean;
  hit: boolean;
}

export function groundPlugin(world: DuelWorld): { beforeRoll(attacker: Entity, target: Entity): void } {
  const duel = world.use(duelPlugin);
  const rolled: Rolled[] = [];
  world.listen((event) => {
    if (event.type === "attack") rolled[rolled.length - 1].hit = event.hit;
  });
  // Nobody moves until all of the tick's attacks are rolled, so that neither seat has an edge.
  world.schedule("resolve", function ground() {
    if (rolled.length === 0) return;
    const attacks = rolled.splice(0);
    for (const attack of attacks)
      if (!attacks.some(({ attacker }) => attacker === attack.target)) takeGround(duel, attack);
  });
  return {
    beforeRoll(attacker, target) {
      const [offBalance, down] = [duel.offBalance(target), duel.guard.down(target)];
      rolled.push({ attacker, target, offBalance, down, hit: false });
    },
  };
}

function takeGround(duel: Duel, { attacker, target, offBalance, down, hit }: Rolled): void {
  if (!duel.roster.stands(attacker) || !duel.roster.stands(target)) return;
  const { kind, trips, throws = 0 } = duelWeaponOf(duel.weapon(attacker));
  if (kind === "gun") {
    if (driveBack(duel, attacker, target, throws) !== "overboard") knockDown(duel, target);
    // A target who is in the middle of a move of their own holds their ground against a blade.
  } else if (!hit && duel.free(target)) {
    const falls = (trips && offBalance) || driveBack(duel, attacker, target, 1) === "pinned";
    // One who was already down is not knocked down again, or misses could keep them down for ever.
    if (falls && !down) knockDown(duel, target);
  }
}

function driveBack(duel: Duel, attacker: Entity, target: Entity, cells: number): Pushed {
  let pushed: Pushed = "moved";
  for (let cell = 0; cell < cells && pushed === "moved" && duel.roster.stands(target); cell++) {
    pushed = pushAndFollow(duel, attacker, target);
    if (pushed === "moved" && cell === 0) duel.world.emit({ type: "driven", fighter: target });
  }
  return pushed;
}
