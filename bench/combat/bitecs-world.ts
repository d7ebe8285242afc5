import { addComponents, addEntity, createWorld, type World } from "bitecs";
import { numbersOf } from "./workload.ts";

type Column = Int8Array | Int16Array | Int32Array;

interface BitecsWorld {
  readonly world: World;
  readonly Stats: Record<"strength" | "dexterity" | "level" | "ac" | "hp" | "maxHp" | "deaths", Column>;
  readonly Gear: Record<"held" | "spare" | "reload" | "spareReload" | "swapTicks", Column>;
}

/** The world of both bitecs contestants. Each fighter has `Stats`, `Gear` and the contestant's own `components`. */
export function bitecsWorld(
  fighters: number,
  components: object[],
  startTurns: (id: number, tick: number) => void,
): BitecsWorld {
  const bytes = (): Int8Array => new Int8Array(fighters + 1);
  const words = (): Int16Array => new Int16Array(fighters + 1);
  const Stats = {
    strength: bytes(),
    dexterity: bytes(),
    level: bytes(),
    ac: bytes(),
    hp: words(),
    maxHp: words(),
    deaths: new Int32Array(fighters + 1),
  };
  const Gear = { held: bytes(), spare: bytes(), reload: words(), spareReload: words(), swapTicks: words() };
  const stores: Record<string, Column> = { ...Stats, ...Gear };
  const world = createWorld();
  for (let i = 0; i < fighters; i++) {
    const id = addEntity(world);
    addComponents(world, id, Stats, Gear, ...components);
    const { firstTurn, ...numbers } = numbersOf(id);
    for (const [field, value] of Object.entries(numbers)) stores[field][id] = value;
    Stats.maxHp[id] = numbers.hp;
    startTurns(id, firstTurn);
  }
  return { world, Stats, Gear };
}
