import { distance } from "keelson";
import { BLAST_RADIUS } from "../../content/tiles.ts";
import type { View } from "../bot.ts";
import type { Commands, Walker } from "../walking.ts";

/** It goes no further than this for a keg. */
const DETOUR = 8;

/** For a bot that blasts cannot hurt: it waits by a keg, and lights it once a foe is within the blast. */
export function kegTrap({ me, foes, props, dangers }: View, walker: Walker): Commands | undefined {
  const [keg] = props.filter(({ kind }) => kind === "keg").sort((a, b) => distance(me, a) - distance(me, b));
  if (!keg || dangers.length > 0 || foes.length === 0 || distance(me, keg) > DETOUR) return undefined;
  if (distance(me, keg) <= 1)
    return foes.some((foe) => walker.threatens(keg, foe, BLAST_RADIUS)) ? ["take"] : undefined;
  if (distance(me, foes[0]) <= 2) return undefined;
  const cell = walker.nearest(me, foes, DETOUR, (cell) => distance(cell, keg) <= 1);
  return cell && walker.toward(me, cell);
}
