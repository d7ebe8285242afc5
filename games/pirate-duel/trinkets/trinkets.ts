// Every trinket, each with its own effect. A new one is one more entry.

import { nightSightRange, showsInLight, walkingTicks } from "../rules/duel.ts";
import { parryEffect } from "../rules/fencing/blows.ts";
import { windUpTicks } from "../rules/fencing/exchange.ts";
import {
  failedFeintOpens,
  lostGuessOpens,
  resistsShove,
  shoveAlwaysWins,
} from "../rules/fencing/feints-and-shoves.ts";
import { extraCrowdWait } from "../rules/fencing/moves-in-progress.ts";
import { attackPushes, push } from "../rules/fencing/push.ts";
import { onFeintedAt } from "../rules/fencing/start-move.ts";
import { offBalanceTicks } from "../rules/guard.ts";
import { fuseTicks } from "../rules/hazards/explosions.ts";
import { hazardHurts } from "../rules/hazards/hazards.ts";
import { blindedBySmoke } from "../rules/hazards/smoke.ts";
import { lootPlugin } from "../rules/loot.ts";
import { crewSurrenderHealth } from "../rules/mind/tactics.ts";
import { earlyWalkTicks } from "../rules/walking.ts";
import { onHit, onHitTaken, onWounded } from "../rules/wounds.ts";
import { trinket } from "./trinket.ts";

const less = (ticks: number, percent: number): number => Math.round((ticks * (100 - percent)) / 100);

/** Keyed by the name that screens and saved files use. Offers are rolled in this order. */
export const TRINKETS = {
  "calico slippers": trinket({
    description: "You walk a third faster, and find your feet sooner when open.",
    captain: "calico-jack",
    knacks: { stride: 25, nimble: 30 },
    effect({ on, knacks }) {
      on(walkingTicks, (_, ticks) => less(ticks, knacks.stride));
      on(earlyWalkTicks, (_, ticks) => ticks + knacks.nimble);
    },
  }),
  "barbed ring": trinket({
    description: "Three times a fight, whoever cuts you is staggered.",
    captain: "anne-bonny",
    knacks: { barbs: 3 },
    useMessage: {
      own: "Your barbed ring bites, and the foe staggers. Strike now!",
      foe: (nickname) => `${nickname}'s barbed ring staggers you. Parry to block the next!`,
    },
    effect: ({ on, duel, spend }) =>
      on(onHitTaken, (wearer, attacker) => {
        const cut = duel.weapon(attacker).kind === "blade" && duel.roster.stands(attacker);
        if (cut && spend(wearer)) duel.guard.setPosture(attacker, "staggered");
      }),
  }),
  "diamond cross": trinket({
    description: "Your blows and shots come sooner.",
    captain: "black-bart",
    knacks: { haste: 12 },
    effect: ({ on, knacks }) => on(windUpTicks, (_, ticks) => ticks - knacks.haste),
  }),
  "lead pommel": trinket({
    description: "Your hits drive a foe back, and over any rope.",
    captain: "grace-omalley",
    knacks: { knockback: true },
    effect({ on, duel }) {
      on(onHit, (wearer, target) => push(duel, wearer, target));
      on(attackPushes, () => true);
    },
  }),
  "jade dagger": trinket({
    description: "Block a riposte, and the foe is left open.",
    captain: "zheng-yi-sao",
    needs: "blade",
    knacks: { counter: true },
    effect: ({ on }) => on(parryEffect, (_, effect, staggered) => (staggered ? "open" : effect)),
  }),
  "slow match": trinket({
    description: "Fire, smoke and powder spare you, and your fuses are short.",
    captain: "blackbeard",
    knacks: { fireproof: true },
    effect({ on }) {
      on(hazardHurts, (_, hurts, hazard) => hurts && !["fire", "blast", "cannon"].includes(hazard));
      on(blindedBySmoke, () => false);
      // Just long enough for a foe who runs at once.
      on(fuseTicks, () => 66);
    },
  }),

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
    effect: ({ on, knacks }) => on(offBalanceTicks, (_, ticks) => less(ticks, knacks.poise)),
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
  "painted mask": trinket({
    description: "A crew hangs back, and leaves you longer with each of them.",
    needs: "crew",
    knacks: { breath: 180 },
    effect: ({ on, knacks }) => on(extraCrowdWait, (_, ticks) => ticks + knacks.breath),
  }),
  "black flag": trinket({
    description: "Common sailors give up once they are half dead.",
    needs: "crew",
    knacks: { dread: 50 },
    effect: ({ on, knacks }) => on(crewSurrenderHealth, (_, health) => Math.max(health, knacks.dread)),
  }),
  "cat's eye": trinket({
    description: "By night you see everyone, and no lantern shows you.",
    needs: "crew by night",
    knacks: { owl: true },
    effect({ on }) {
      on(nightSightRange, () => Infinity);
      on(showsInLight, () => false);
    },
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
  "powder horn": trinket({
    description: "You aim too quickly for a dive or a shove.",
    needs: "gun",
    knacks: { aim: 36 },
    effect: ({ on, duel, knacks }) =>
      on(windUpTicks, (wearer, ticks) => (duel.weapon(wearer).kind === "gun" ? ticks - knacks.aim : ticks)),
  }),
  "false scales": trinket({
    description: "You carry home half as much gold again.",
    knacks: { plunder: 50 },
    gold: (amount, { plunder }) => Math.round((amount * (100 + plunder)) / 100),
  }),
};

export type TrinketName = keyof typeof TRINKETS;

export const TRINKET_NAMES = Object.keys(TRINKETS) as TrinketName[];
