import { distance, type Entity, type Point } from "keelson";
import type { Deck } from "../duel/deck.ts";
import type { Duel } from "../duel/duel.ts";
import type { Spot } from "../duel/parts/loot.ts";
import type { Chart, Fighter, Me, View } from "./bot.ts";

const NOTHING: readonly never[] = Object.freeze([]);

/** The deck's own methods trust their callers, and these do not. */
export function chartOf(deck: Deck): Chart {
  const { map } = deck;
  const open = (cell: Point): boolean => map.contains(cell) && !map.at(cell).solid;
  return {
    width: map.width,
    height: map.height,
    boat: deck.marked("exit").map(({ x, y }) => ({ x, y })),
    open,
    sees: (from, to) => map.contains(from) && map.contains(to) && deck.sees(from, to),
    way: (from, to) => (open(from) && open(to) ? deck.way(from, to, () => false) : undefined),
  };
}

/**
 * What `self` sees, `lag` ticks late. Call the result once before each tick. It hands out copies, so
 * nothing that a bot does to them reaches the duel.
 */
export function eyesOf(duel: Duel, self: Entity, lag: number): () => View {
  const { world, loot } = duel;
  const foesAt: (readonly Fighter[])[] = new Array(lag + 1).fill(NOTHING);
  const lootAt: (readonly Spot[])[] = new Array(lag + 1).fill(NOTHING);
  const unseen: { readonly at: number; readonly event: View["news"][number] }[] = [];
  let spots = { of: NOTHING as readonly Spot[], copy: NOTHING as readonly Spot[] };
  world.listen((event) => {
    const fought = event.type === "exchange" && (event.attacker === self || event.target === self);
    if (fought || (event.type === "notice" && event.foe === self))
      unseen.push({ at: world.tick + 1 + lag, event: { ...event } });
  });
  return () => {
    const { tick } = world;
    const me = mirror(duel, self);
    if (spots.of !== loot.spots())
      spots = { of: loot.spots(), copy: loot.spots().map((spot) => ({ ...spot })) };
    foesAt[tick % (lag + 1)] = foesInSight(duel, self, me);
    lootAt[tick % (lag + 1)] = spots.copy;
    let news: View["news"] = NOTHING;
    while (unseen.length > 0 && unseen[0].at <= tick) news = [...news, unseen.splice(0, 1)[0].event];
    const then = (tick + 1) % (lag + 1);
    return { tick, me, foes: foesAt[then], loot: lootAt[then], news };
  };
}

function foesInSight(duel: Duel, self: Entity, here: Point): readonly Fighter[] {
  const { roster, movement, deck } = duel;
  let foes: readonly Fighter[] = NOTHING;
  for (const other of roster.standing()) {
    if (!roster.foes(self, other) || !deck.sees(here, movement.position(other))) continue;
    const foe = look(duel, other);
    foes = foes.length === 0 ? [foe] : [...foes, foe].sort((a, b) => distance(here, a) - distance(here, b));
  }
  return foes;
}

function look(duel: Duel, id: Entity): Fighter {
  const { x, y } = duel.movement.position(id);
  const { hp, maxHp } = duel.combat.stats;
  const { name: weapon, reach } = duel.weapon(id);
  const stance = duel.stance(id);
  const cue = stance === "winding" ? duel.cue(id) : "none";
  return { id, x, y, hp: hp[id], maxHp: maxHp[id], weapon, reach, loaded: duel.loaded(id), stance, cue };
}

/** It runs on every tick of `sim`, so the fields are spelled out and not spread. */
function mirror(duel: Duel, id: Entity): Me {
  const { x, y, hp, maxHp, weapon, reach, loaded, stance, cue } = look(duel, id);
  const { gear } = duel.combat;
  const weapons: Me["weapons"][number][] = [];
  for (let slot = 0; gear.slot(id, slot); slot++) {
    const item = gear.slot(id, slot);
    weapons.push({ name: gear.weapon(item).name, loaded: gear.loaded(item) });
  }
  const ready = stance === "ready" && duel.combat.canAttack(id);
  return { id, x, y, hp, maxHp, weapon, reach, loaded, stance, cue, ready, weapons };
}
