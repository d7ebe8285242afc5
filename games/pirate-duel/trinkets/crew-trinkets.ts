// Trinkets for fights with crews.

import { onTraded } from "../rules/crew/crowd.ts";
import { workRate } from "../rules/crew/goals.ts";
import { volleyRestTicks, volleyWarningTicks } from "../rules/crew/volleys.ts";
import { nightSightRange, showsInLight } from "../rules/duel.ts";
import { onFoeBeaten } from "../rules/endings.ts";
import { knockDown } from "../rules/fencing/push.ts";
import { crewSurrenderHealth } from "../rules/mind/tactics.ts";
import { trinket } from "./trinket.ts";

export const CREW_TRINKETS = {
  "painted mask": trinket({
    description: "A crew hangs back a second longer between attacks.",
    needs: "crew",
    knacks: { breath: 60 },
    effect: ({ on, knacks }) => on(volleyRestTicks, (_, ticks) => ticks + knacks.breath),
  }),
  "bosun's whistle": trinket({
    description: "A crew's marks show for half a second longer.",
    needs: "crew",
    knacks: { notice: 30 },
    effect: ({ on, knacks }) => on(volleyWarningTicks, (_, ticks) => ticks + knacks.notice),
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
  "eel skin": trinket({
    description: "A sailor with whom you trade places is knocked down.",
    needs: "crew",
    knacks: { slippery: true },
    effect: ({ on, duel }) => on(onTraded, (_, sailor) => knockDown(duel, sailor)),
  }),
  "shark's tooth": trinket({
    description: "You heal 2 when a hazard or a shipmate of theirs takes a foe.",
    needs: "crew",
    knacks: { feeding: 2 },
    effect: ({ on, duel, knacks }) =>
      on(onFoeBeaten, (wearer, cause) => {
        const alive = duel.health(wearer) > 0;
        if (alive && (cause === "hazard" || cause === "friend")) duel.combat.heal(wearer, knacks.feeding);
      }),
  }),
  marlinspike: trinket({
    description: "You work at a chest, a rope or the wheel twice as fast.",
    needs: "crew",
    knacks: { handy: 2 },
    effect: ({ on, knacks }) => on(workRate, (_, rate) => rate * knacks.handy),
  }),
};
