// Every trinket, each with its own effect. Those that suit anyone are here, and the rest are in three groups.

import { parryEffect } from "../rules/fencing/blows.ts";
import {
  failedFeintOpens,
  lostGuessOpens,
  onShoved,
  resistsShove,
  shoveAlwaysWins,
} from "../rules/fencing/feints-and-shoves.ts";
import { throwBack } from "../rules/fencing/push.ts";
import { onFeintedAt } from "../rules/fencing/start-move.ts";
import { offBalanceTicks } from "../rules/guard.ts";
import { firePlugin } from "../rules/hazards/fire.ts";
import { lootPlugin, rumHeals } from "../rules/loot.ts";
import { onWounded } from "../rules/wounds.ts";
import { BUILD_TRINKETS } from "./build-trinkets.ts";
import { CAPTAIN_TRINKETS } from "./captain-trinkets.ts";
import { CREW_TRINKETS } from "./crew-trinkets.ts";
import { lessBy, trinket } from "./trinket.ts";

/** Keyed by the name that screens and saved files use. Offers are rolled in this order. */
export const TRINKETS = {
  ...CAPTAIN_TRINKETS,
  ...BUILD_TRINKETS,
  ...CREW_TRINKETS,
  parrot: trinket({
    description: "It calls out the first two feints of each fight.",
    knacks: { warnings: 2 },
    useMessage: { own: "Your parrot shrieks: a feint! Stand firm." },
    effect: ({ on, duel, spend }) =>
      on(onFeintedAt, (wearer, attacker) => spend(wearer) && duel.moves.reveal(attacker)),
  }),
  "lucky coin": trinket({
    description: "Twice a fight, a wrong guess does not leave you open.",
    knacks: { reprieves: 2 },
    useMessage: { own: "Your lucky coin keeps you on your feet." },
    effect: ({ on, spend }) => on(lostGuessOpens, (wearer, opens) => opens && !spend(wearer)),
  }),
  "iron gauntlet": trinket({
    description: "Your parry leaves a foe open, with no block.",
    needs: "blade",
    knacks: { bind: true },
    effect: ({ on }) => on(parryEffect, (_, effect) => (effect === "staggered" ? "open" : effect)),
  }),
  "cork vest": trinket({
    description: "You are staggered or open for a third less time.",
    knacks: { poise: 35 },
    effect: ({ on, knacks }) => on(offBalanceTicks, (_, ticks) => lessBy(ticks, knacks.poise)),
  }),
  "ballast stone": trinket({
    description: "Whoever shoves you bounces off, and is left open.",
    knacks: { rooted: true },
    effect: ({ on }) => on(resistsShove, () => true),
  }),
  "brass knuckles": trinket({
    description: "Three shoves a fight leave the foe open, if they reach.",
    knacks: { bullying: 3 },
    useMessage: { own: "Your brass knuckles settle the matter." },
    effect: ({ on, spend }) => on(shoveAlwaysWins, (wearer, wins) => wins || spend(wearer)),
  }),
  "silk sash": trinket({
    description: "A feint that fools nobody no longer leaves you open.",
    needs: "blade",
    knacks: { flourish: true },
    effect: ({ on }) => on(failedFeintOpens, () => false),
  }),
  "hip flask": trinket({
    description: "Once a fight, when badly hurt, you take a swig of rum.",
    knacks: { swigs: 1 },
    useMessage: { own: "You reach for your hip flask." },
    effect: ({ on, duel, spend }) =>
      on(onWounded, (wearer) => {
        if (duel.dying(wearer) && spend(wearer)) duel.world.use(lootPlugin).healWithRum(wearer);
      }),
  }),
  "battering belt": trinket({
    description: "Your shove throws a foe three paces, and over any rope.",
    knacks: { heave: 2 },
    effect: ({ on, duel, knacks }) =>
      on(onShoved, (wearer, target) => throwBack(duel, wearer, target, knacks.heave)),
  }),
  tinderbox: trinket({
    description: "The planks catch fire where a foe whom you shove lands.",
    knacks: { sparks: true },
    effect: ({ on, duel }) =>
      on(onShoved, (_, target) => duel.world.use(firePlugin).kindle(duel.movement.position(target))),
  }),
  "pewter tankard": trinket({
    description: "Rum heals you twice as much.",
    knacks: { measures: 2 },
    effect: ({ on, knacks }) => on(rumHeals, (_, points) => points * knacks.measures),
  }),
  "bone saw": trinket({
    description: "After each fight that you win, 3 of your wounds are mended.",
    knacks: { stitches: 3 },
    wounds: (amount, { stitches }) => Math.max(0, amount - stitches),
  }),
  "letter of marque": trinket({
    description: "Everything in port is a third cheaper.",
    knacks: { discount: 33 },
    price: (amount, { discount }) => lessBy(amount, discount),
  }),
  "false scales": trinket({
    description: "You carry home half as much gold again.",
    knacks: { plunder: 50 },
    gold: (amount, { plunder }) => Math.round((amount * (100 + plunder)) / 100),
  }),
};

export type TrinketName = keyof typeof TRINKETS;

export const TRINKET_NAMES = Object.keys(TRINKETS) as TrinketName[];
