import { built, median, node } from "../child.ts";
import { CONTESTANTS } from "./contestants.ts";
import type { Heat } from "./heat.ts";

export const SIZES = [2, 1000, 100_000];

/** Every contestant at every size, taking turns so that a slow spell of the machine hits all alike. */
export function race(quick: boolean): Heat[] {
  const names = Object.keys(CONTESTANTS);
  return SIZES.flatMap((fighters) => {
    const large = fighters > 1000;
    const samples = large ? (quick ? 2 : 12) : quick ? 10 : 40;
    const heats = Array.from({ length: quick ? 1 : 5 }, () =>
      names.map(
        (name): Heat =>
          JSON.parse(node("--expose-gc", built("bench/heat.js"), name, `${fighters}`, `${samples}`).output),
      ),
    );
    const odd = heats.flat().find(({ checksum }) => checksum !== heats[0][0].checksum);
    if (odd)
      throw new Error(`${odd.contestant} ends on another state than ${names[0]} with ${fighters} fighters.`);
    return names.map((_, lane) => ({
      ...heats[0][lane],
      nsPerFighterTick: median(heats.map((heat) => heat[lane].nsPerFighterTick)),
      bytesPerTick: median(heats.map((heat) => heat[lane].bytesPerTick)),
    }));
  });
}
