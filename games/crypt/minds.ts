import { addMinds, distance, type Entity, type Tactic, towards, utility } from "keelson";
import { Creature, KINDS } from "./content.ts";
import type { Crypt } from "./crypt.ts";

const THOUGHT_TICKS = 8;
const SMELLS_WITHIN = 12;

/** Each monster, several times a second, does what scores highest for its kind. */
export function addMonsterMinds(crypt: Crypt): void {
  const { world, combat, creatures, at } = crypt;

  const tactics = {
    strike: {
      score: (who) => Number(crypt.reaches(who, crypt.hero)),
      act: (who) => combat.attack(who, crypt.hero),
    },
    retreat: {
      score: (who) => Number(distance(at(who), crypt.here) <= 2 && !combat.canAttack(who)),
      act: (who) => crypt.floor.movement.order(who, `step ${towards(crypt.here, at(who)) ?? "n"}`),
    },
    chase: {
      score: (who) => Number(crypt.scent.distance(at(who)) <= SMELLS_WITHIN),
      act(who) {
        const way = crypt.scent.downhill(at(who), (cell) => crypt.floor.movement.occupant(cell) !== 0);
        if (way) crypt.floor.movement.order(who, `step ${way}`);
      },
    },
  } satisfies Record<string, Tactic<Entity>>;
  const deciders = new Map(Object.values(KINDS).map((kind) => [kind, utility(tactics, kind.mind)]));

  const think = (who: Entity): unknown => deciders.get(creatures.kind.get(who))?.(who);
  addMinds(world, Creature, { every: THOUGHT_TICKS, think });
}
