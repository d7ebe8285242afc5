// A large game, of which one level is awake, beside a game that has only that level.

import {
  addMinds,
  Combat,
  type CombatEvent,
  component,
  digCave,
  type Entity,
  type Level,
  Levels,
  MOVES,
  oneOf,
  plainData,
  type Random,
  type Rules,
  relation,
  type Tile,
  TileMap,
  type Weapon,
  World,
} from "keelson";
import { Recorder } from "../../engine/replay/recorder.ts";
import { encode } from "../../engine/saves/save-format.ts";
import { packRun, slotFormat } from "../../engine/saves/stored-run.ts";
import { type Benchmark, repeating } from "../harness/benchmark.ts";

export const LEVELS = 30;
const SIDE = 200;
/** With its weapon, each is two entities. */
const MONSTERS_PER_LEVEL = 250;

const TILES = { floor: {}, wall: { solid: true, opaque: true } } satisfies Record<string, Tile>;
const CLUB: Weapon = { name: "club", kind: "blade", die: 6, reach: 1, windUp: 10 };
const FIGHTER = {
  strength: 9,
  dexterity: 9,
  level: 1,
  armor: "none",
  shield: false,
  weapons: [CLUB],
} as const;

const Monster = component("monster", {
  kind: oneOf(["orc", "rat"]),
  title: plainData<string>(),
});

const Hates = relation("hates");

/** Monsters wander and fight, and the slain are replaced. The set-up is the number of levels. */
const RULES: Rules<number, string, { readonly world: World<CombatEvent, string> }> = {
  name: "levels",
  version: 1,
  commands: [],
  // Or the two worlds could have checksums at different intervals.
  checksumEveryTick: true,
  start(seed, count) {
    const world = new World<CombatEvent, string>(seed, 1_000_000);
    const dice = world.random("whims");
    const addMonster = ({ map, movement }: Level, dice: Random): void => {
      let cell = { x: 0, y: 0 };
      while (map.at(cell).solid || movement.occupant(cell))
        cell = { x: dice.roll(SIDE) - 1, y: dice.roll(SIDE) - 1 };
      // Only a few have plain data, as bosses and shopkeepers would.
      const title = dice.chance(5) ? `No. ${dice.roll(999)}` : undefined;
      const monster = world.spawn(Monster.with({ kind: dice.pick(["orc", "rat"] as const), title }));
      combat.enlist(monster, { ...FIGHTER, hp: 10 + dice.roll(20) });
      movement.place(monster, cell);
    };
    const slain = (monster: Entity): void => {
      world.despawn(monster);
      addMonster(levels.open("1"), dice);
    };
    const combat = new Combat(world, { slain });
    combat.gear.declare({ CLUB });
    const levels: Levels = new Levels<Tile, object>(world, {
      tiles: TILES,
      map: () => new TileMap<Tile>(SIDE, SIDE, TILES.wall),
      state: () => ({ explored: new Uint8Array(SIDE * SIDE) }),
      populate(level, dice) {
        digCave(level.map, dice, TILES.floor, TILES.wall);
        for (let i = 0; i < MONSTERS_PER_LEVEL; i++) addMonster(level, dice);
      },
      pace: () => 8,
    });
    const awake = world.liveQuery(Monster);
    addMinds(world, Monster, {
      every: 10,
      think(monster) {
        if (!world.targetOf(monster, Hates)) world.link(monster, Hates, dice.pick(awake()));
        if (!combat.attack(monster, world.targetOf(monster, Hates)))
          levels.open("1").movement.order(monster, dice.pick(MOVES));
      },
    });
    for (let depth = 1; depth <= count; depth++) {
      levels.open(String(depth));
      if (depth > 1) levels.sleep(String(depth));
    }
    return { world };
  },
};

/** Each piece of work is a recorded tick, or a tick and the text of an autosave. */
export function levelsCase(job: "tick" | "autosave", levels: number): Benchmark<{ saveBytes: number }> {
  const recorder = new Recorder(RULES, "bench", levels);
  const { world } = recorder;
  const autosave = (): string => {
    const run = packRun({ seed: "bench", setup: levels, blocks: world.snapshots.blocks() }, RULES.version);
    return encode(slotFormat("run", undefined), { run });
  };
  // Long enough for the awake level's ids to be scattered by deaths.
  for (let i = 0; i < 3000; i++) world.step();
  const work = (): unknown => {
    if (job === "tick") return recorder.step();
    world.step();
    return autosave();
  };
  return { ...repeating(job === "tick" ? 150 : 1, work), facts: () => ({ saveBytes: autosave().length }) };
}
