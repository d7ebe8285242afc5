import { component, World } from "keelson";
import { type Store, Vampire } from "./vampire.ts";

export interface Status {
  readonly name: string;
  readonly level: number;
  readonly points: number;
}

/** A fight that has been saved. It is also what `--json` prints. */
export interface FightReport {
  readonly seed: string;
  /** Each fighter's status before the fight, with their die and total. */
  readonly fighters: readonly (Status & { readonly die: number; readonly total: number })[];
  /** The winner's status after the fight, or null for a tie. */
  readonly winner: Status | null;
  readonly earned: number;
}

// A level can be far too large for 32 bits.
const Contender = component("contender", {
  level: Float64Array,
  die: Uint8Array,
  total: Float64Array,
  award: Float64Array,
});

export function statusOf({ name, level, points }: Vampire): Status {
  return { name, level, points };
}

/** Loads two vampires, lets them fight, and saves them. `dice` overrides the two rolls. */
export async function fight(
  store: Store,
  names: readonly string[],
  seed: string,
  dice?: readonly number[],
): Promise<FightReport> {
  const vampires = await Promise.all(names.map((name) => Vampire.load(store, name)));
  const world = new World(seed, 2);
  const { level, die, total, award } = world.store(Contender);
  const entities = vampires.map((vampire) => {
    const entity = world.spawn();
    world.add(entity, Contender, { level: vampire.level });
    return entity;
  });

  world.schedule(() => {
    const [a, b] = world.query(Contender);
    for (const [seat, entity] of [a, b].entries()) {
      die[entity] = dice?.[seat] ?? world.random("fight").roll(6);
      total[entity] = die[entity] + level[entity];
    }
    if (total[a] > total[b]) award[a] = level[b];
    if (total[b] > total[a]) award[b] = level[a];
  });
  world.step();

  const fighters = entities.map((entity, seat) => ({
    ...statusOf(vampires[seat]),
    die: die[entity],
    total: total[entity],
  }));
  const earned = award[entities[0]] + award[entities[1]];
  const winner = vampires.find((_, seat) => award[entities[seat]] > 0);
  winner?.earn(earned);
  // Save the winner last, so a fight that fails part-way has awarded nothing.
  for (const vampire of vampires) if (vampire !== winner) await vampire.save();
  await winner?.save();
  return { seed, fighters, winner: winner ? statusOf(winner) : null, earned };
}
