// The trinkets that the captains wear.

import { walkingTicks } from "../rules/duel.ts";
import { parryEffect } from "../rules/fencing/blows.ts";
import { windUpTicks } from "../rules/fencing/exchange.ts";
import { attackPushes, push, stagger } from "../rules/fencing/push.ts";
import { fuseTicks } from "../rules/hazards/explosions.ts";
import { hazardHurts } from "../rules/hazards/hazards.ts";
import { blindedBySmoke } from "../rules/hazards/smoke.ts";
import { earlyWalkTicks } from "../rules/walking.ts";
import { onHit, onHitTaken } from "../rules/wounds.ts";
import { lessBy, trinket } from "./trinket.ts";

export const CAPTAIN_TRINKETS = {
  "calico slippers": trinket({
    description: "You walk a third faster, and find your feet sooner when open.",
    captain: "calico-jack",
    knacks: { stride: 25, nimble: 30 },
    effect({ on, knacks }) {
      on(walkingTicks, (_, ticks) => lessBy(ticks, knacks.stride));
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
        if (cut && spend(wearer)) stagger(duel, attacker);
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
};
