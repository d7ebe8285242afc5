import { addComponent, addEntity, createWorld, query, removeEntity } from "bitecs";
import { DIRECTIONS, type Direction, TICKS_PER_ROUND } from "keelson";
import { DIRS, FOV, RNG } from "rot-js";
import { chanceToHit } from "../../engine/combat/tables.ts";
import { checksumInterval } from "../../engine/replay/checksums.ts";
import type { PathfinderFor } from "./pathfinders.ts";
import * as rules from "./workload.ts";

const CHANCE = chanceToHit(false, rules.BUILD.strength, rules.BUILD.dexterity, rules.BUILD.level, 9);

/**
 * The horde as the manuals of bitecs and rot.js teach: a query in each system, countdowns, and precise
 * shadowcasting. Its grids are typed arrays, which are quicker than the manual's tables keyed by "x,y".
 */
export function plain(field: rules.HordeMap, recorded: boolean, pathfinderFor: PathfinderFor): rules.Horde {
  const { side } = field;
  const work = rules.noWork();
  const column = (): Int32Array => new Int32Array(field.hunters + 2);
  const Position = { x: column(), y: column() };
  const Step = { x: column(), y: column(), wanted: column() };
  const Health = { hp: column() };
  const Attack = { target: column(), windUp: column(), rest: column() };
  const Hunter = { think: column(), kills: column() };
  const columns = [Position, Step, Health, Attack, Hunter].flatMap((store) => Object.values(store));

  RNG.setSeed(field.hunters);
  const world = createWorld();
  const rocks = new Uint8Array(side * side).map((_, i) =>
    Number(field.isRock({ x: i % side, y: (i / side) | 0 })),
  );
  const occupants = new Int32Array(side * side);
  const seen = new Uint8Array(side * side);
  const open = (x: number, y: number): boolean =>
    x >= 0 && y >= 0 && x < side && y < side && rocks[y * side + x] === 0;
  const cellOf = (eid: number): number => Position.y[eid] * side + Position.x[eid];
  const beside = (a: number, b: number): boolean =>
    Math.abs(Position.x[a] - Position.x[b]) <= 1 && Math.abs(Position.y[a] - Position.y[b]) <= 1;
  const fov = new FOV.PreciseShadowcasting(open);
  const recording: { commands: [tick: number, Direction][]; checksums: number[] } = {
    commands: [],
    checksums: [],
  };
  const scent = pathfinderFor(side, rocks);
  // As often as Keelson, whose state has about 200 bytes for each hunter.
  const checksumTicks = checksumInterval(200 * field.hunters);
  let now = 0;

  function lookAround(): void {
    scent.flood(cellOf(hero));
    work.floods++;
    seen.fill(0);
    fov.compute(Position.x[hero], Position.y[hero], rules.SIGHT_RADIUS, (x, y) => {
      if (open(x, y)) seen[y * side + x] = 1;
    });
    work.looks++;
  }

  function addHunter(): void {
    const eid = addEntity(world);
    for (const store of [Position, Step, Health, Attack, Hunter]) addComponent(world, eid, store);
    for (const values of columns) values[eid] = 0;
    const { x, y } = field.spawnCell(
      work.spawns,
      (cell) => open(cell.x, cell.y) && !occupants[cell.y * side + cell.x],
    );
    Position.x[eid] = x;
    Position.y[eid] = y;
    occupants[cellOf(eid)] = eid;
    Health.hp[eid] = rules.BUILD.hp;
    // The first hunters are there before tick 0, and so count down once more than those born in a tick.
    Hunter.think[eid] = (now === 0 ? 2 : 1) + (work.spawns++ % rules.THINK_TICKS);
  }

  function attack(eid: number, target: number): void {
    if (Attack.rest[eid] > 0) return;
    Attack.target[eid] = target;
    Attack.windUp[eid] = rules.CLAWS.windUp + 1;
    Attack.rest[eid] = TICKS_PER_ROUND;
    work.attacks++;
  }

  function heroSystem(command: Direction): void {
    const [dx, dy] = DIRS[8][DIRECTIONS.indexOf(command)];
    Position.x[hero] += dx;
    Position.y[hero] += dy;
    lookAround();
  }

  function quakeSystem(): void {
    if (now % rules.QUAKE_TICKS !== 0) return;
    const cell = field.quake(now);
    const index = cell.y * side + cell.x;
    rocks[index] = Number(field.isRock(cell, now) && !occupants[index]);
    work.quakes++;
  }

  function mindSystem(): void {
    for (const eid of query(world, [Hunter, Position])) {
      if (--Hunter.think[eid] > 0) continue;
      Hunter.think[eid] = rules.THINK_TICKS;
      work.thoughts++;
      if (seen[cellOf(eid)] && beside(eid, hero)) {
        attack(eid, hero);
        continue;
      }
      const next = scent.next(cellOf(eid));
      if (next < 0) continue;
      Step.x[eid] = next % side;
      Step.y[eid] = (next / side) | 0;
      Step.wanted[eid] = 1;
    }
  }

  function movementSystem(): void {
    for (const eid of query(world, [Position, Step])) {
      if (!Step.wanted[eid]) continue;
      Step.wanted[eid] = 0;
      const to = Step.y[eid] * side + Step.x[eid];
      if (occupants[to]) attack(eid, occupants[to]);
      if (occupants[to] || rocks[to]) continue;
      occupants[cellOf(eid)] = 0;
      occupants[to] = eid;
      Position.x[eid] = Step.x[eid];
      Position.y[eid] = Step.y[eid];
      work.steps++;
    }
  }

  function combatSystem(): void {
    for (const eid of query(world, [Attack, Position])) {
      if (Attack.rest[eid] > 0) Attack.rest[eid]--;
      if (Attack.windUp[eid] === 0 || --Attack.windUp[eid] > 0) continue;
      const target = Attack.target[eid];
      if (Health.hp[target] <= 0 || !beside(eid, target) || RNG.getPercentage() > CHANCE) continue;
      Health.hp[target] -= RNG.getUniformInt(1, rules.CLAWS.die);
      if (Health.hp[target] <= 0) Hunter.kills[eid]++;
    }
    Health.hp[hero] = rules.HERO_HP;
  }

  function deathSystem(): void {
    for (const eid of query(world, [Hunter, Health])) {
      if (Health.hp[eid] > 0) continue;
      occupants[cellOf(eid)] = 0;
      removeEntity(world, eid);
      work.deaths++;
    }
    while (work.spawns - work.deaths < field.hunters) addHunter();
  }

  function recordingSystem(command: Direction | undefined): void {
    if (command) recording.commands.push([now, command]);
    work.recorded++;
    if (now % checksumTicks !== 0) return;
    let hash = 0;
    for (const values of columns)
      for (let i = 0; i < values.length; i++) hash = (Math.imul(hash, 31) + values[i]) | 0;
    work.checksums = recording.checksums.push(hash);
  }

  const hero = addEntity(world);
  for (const store of [Position, Health]) addComponent(world, hero, store);
  Position.x[hero] = field.start.x;
  Position.y[hero] = field.start.y;
  for (let i = 0; i < field.hunters; i++) addHunter();
  lookAround();

  return {
    work,
    tick(command) {
      if (command) heroSystem(command);
      quakeSystem();
      mindSystem();
      movementSystem();
      combatSystem();
      deathSystem();
      if (recorded) recordingSystem(command);
      now++;
    },
  };
}
