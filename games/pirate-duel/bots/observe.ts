import { distance, type Entity, type Point } from "keelson";
import { SAILORS } from "../content/sailors.ts";
import { goalOf } from "../rules/crew/goals.ts";
import { volleysPlugin } from "../rules/crew/volleys.ts";
import type { Deck } from "../rules/deck.ts";
import type { Duel } from "../rules/duel.ts";
import { footworkPlugin } from "../rules/footwork.ts";
import { type Danger, hazardsPlugin } from "../rules/hazards/hazards.ts";
import { propsPlugin } from "../rules/hazards/props.ts";
import { type LootSpot, lootPlugin } from "../rules/loot.ts";
import { type Tally, tellOf } from "../rules/mind/tells.ts";
import type { Foe, Me, Terrain, View } from "./bot.ts";

const NOTHING: readonly never[] = Object.freeze([]);

/** The deck as a bot sees it. Unlike the deck's own methods, these check their arguments. */
export function terrainOf(deck: Deck): Terrain {
  const { map } = deck;
  return {
    width: map.width,
    height: map.height,
    boat: deck.marked("exit").map(({ x, y }) => ({ x, y })),
    open: (cell) => deck.open(cell),
    brink: (cell) => deck.brink(cell),
    sees: (from, to) => map.contains(from) && map.contains(to) && deck.sees(from, to),
    way: (from, to) => (deck.open(from) && deck.open(to) ? deck.way(from, to, () => false) : undefined),
  };
}

type Observation = { -readonly [Part in "foes" | "loot" | "props" | "dangers" | "marks"]: View[Part] };

/**
 * What `self` sees, `lag` ticks late. Call the result once before each tick, and it gives a view on every
 * `period`th. It hands out copies, so nothing that a bot does to them reaches the duel. Its news comes
 * from `confirmed`.
 */
export function observe(
  duel: Duel,
  self: Entity,
  lag: number,
  period: number,
  confirmed = duel,
): () => View | undefined {
  const { world, movement } = duel;
  const [loot, props, hazards] = [world.use(lootPlugin), world.use(propsPlugin), world.use(hazardsPlugin)];
  const volleys = world.use(volleysPlugin);
  const observations = Array.from(
    { length: lag + 1 },
    (): Observation => ({ foes: NOTHING, loot: NOTHING, props: NOTHING, dangers: NOTHING, marks: NOTHING }),
  );
  const unseen: { readonly at: number; readonly event: View["news"][number] }[] = [];
  const copyLoot = copier((spot: LootSpot) => ({ ...spot }));
  const copyProps = copier((id: Entity) => ({ id, kind: props.kind(id), ...movement.position(id) }));
  const copyDangers = copier((danger: Danger) => ({ ...danger }));
  confirmed.world.listen((event) => {
    const fought = event.type === "exchange" && (event.attacker === self || event.target === self);
    if (fought || (event.type === "notice" && event.foe === self))
      unseen.push({ at: confirmed.world.tick + 1 + lag, event: { ...event } });
  });
  return () => {
    const { tick } = world;
    if ((tick + lag) % period === 0) {
      const now = observations[tick % (lag + 1)];
      now.foes = foesInSight(duel, self, movement.position(self));
      now.loot = copyLoot(loot.spots());
      now.props = copyProps(props.all());
      now.dangers = copyDangers(hazards.dangers());
      now.marks = volleys.marks();
    }
    if (tick % period !== 0) return undefined;
    const me = viewOfSelf(duel, self);
    let news: View["news"] = NOTHING;
    while (unseen.length > 0 && unseen[0].at <= tick) news = [...news, unseen.splice(0, 1)[0].event];
    const { foes, loot: items, props: things, dangers, marks } = observations[(tick + 1) % (lag + 1)];
    return { tick, me, foes, loot: items, props: things, dangers, marks, goal: goalOf(duel, self), news };
  };
}

/** Copies a list afresh only when it is another list. */
function copier<T, Copy>(copy: (item: T) => Copy): (list: readonly T[]) => readonly Copy[] {
  let of: readonly T[] = NOTHING;
  let copies: readonly Copy[] = NOTHING;
  return (list) => {
    if (list !== of) [of, copies] = [list, list.map(copy)];
    return copies;
  };
}

function foesInSight(duel: Duel, self: Entity, here: Point): readonly Foe[] {
  let foes: Foe[] | undefined;
  for (const other of duel.roster.standing()) {
    if (!duel.roster.foes(self, other) || !duel.sees(self, other)) continue;
    const foe = look(duel, other, self);
    // Most ticks have one foe or none, and an array that has had to grow costs far more.
    if (!foes) {
      foes = [foe];
      continue;
    }
    let place = foes.length;
    for (; place > 0 && distance(here, foes[place - 1]) > distance(here, foe); place--)
      foes[place] = foes[place - 1];
    foes[place] = foe;
  }
  return foes ?? NOTHING;
}

const copyTally = ({ tell, straight, sly }: Tally): Tally => ({ tell, straight, sly });

function look(duel: Duel, id: Entity, self: Entity): Foe {
  const { x, y } = duel.movement.position(id);
  const { hp, maxHp } = duel.combat.stats;
  const { name: weapon, reach } = duel.weapon(id);
  const stance = duel.shownStance(id, self);
  const cue = stance === "winding" ? duel.cue(id) : "none";
  const kind = duel.roster.kind(id);
  const atMe = duel.moves.target(id) === self;
  const shown = tellOf(duel, id);
  return {
    id,
    x,
    y,
    hp: hp[id],
    maxHp: maxHp[id],
    weapon,
    reach,
    loaded: duel.loaded(id),
    stance,
    cue,
    ready: stance === "ready" && duel.combat.canAttack(id),
    down: duel.guard.down(id),
    tumbles: Math.floor(duel.world.use(footworkPlugin).tumbles(id)),
    name: duel.roster.pirate(id).name,
    kind: kind && (SAILORS[kind].like ?? kind),
    atMe,
    tell: shown?.tell,
    tallies: shown ? shown.tallies.map(copyTally) : NOTHING,
  };
}

/** It runs on every tick of `sim`, so the fields are spelled out and not spread. */
function viewOfSelf(duel: Duel, id: Entity): Me {
  const { x, y, hp, maxHp, weapon, reach, loaded, stance, cue, ready, down, tumbles } = look(duel, id, id);
  const { gear } = duel.combat;
  let count = 1;
  while (gear.slot(id, count)) count++;
  const weapons = new Array<Me["weapons"][number]>(count);
  for (let slot = 0; slot < count; slot++) {
    const item = gear.slot(id, slot);
    weapons[slot] = { name: gear.weapon(item).name, loaded: gear.loaded(item) };
  }
  const dexterity = duel.combat.stats.dexterity[id];
  return {
    id,
    x,
    y,
    hp,
    maxHp,
    weapon,
    reach,
    loaded,
    stance,
    cue,
    down,
    tumbles,
    dexterity,
    footwork: duel.world.use(footworkPlugin).tumbles(id),
    ready,
    weapons,
  };
}
