import {
  Combat,
  type CombatEvent,
  component,
  distance,
  type Entity,
  FlowField,
  MOVES,
  type Move,
  Movement,
  Sight,
  type Tile,
  TileMap,
  World,
} from "keelson";
import { Recorder } from "../../engine/replay/recorder.ts";
import * as rules from "./workload.ts";

const Hunter = component("hunter", { kills: Uint16Array });
const TILES = { floor: {}, rock: { solid: true, opaque: true } } satisfies Record<string, Tile>;
const BODY = { ...rules.BUILD, armor: "none", shield: false, weapons: [rules.CLAWS] } as const;
/** Short enough that even a diagonal step ends before the hunter thinks again. */
const PACE = 7;

/** The horde as the starter would write it, under the recorder that `Play` uses. */
export const keelson: rules.HordeContestant = (field, recorded) => {
  const work = rules.noWork();
  const game = { name: "horde", version: 1, commands: MOVES, start: () => ({ world: build(field, work) }) };
  const recorder = recorded ? new Recorder(game, rules.SEED, null) : undefined;
  const { world } = recorder?.sim ?? game.start();
  return {
    work,
    tick(command) {
      if (command) world.command(`step ${command}`);
      (recorder ?? world).step();
      work.recorded = recorder?.ticks ?? 0;
      if (recorder?.checksum !== undefined) work.checksums++;
    },
  };
};

function build(field: rules.HordeMap, work: rules.Work): World<CombatEvent, Move> {
  // A hunter and its claws are an entity each, and dead ones keep their ids until the tick ends.
  const world = new World<CombatEvent, Move>(rules.SEED, Math.ceil(2.1 * field.hunters), { commands: MOVES });
  const map = new TileMap<Tile>(field.side, field.side, TILES.floor).declare(TILES);
  for (const cell of map.find(() => true)) if (field.isRock(cell)) map.set(cell, TILES.rock);
  const [scent, sight] = [new FlowField(map), new Sight(map)];
  const { kills } = world.store(Hunter);
  const born = world.state("born", { count: 0 });
  world.schedule(commands, quakes);
  const thought = world.timer("thought", "update", think);
  const hero = world.spawn();

  const combat = new Combat(world, {
    allows: (attacker, target) => distance(movement.position(attacker), movement.position(target)) <= 1,
    wounded: (target) => target === hero && combat.heal(hero, rules.HERO_HP),
    slain(hunter, killer) {
      work.deaths++;
      kills[killer]++;
      world.despawn(hunter);
      addHunter();
    },
  });
  const movement: Movement = new Movement(world, map, {
    pace: () => PACE,
    stepped: (who) => (who === hero ? lookAround() : work.steps++),
    bumped: (who, _cell, other) => other !== 0 && attack(who, other),
  });

  function attack(hunter: Entity, target: Entity): void {
    if (combat.attack(hunter, target)) work.attacks++;
  }

  function lookAround(): void {
    scent.flood(movement.position(hero));
    work.floods++;
    sight.look(movement.position(hero), rules.SIGHT_RADIUS);
    work.looks++;
  }

  function addHunter(): void {
    const hunter = world.spawn();
    world.add(hunter, Hunter);
    combat.enlist(hunter, BODY);
    const cell = field.spawnCell(born.count, (at) => !map.at(at).solid && !movement.occupant(at));
    movement.place(hunter, cell);
    thought.start(hunter, 1 + (born.count++ % rules.THINK_TICKS));
    work.spawns++;
  }

  function commands(): void {
    for (const command of world.commands) movement.order(hero, command);
  }

  function think(hunter: Entity): void {
    thought.start(hunter, rules.THINK_TICKS);
    work.thoughts++;
    const here = movement.position(hunter);
    if (sight.sees(here) && distance(here, movement.position(hero)) <= 1) return void attack(hunter, hero);
    const way = scent.downhill(here);
    if (way) movement.order(hunter, `step ${way}`);
  }

  function quakes(): void {
    if (world.tick % rules.QUAKE_TICKS !== 0) return;
    const cell = field.quake(world.tick);
    map.set(cell, field.isRock(cell, world.tick) && !movement.occupant(cell) ? TILES.rock : TILES.floor);
    work.quakes++;
  }

  combat.enlist(hero, { ...BODY, hp: rules.HERO_HP });
  movement.put(hero, field.start);
  for (let i = 0; i < field.hunters; i++) addHunter();
  lookAround();
  world.onRestore(lookAround);
  return world;
}
