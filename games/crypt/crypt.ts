import {
  Combat,
  type CombatEvent,
  component,
  digDungeon,
  distance,
  type Entity,
  type Fighter,
  FlowField,
  MOVES,
  Movement,
  type Point,
  type Rules,
  Sight,
  TileMap,
  type Weapon,
  World,
} from "keelson";

export const FLOOR = { glyph: ".", solid: false, opaque: false };
export const WALL = { glyph: "#", solid: true, opaque: true };
export const STAIRS = { glyph: ">", solid: false, opaque: false };
export type CryptMap = TileMap<typeof FLOOR>;

const NOBODY = { strength: 9, dexterity: 9, level: 1, armor: "none", shield: false } as const;
const HERO: Fighter = {
  ...NOBODY,
  hp: 30,
  level: 7,
  armor: "chain",
  weapons: [{ name: "mace", kind: "blade", die: 8, reach: 1, windUp: 6 }],
};
const GHOUL: Fighter = { ...NOBODY, hp: 2, weapons: [] };
const CLAW: Weapon = { name: "claw", kind: "blade", die: 3, reach: 1, windUp: 30 };

/** The game's own component: how many steps away a monster can smell the hero. */
export const Hunter = component("hunter", { nose: Uint8Array });

const COMMANDS = [...MOVES, "attack"] as const;
const TORCH_RADIUS = 9;

type Command = (typeof COMMANDS)[number];

/** What the view and the tests get to see. */
export interface Crypt {
  readonly world: World<CombatEvent | { type: "descended" }, Command>;
  readonly map: CryptMap;
  readonly sight: Sight;
  readonly explored: Uint8Array;
  readonly combat: Combat;
  readonly movement: Movement;
  readonly hero: Entity;
  depth(): number;
  enter(cell: Point): void;
  addGhoul(cell: Point): Entity;
}

/** The simulation. A test can pass a `plan` to play on, in place of a dug level. */
export function openCrypt(seed: string, plan?: CryptMap): Crypt {
  const world: Crypt["world"] = new World(seed, 500, { commands: COMMANDS });
  const dice = world.random("levels");
  const map = plan ?? new TileMap(100, 40, WALL).declare({ FLOOR, WALL, STAIRS });
  const sight = new Sight(map);
  const scent = new FlowField(map);
  const hero = world.spawn();
  const hunters = world.store(Hunter);
  const thought = world.timer("thought");
  const explored = new Uint8Array(map.width * map.height);
  const level = world.state("level", { depth: 0, explored });

  const adjacent = (a: Entity, b: Entity): boolean =>
    distance(movement.position(a), movement.position(b)) <= 1;
  const slain = (victim: Entity): void => (victim === hero ? world.finish() : world.despawn(victim));
  const combat = new Combat(world, { allows: adjacent, slain }, { unarmed: CLAW });
  const movement: Movement = new Movement(world, map, {
    pace: (walker) => (combat.windingUp(walker) ? 0 : walker === hero ? 7 : 16),
    stepped: (walker) => walker === hero && lookAround(),
    bumped: (walker, _cell, ghoul) => walker === hero && ghoul !== 0 && combat.attack(hero, ghoul),
  });
  // Sight and scent are worked out from the state, so a snapshot need not hold them.
  world.onRestore(lookAround);

  function lookAround(): void {
    const here = movement.position(hero);
    scent.flood(here);
    for (const cell of sight.look(here, TORCH_RADIUS).cells()) explored[map.index(cell)] = 1;
  }

  function addGhoul(cell: Point): Entity {
    const ghoul = world.spawn();
    world.add(ghoul, Hunter, { nose: 8 + dice.roll(8) });
    combat.enlist(ghoul, { ...GHOUL, hp: GHOUL.hp + level.depth });
    movement.place(ghoul, cell);
    thought.start(ghoul, dice.roll(8));
    return ghoul;
  }

  function descend(): void {
    level.depth++;
    for (const ghoul of world.query(Hunter)) world.despawn(ghoul);
    movement.clear();
    explored.fill(0);
    digDungeon(map, dice, FLOOR, WALL);
    const [start, ...rest] = dice.shuffle(map.find((tile) => tile === FLOOR));
    enter(start);
    const [stairs, ...lairs] = rest.filter((cell) => scent.distance(cell) > 16);
    map.set(stairs, STAIRS);
    for (const lair of lairs.slice(0, Math.min(100, 20 + 4 * level.depth))) addGhoul(lair);
    combat.heal(hero, 15);
    world.emit({ type: "descended" });
  }

  function enter(cell: Point): void {
    movement.place(hero, cell);
    lookAround();
  }

  function obey(): void {
    for (const command of world.commands) {
      if (command !== "attack") movement.order(hero, command);
      const foe = command === "attack" && world.query(Hunter).find((ghoul) => adjacent(hero, ghoul));
      if (foe) combat.attack(hero, foe);
    }
  }

  /** The game's own system. It visits only the monsters whose timer is due. */
  const hunt = thought.system((ghoul) => {
    thought.start(ghoul, 8);
    const here = movement.position(ghoul);
    if (scent.distance(here) > hunters.nose[ghoul]) return;
    const way = scent.downhill(here, (cell) => movement.occupant(cell) !== 0);
    if (adjacent(ghoul, hero)) combat.attack(ghoul, hero);
    else if (way) movement.order(ghoul, `step ${way}`);
  });

  function takeStairs(): void {
    if (map.at(movement.position(hero)) === STAIRS && !world.over) descend();
  }

  world.schedule(combat.gear.system, obey, hunt, movement.system, combat.system, takeStairs);
  combat.enlist(hero, HERO);
  if (!plan) descend();
  return { world, map, sight, explored, combat, movement, hero, enter, addGhoul, depth: () => level.depth };
}

export const RULES: Rules<null, Command, Crypt> = {
  name: "crypt",
  version: 2,
  commands: COMMANDS,
  start: (seed) => openCrypt(seed),
};
