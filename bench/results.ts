import { availableParallelism, cpus } from "node:os";
import { type CombatResult, combat, SIZES } from "./combat/measure.ts";
import { type HordeCosts, hordeCosts, type ServiceCosts, serviceCosts } from "./costs/measure.ts";
import { type FrameResult, frame } from "./frame.ts";
import { type GridResult, grid } from "./grid/measure.ts";
import { HORDE_SIZES, type HordeResult, horde } from "./horde/measure.ts";
import { type NetResult, net } from "./net.ts";
import {
  type MemoryResult,
  pageBytes,
  type SimResult,
  sim,
  simMemory,
  type VampireResult,
  vampire,
} from "./programs.ts";
import { Progress } from "./progress.ts";

/** What `--json` prints. */
export interface Results {
  readonly machine: string;
  /** False only with `--full`. */
  readonly quick: boolean;
  readonly combat: readonly CombatResult[];
  readonly horde: readonly HordeResult[];
  readonly costs: HordeCosts & ServiceCosts;
  readonly grid: readonly GridResult[];
  /** At 80x24, and at 200x55. */
  readonly frame: FrameResult;
  readonly largeFrame: FrameResult;
  readonly net: NetResult;
  readonly pageBytes: number;
  readonly sim: SimResult;
  /** Empty without `--full`. */
  readonly simMemory: readonly MemoryResult[];
  readonly vampire: VampireResult;
  /** How long the run took. */
  readonly seconds: number;
}

/** The stages that are not one size of the combat or horde benchmark. The full run has one more. */
const OTHER_STAGES = 8;

export async function measure(full: boolean): Promise<Results> {
  const progress = new Progress(SIZES.length + HORDE_SIZES.length + OTHER_STAGES + Number(full));
  const atSizes = async <T>(
    name: string,
    sizes: readonly number[],
    run: (size: number, full: boolean) => Promise<T[]>,
  ): Promise<T[]> => {
    const results: T[] = [];
    for (const size of sizes)
      results.push(
        ...(await progress.stage(`${name} of ${size.toLocaleString("en")}`, () => run(size, full))),
      );
    return results;
  };
  return {
    machine: `${cpus()[0]?.model}, ${availableParallelism()} cores, ${process.platform}, Node ${process.version}`,
    quick: !full,
    combat: await atSizes("combat", SIZES, combat),
    horde: await atSizes("a horde", HORDE_SIZES, horde),
    costs: {
      ...(await progress.stage("a horde's growth and recording", () => hordeCosts(full))),
      ...(await progress.stage("checksums, snapshots, maps and spawns", () => serviceCosts(full))),
    },
    grid: await progress.stage("sight and flow fields", () => grid(full)),
    frame: await progress.stage("a duel's frame", () => frame({ width: 80, height: 24 }, full)),
    largeFrame: await progress.stage("a large window's frame", () => frame({ width: 200, height: 55 }, full)),
    net: await progress.stage("a match", () => net(full)),
    pageBytes: pageBytes(),
    sim: await progress.stage("whole duels and voyages", () => sim(full)),
    simMemory: full ? await progress.stage("the memory of long runs", simMemory) : [],
    vampire: await progress.stage("start-up", () => vampire(full)),
    seconds: progress.seconds,
  };
}
