import type { Direction, Entity, Point, Tactic } from "keelson";
import { addMinds, distance, findPath, towards, utility } from "keelson";
import { Creature, KINDS, type Tile, walkingCost } from "./content.ts";
import type { Crypt } from "./crypt.ts";

const THOUGHT_TICKS = 8;
const SMELLS_WITHIN = 12;
/** A monster goes this many steps out of its way to get round another. */
const DETOUR = 10;

/** Each monster, several times a second, does what scores highest for its kind. */
export function addMonsterMinds(crypt: Crypt): void {
  const { world, combat, creatures, at } = crypt;
  const { hp, maxHp } = combat.stats;
  const taken = (cell: Point): boolean => crypt.floor.movement.occupant(cell) !== 0;
  const smells = (who: Entity): boolean => crypt.scent.distance(at(who)) <= SMELLS_WITHIN;
  const badlyHurt = (who: Entity): boolean => 3 * hp[who] <= maxHp[who];
  const step = (who: Entity, way?: Direction): unknown =>
    way && crypt.floor.movement.order(who, `step ${way}`);

  /** Gets away from the hero when it `wants` to, unless it is cornered. */
  const escaping = (wants: (who: Entity) => boolean): Tactic<Entity> => ({
    score: (who) => Number(wants(who) && crypt.scent.flee(at(who), taken) !== undefined),
    act: (who) => step(who, crypt.scent.flee(at(who), taken)),
  });

  /** Takes the cheapest path to the hero when it `senses` them. */
  const hunting = (senses: (who: Entity) => boolean, price: (tile: Tile) => number): Tactic<Entity> => ({
    score: (who) => Number(senses(who)),
    act(who) {
      const cost = (tile: Tile, cell: Point): number => price(tile) + (taken(cell) ? DETOUR : 0);
      const [next] = findPath(crypt.floor.map, at(who), crypt.here, { cost, leastCost: 1 }) ?? [];
      step(who, next && towards(at(who), next));
    },
  });

  const tactics = {
    strike: {
      score: (who) => Number(crypt.reaches(who, crypt.hero)),
      act: (who) => combat.attack(who, crypt.hero),
    },
    retreat: escaping((who) => distance(at(who), crypt.here) <= 2 && !combat.canAttack(who)),
    flee: escaping((who) => smells(who) && badlyHurt(who)),
    chase: hunting((who) => smells(who) && !badlyHurt(who), walkingCost),
    haunt: hunting(
      (who) => distance(at(who), crypt.here) <= 3,
      () => 1,
    ),
  } satisfies Record<string, Tactic<Entity>>;
  const deciders = new Map(Object.values(KINDS).map((kind) => [kind, utility(tactics, kind.mind)]));

  const think = (who: Entity): unknown => deciders.get(creatures.kind.get(who))?.(who);
  addMinds(world, Creature, { every: THOUGHT_TICKS, think });
}
