// What a prop does when it is struck: a keg explodes, a cannon fires, and a barrel or a lantern breaks.

import { distance, type Entity, type Point } from "keelson";
import { SIGNS } from "../../content/signs.ts";
import { REMAINS } from "../../content/tiles.ts";
import { hook, modifier } from "../hooks.ts";
import { movementPlugin } from "../movement.ts";
import type { DuelWorld } from "../world.ts";
import { type Danger, hazardsPlugin } from "./hazards.ts";
import { ashesOn, propsPlugin } from "./props.ts";
import { smokePlugin } from "./smoke.ts";

/** Long enough to finish a swing and still walk clear. `chained` is for a fuse that a blast or a ball lights. */
export const FUSE_TICKS = { keg: 120, cannon: 90, chained: 30 };

/** The length of a fuse that a fighter lights. */
export const fuseTicks = modifier<number>();
/** A lantern on this cell has broken. */
export const onLanternBroken = hook<[], Point>();
/** A keg's blast has reached this cell. */
export const onBlast = hook<[keg: Point], Point>();

export interface Explosions {
  /** Lights or breaks `prop`, if it is one. `by` is the fighter who struck it, or 0. */
  strike(prop: Entity, by: Entity, ticks?: number): void;
}

export function explosionsPlugin(world: DuelWorld): Explosions {
  const { deck } = world;
  const movement = world.use(movementPlugin);
  const hazards = world.use(hazardsPlugin);
  const props = world.use(propsPlugin);
  // The smoke's timer must come first, or a cloud that clears in this tick could be topped up and then lost.
  const smoke = world.use(smokePlugin);
  const fuse = world.timer("fuse", "resolve", goOff);
  const blast = hazards.define({ name: "blast", dice: [2, 4], text: "The blast catches", mark: SIGNS.blast });
  const ball = hazards.define({
    name: "cannon",
    dice: [2, 6],
    text: "The cannon ball strikes",
    mark: SIGNS.shot[1],
  });

  function strike(prop: Entity, by: Entity, ticks?: number): void {
    if (!props.idle(prop)) return;
    const [kind, at] = [props.kind(prop), movement.position(prop)];
    if (props.hasFuse(prop)) {
      const usual = ticks ?? FUSE_TICKS[kind === "keg" ? "keg" : "cannon"];
      props.markLit(prop);
      fuse.start(prop, by ? world.use(fuseTicks).apply(by, usual) : usual);
      world.emit({ type: "lit", prop: kind, fighter: by || null, ...at });
      return;
    }
    props.destroy(prop, ashesOn(deck));
    world.emit({ type: "broken", prop: kind, fighter: by || null, ...at });
    if (kind === "lantern") world.use(onLanternBroken).run(at);
  }

  function goOff(prop: Entity): void {
    const [at, area] = [movement.position(prop), props.area(prop)];
    const keg = props.kind(prop) === "keg";
    world.emit({ type: keg ? "blast" : "cannonade", ...at, to: (!keg && area.at(-1)) || at });
    props.destroy(prop, keg ? ashesOn(deck) : REMAINS.emptyCannon);
    for (const cell of area) {
      (keg ? blast : ball)(movement.occupant(cell));
      strike(props.at(cell), 0, FUSE_TICKS.chained);
      if (distance(at, cell) <= (keg ? 1 : 3) && !deck.map.at(cell).solid) smoke.add(cell);
      if (keg) world.use(onBlast).run(cell, at);
    }
  }

  /** Everything that one fuse will set off is marked at once, because the later fuses are short. */
  function dangersOf(first: Entity): Danger[] {
    const dangers: Danger[] = [];
    const chain = new Set([first]);
    for (const prop of chain) {
      const by = props.kind(prop) === "keg" ? "blast" : "cannon";
      for (const cell of props.area(prop)) {
        const next = props.at(cell);
        if (next && props.hasFuse(next)) chain.add(next);
        if (!deck.map.at(cell).solid) dangers.push({ ...cell, by, since: props.litSince(first) });
      }
    }
    return dangers;
  }

  hazards.addDangers(props.lit, dangersOf);
  return { strike };
}
