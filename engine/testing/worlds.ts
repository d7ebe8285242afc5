import { Combat, component, EntityRef, Movement, oneOf, plainData, TileMap, World } from "keelson";

export const FLOOR = { glyph: "." };
export const STAIRS = { glyph: ">" };
export const WALL = { glyph: "#", solid: true, opaque: true };
export const MACE = { name: "mace", kind: "blade", die: 6, reach: 1, windUp: 10 };
export const PISTOL = { name: "pistol", kind: "gun", die: 12, reach: 9, windUp: 20, reloadRounds: 10 };
export const FIGHTER = {
  strength: 10,
  dexterity: 10,
  hp: 30,
  level: 1,
  armor: "none",
  shield: false,
  weapons: [MACE],
};

export function advance(world, ticks) {
  for (let i = 0; i < ticks; i++) world.step();
}

/** A world with nothing but combat. `log` has its events and the referee's calls, each with its tick. */
export function arena({ capacity = 20, rules, referee, seed = "arena" } = {}) {
  const world = new World(seed, capacity);
  const log = [];
  const note = (type) => (target, by) => log.push({ type, target, by, tick: world.tick });
  const combat = new Combat(world, { wounded: note("wounded"), slain: note("slain"), ...referee }, rules);
  world.listen((event) => log.push({ ...event, tick: world.tick }));
  world.schedule(combat.gear.system, combat.system);
  const enlist = (traits) => {
    const fighter = world.spawn();
    combat.enlist(fighter, { ...FIGHTER, ...traits });
    return fighter;
  };
  const events = (type) => log.filter((event) => event.type === type);
  return { world, combat, gear: combat.gear, hp: combat.stats.hp, enlist, events };
}

const CLUBS = [1, 2, 3, 4].map((die) => ({ ...MACE, die }));

export const BEASTS = { rat: { bite: 1 }, bat: { bite: 2 } };
export const BEAST_FIELDS = {
  kind: oneOf(BEASTS),
  prey: EntityRef,
  name: plainData(),
  weight: Float32Array,
  gold: BigInt64Array,
};

/**
 * A busy world with a piece of every kind of state, made only of the engine's parts.
 * The fixture of snapshot format 1 was made from it, so it may gain things but must lose none.
 */
export function menagerie(
  seed = "menagerie",
  { Beast = component("beast", BEAST_FIELDS), capacity = 12 } = {},
) {
  const world = new World(seed, capacity);
  const map = TileMap.parse("......\n..#...\n......", { ".": FLOOR, "#": WALL, ">": STAIRS });
  const movement = new Movement(world, map, { pace: () => 3 });
  const combat = new Combat(world, { slain: (beast) => world.despawn(beast) });
  combat.gear.declare({ PISTOL, ...CLUBS });
  const beasts = world.store(Beast);
  const whim = world.timer("whim");
  const tally = world.state("tally", { born: 0, trodden: new Uint8Array(18) });
  const log = [];
  world.listen((event) => log.push(JSON.stringify([world.tick, event])));

  const breed = () => {
    const dice = world.random("births");
    const cell = dice.pick(map.find((tile) => !tile.solid));
    if (movement.occupant(cell) || world.entities().length > capacity - 3) return;
    const beast = world.spawn();
    const born = ++tally.born;
    const kind = dice.pick(["rat", "bat"]);
    world.add(beast, Beast, { kind, name: `No. ${born}`, weight: born / 4, gold: BigInt(born) << 40n });
    combat.enlist(beast, {
      ...FIGHTER,
      hp: 5,
      weapons: dice.shuffle([PISTOL, CLUBS[dice.roll(4) - 1]]),
    });
    movement.place(beast, cell);
    whim.start(beast, 5);
  };
  const act = whim.system((beast) => {
    const dice = world.random("whims");
    whim.start(beast, dice.chance(3) ? 1100 : 5 * dice.roll(2));
    beasts.prey[beast] ||= dice.pick(world.query(Beast));
    if (dice.chance(10)) combat.gear.swap(beast, dice.pick(combat.gear.carried(beast)));
    else if (!combat.attack(beast, beasts.prey[beast]))
      movement.order(beast, dice.pick(["run e", "hold sw", "step n"]));
    const cell = movement.position(beast);
    tally.trodden[map.index(cell)]++;
    const dug = { x: dice.roll(6) - 1, y: 1 };
    if (!movement.occupant(dug)) map.set(dug, dice.pick([FLOOR, WALL, STAIRS]));
    log.push(`${beasts.name[beast]} the ${beasts.kind.key(beast)} is on ${cell.x},${cell.y}`);
  });
  world.schedule(combat.gear.system, () => world.tick % 7 || breed(), act, movement.system, combat.system);
  return { world, map, movement, combat, Beast, beasts, whim, tally, log };
}

/** The checksum after each of the next ticks, and all that happened meanwhile. */
export function future({ world, log }, ticks) {
  log.length = 0;
  const checksums = Array.from({ length: ticks }, () => {
    world.step();
    return world.checksum();
  });
  return { checksums, log: [...log] };
}
