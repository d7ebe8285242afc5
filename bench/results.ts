import { availableParallelism, cpus } from "node:os";
import { type CombatResult, combat, SIZES } from "./combat/measure.ts";
import {
  type Cost,
  type HordeCosts,
  hordeCosts,
  type LevelCosts,
  levelCosts,
  type Service,
  serviceCosts,
} from "./costs/measure.ts";
import { type FrameResult, frame } from "./frame.ts";
import { type GridResult, grid } from "./grid/measure.ts";
import { type HordeResult, horde, hordeSizes } from "./horde/measure.ts";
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

/** What `--json` prints. */
export interface Results {
  readonly machine: string;
  /** False only with `--full`. */
  readonly quick: boolean;
  readonly combat: readonly CombatResult[];
  readonly horde: readonly HordeResult[];
  readonly costs: HordeCosts & LevelCosts & Record<Service, Cost>;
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

const BAR_CELLS = 20;
/** The stages that are not one size of the combat or horde benchmark. The full run has one more. */
const OTHER_STAGES = 9;

export async function measure(full: boolean): Promise<Results> {
  const stages = SIZES.length + hordeSizes(full).length + OTHER_STAGES + Number(full);
  const started = performance.now();
  const seconds = (): number => (performance.now() - started) / 1000;
  let done = 0;

  /** Shows the stage on stderr. It redraws one line in a terminal, and otherwise prints one per stage. */
  async function stage<T>(name: string, work: () => T | Promise<T>): Promise<T> {
    const bar = "█".repeat(Math.round((BAR_CELLS * done) / stages)).padEnd(BAR_CELLS, "·");
    const count = `${++done}/${stages}`.padStart(5);
    const line = `${bar} ${count} ${Math.round(seconds()).toString().padStart(3)} s  ${name}`;
    const { isTTY, columns } = process.stderr;
    process.stderr.write(isTTY ? line.slice(0, (columns || 80) - 1) : `${line}\n`);
    try {
      return await work();
    } finally {
      if (isTTY) process.stderr.write("\r\x1b[K");
    }
  }

  const atSizes = async <T>(
    name: string,
    sizes: readonly number[],
    run: (size: number, full: boolean) => Promise<T[]>,
  ): Promise<T[]> => {
    const results: T[] = [];
    for (const size of sizes)
      results.push(...(await stage(`${name} of ${size.toLocaleString("en")}`, () => run(size, full))));
    return results;
  };
  return {
    machine: `${cpus()[0]?.model}, ${availableParallelism()} cores, ${process.platform}, Node ${process.version}`,
    quick: !full,
    combat: await atSizes("combat", SIZES, combat),
    horde: await atSizes("a horde", hordeSizes(full), horde),
    costs: {
      ...(await stage("a horde's growth and recording", () => hordeCosts(full))),
      ...(await stage("checksums, snapshots, maps and spawns", () => serviceCosts(full))),
      ...(await stage("levels that sleep", () => levelCosts(full))),
    },
    grid: await stage("sight and flow fields", () => grid(full)),
    frame: await stage("a duel's frame", () => frame({ width: 80, height: 24 }, full)),
    largeFrame: await stage("a large window's frame", () => frame({ width: 200, height: 55 }, full)),
    net: await stage("a match", () => net(full)),
    pageBytes: pageBytes(),
    sim: await stage("whole duels and voyages", () => sim(full)),
    simMemory: full ? await stage("the memory of long runs", simMemory) : [],
    vampire: await stage("start-up", () => vampire(full)),
    seconds: seconds(),
  };
}
