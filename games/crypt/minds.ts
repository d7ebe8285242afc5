import { addMinds, distance, type Entity, type Point, type Tactic, towards, utility } from "keelson";
import { KINDS } from "./content.ts";
import { Creature, type Crypt } from "./crypt.ts";

const THOUGHT_TICKS = 8;
const SMELLS_WITHIN = 12;

/** Each monster, several times a second, does what scores highest for its kind. */
export function addMonsterMinds(crypt: Crypt): void {
  const { world, movement, combat, scent, creatures, hero } = crypt;
  const at = (who: Entity): Point => movement.position(who);

  const tactics = {
    strike: {
      score: (who) => Number(crypt.reaches(who, hero)),
      act: (who) => combat.attack(who, hero),
    },
    retreat: {
      score: (who) => Number(distance(at(who), crypt.here) <= 2 && !combat.canAttack(who)),
      act: (who) => movement.order(who, `step ${towards(crypt.here, at(who)) ?? "n"}`),
    },
    chase: {
      score: (who) => Number(scent.distance(at(who)) <= SMELLS_WITHIN),
      act(who) {
        const way = scent.downhill(at(who), (cell) => movement.occupant(cell) !== 0);
        if (way) movement.order(who, `step ${way}`);
      },
    },
  } satisfies Record<string, Tactic<Entity>>;
  const deciders = new Map(Object.values(KINDS).map((kind) => [kind, utility(tactics, kind.mind)]));

  addMinds(world, Creature, {
    every: THOUGHT_TICKS,
    think: (who) => deciders.get(creatures.kind.get(who))?.(who),
  });
}
