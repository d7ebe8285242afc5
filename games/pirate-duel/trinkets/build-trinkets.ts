// Trinkets that work only with one kind of armour or weapon.

import { distance } from "keelson";
import { volleysPlugin } from "../rules/crew/volleys.ts";
import { walkingTicks } from "../rules/duel.ts";
import { parryEffect } from "../rules/fencing/blows.ts";
import { windUpTicks } from "../rules/fencing/exchange.ts";
import { afterAttack, afterAttacked, givesGround, throwCells } from "../rules/fencing/ground.ts";
import { attackPushes, knockDown, stagger } from "../rules/fencing/push.ts";
import { footworkPlugin, onTumble } from "../rules/footwork.ts";
import { firePlugin } from "../rules/hazards/fire.ts";
import { stepTicks } from "../rules/pirate-stats.ts";
import { trinket } from "./trinket.ts";

export const BUILD_TRINKETS = {
  "iron boots": trinket({
    description: "In chain or plate, a miss never drives you back or floors you.",
    needs: "heavy armour",
    knacks: { planted: true },
    effect: ({ on }) => on(givesGround, () => false),
  }),
  "spiked pauldron": trinket({
    description: "In chain or plate, the first three blades to miss you are staggered.",
    needs: "heavy armour",
    knacks: { glances: 3 },
    useMessage: { own: "The blow snags on your pauldron, and the foe staggers. Strike now!" },
    effect: ({ on, duel, spend }) =>
      on(afterAttacked, (wearer, { attacker, hit }) => {
        if (!hit && duel.weapon(attacker).kind === "blade" && spend(wearer)) stagger(duel, attacker);
      }),
  }),
  "porter's yoke": trinket({
    description: "Chain and plate do not slow your walk.",
    needs: "heavy armour",
    knacks: { unburdened: true },
    effect: ({ on, duel }) =>
      on(walkingTicks, (wearer, ticks) =>
        Math.round((ticks * stepTicks(9)) / stepTicks(duel.combat.armor.ac[wearer])),
      ),
  }),
  "butcher's apron": trinket({
    description: "Twice a fight, a hit with your axe knocks the foe down.",
    needs: "axe",
    knacks: { fellings: 2 },
    useMessage: { own: "Your butcher's apron has seen this before." },
    effect: ({ on, duel, spend }) =>
      on(
        afterAttack,
        (wearer, { target, hit, down }) =>
          hit && !down && duel.roster.stands(target) && spend(wearer) && knockDown(duel, target),
      ),
  }),

  "red ribbon": trinket({
    description: "In leather or less, each parry earns footwork for a tumble.",
    needs: "light armour",
    knacks: { flair: 2 },
    effect: ({ on, duel, knacks }) =>
      on(parryEffect, (wearer, effect) => {
        duel.world.use(footworkPlugin).earn(wearer, knacks.flair);
        return effect;
      }),
  }),
  "matador's cape": trinket({
    description: "In leather or less, a foe from whom you tumble is knocked down.",
    needs: "light armour",
    knacks: { passes: 2 },
    useMessage: { own: "The foe dives at your cape. It works twice a fight." },
    effect: ({ on, duel, spend }) =>
      on(onTumble, (wearer) => {
        const foe = duel.foe(wearer);
        if (foe && duel.reaches(wearer, foe, 4) && spend(wearer)) knockDown(duel, foe);
      }),
  }),
  "dancing shoes": trinket({
    description: "In leather or less, each attack earns twice the footwork.",
    needs: "light armour",
    knacks: { encore: 1 },
    effect: ({ on, duel, knacks }) =>
      on(afterAttack, (wearer) => duel.world.use(footworkPlugin).earn(wearer, knacks.encore)),
  }),

  "powder horn": trinket({
    description: "You aim too quickly for a dive or a shove.",
    needs: "gun",
    knacks: { aim: 36 },
    effect: ({ on, knacks }) => on(windUpTicks, (_, ticks) => ticks - knacks.aim),
  }),
  "chain shot": trinket({
    description: "Your shots throw a foe four paces further, and over any rope.",
    needs: "gun",
    knacks: { recoil: 4 },
    effect({ on, knacks }) {
      on(throwCells, (_, cells) => cells + knacks.recoil);
      on(attackPushes, () => true);
    },
  }),
  "hot shot": trinket({
    description: "The planks catch fire under whoever your shot knocks down.",
    needs: "gun",
    knacks: { heated: true },
    effect: ({ on, duel }) =>
      on(afterAttack, (_, { target }) => duel.world.use(firePlugin).kindle(duel.movement.position(target))),
  }),
  grapeshot: trinket({
    description: "Your shots also knock down every foe within two paces of the target.",
    needs: "gun",
    knacks: { scatter: 2 },
    effect: ({ on, duel, knacks }) =>
      on(afterAttack, (wearer, { target }) => {
        const { roster, movement } = duel;
        for (const other of roster.standing()) {
          const near = distance(movement.position(other), movement.position(target)) <= knacks.scatter;
          if (near && other !== target && roster.foes(wearer, other)) knockDown(duel, other);
        }
      }),
  }),

  "knotted lash": trinket({
    description: "Twice a fight, any miss with your whip trips the foe.",
    needs: "whip",
    knacks: { snares: 2 },
    useMessage: { own: "Your knotted lash catches an ankle." },
    effect: ({ on, duel, spend }) =>
      on(afterAttack, (wearer, { target, hit, down }) => {
        if (!hit && !down && duel.roster.stands(target) && !duel.guard.down(target) && spend(wearer))
          knockDown(duel, target);
      }),
  }),
  "salted lash": trinket({
    description: "Three times a fight, a hit with your whip staggers the foe.",
    needs: "whip",
    knacks: { stings: 3 },
    useMessage: { own: "Your salted lash stings, and the foe staggers. Strike now!" },
    effect: ({ on, duel, spend }) =>
      on(
        afterAttack,
        (wearer, { target, hit }) =>
          hit && duel.roster.stands(target) && spend(wearer) && stagger(duel, target),
      ),
  }),
  "lion tamer's hat": trinket({
    description: "A sailor whom you whip in mid-attack strikes the opposite way.",
    needs: "whip",
    knacks: { taming: true },
    effect: ({ on, duel }) =>
      on(afterAttack, (_, { target }) => {
        const volleys = duel.world.use(volleysPlugin);
        if (volleys.attacking(target)) volleys.reverse(target);
      }),
  }),
};
