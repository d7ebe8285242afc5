import {
  addMinds,
  Combat,
  component,
  EntityRef,
  Levels,
  MOVES,
  oneOf,
  plainData,
  relation,
  TileMap,
  World,
} from "keelson";
import { FIGHTER, FLOOR, MACE, PISTOL, STAIRS, WALL } from "./worlds.ts";

export const Rat = component("tower rat", {
  kind: oneOf(["grey", "black"]),
  foe: EntityRef,
  notes: plainData(),
  gold: BigInt64Array,
  weight: Float32Array,
});
export const Inside = relation("tower inside", { cascade: true });

/**
 * A game with levels, in which a hero who carries a bag goes up and down by command, and rats fight and breed.
 * The fixture of snapshot format 2 was made from it, so it may gain things but must lose none.
 */
export const TOWER = {
  name: "tower",
  version: 1,
  commands: [...MOVES, "up", "down", "collapse"],
  start(seed) {
    const world = new World(seed, 5000);
    const combat = new Combat(world, { slain: (who) => world.despawn(who) });
    combat.gear.declare({ MACE, PISTOL });
    const rats = world.store(Rat);
    const dice = world.random("rats");
    const breed = ({ map, movement }) => {
      const cell = dice.pick(map.find((tile) => !tile.solid));
      if (movement.occupant(cell)) return;
      const values = {
        kind: dice.pick(["grey", "black"]),
        notes: [world.tick],
        gold: 1n << 40n,
        weight: 0.5,
      };
      const rat = world.spawn(Rat.with(values));
      combat.enlist(rat, { ...FIGHTER, hp: 4, weapons: [dice.pick([MACE, PISTOL])] });
      movement.place(rat, cell);
    };
    const birth = world.timer("birth", "resolve", (entity) => {
      breed(levels.of(entity));
      birth.start(entity, 40);
    });
    const levels = new Levels(world, {
      tiles: { FLOOR, STAIRS, WALL },
      map: (_, dice) => new TileMap(5 + dice.roll(3), 4, FLOOR),
      state: (_, { width, height }) => ({ visits: 0, trodden: new Uint8Array(width * height) }),
      populate(level, dice) {
        level.map.set({ x: dice.roll(4), y: 2 }, WALL);
        for (let i = 0; i < 3; i++) breed(level);
        birth.start(level.entity, 40);
      },
      pace: () => 4,
      stepped: (who, to) => levels.of(who).state.trodden[levels.of(who).map.index(to)]++,
    });
    addMinds(world, Rat, {
      every: 7,
      think(rat) {
        rats.foe[rat] ||= dice.pick(world.query(Rat));
        if (!combat.attack(rat, rats.foe[rat])) levels.of(rat).movement.order(rat, dice.pick(MOVES));
      },
    });
    const go = (depth) => {
      const [hero, name] = [world.named("hero"), String(depth)];
      const from = levels.of(hero);
      levels.wake(name).state.visits++;
      levels.move(hero, name, { x: 0, y: 0 });
      if (from && from.name !== name) levels.sleep(from.name);
    };
    world.schedule(() => {
      for (const command of [0, 1].flatMap((seat) => world.commandsFrom(seat))) {
        const { name, movement } = levels.of(world.named("hero"));
        if (command === "up" || command === "down")
          go(Math.max(1, Number(name) + (command === "up" ? -1 : 1)));
        else if (command !== "collapse") movement.order(world.named("hero"), command);
        else if (levels.get(String(Number(name) + 1))) levels.drop(String(Number(name) + 1));
      }
    });
    const [hero, bag, coin] = [world.spawn(), world.spawn(), world.spawn()];
    world.name(hero, "hero");
    world.link(bag, Inside, hero);
    world.link(coin, Inside, bag);
    go(1);
    return { world, levels, combat, rats, birth, go };
  },
};

/** Goes from level to level often. */
export function climber({ world }, dice) {
  if (dice.chance(4)) world.command(dice.pick(["up", "up", "down", "down", "down", "collapse"]));
  else if (dice.chance(10)) world.command(dice.pick(MOVES));
}
