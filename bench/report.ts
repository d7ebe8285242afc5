import type { Heat } from "./combat/heat.ts";
import { SIZES } from "./combat/race.ts";
import type { FrameResult } from "./frame.ts";
import type { GridResult } from "./grid.ts";
import type { NetResult } from "./net.ts";
import type { MemoryResult, SimResult, VampireResult } from "./programs.ts";

/** What `--json` prints. */
export interface Results {
  readonly machine: string;
  readonly quick: boolean;
  readonly combat: readonly Heat[];
  readonly grid: readonly GridResult[];
  /** At 80x24, and at 200x55. */
  readonly frame: FrameResult;
  readonly largeFrame: FrameResult;
  readonly net: NetResult;
  readonly pageBytes: number;
  readonly sim: SimResult;
  /** Empty with `--quick`. */
  readonly simMemory: readonly MemoryResult[];
  readonly vampire: VampireResult;
}

type Row = readonly string[];

const times = (ratio: number): string => `${ratio.toFixed(1)}x`;
const whole = (value: number): string => Math.round(value).toLocaleString("en");

function table(rows: readonly Row[]): string {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const pad = (cell: string, column: number): string =>
    column === 0 ? cell.padEnd(widths[0]) : cell.padStart(widths[column]);
  return rows.map((row) => row.map(pad).join("  ").trimEnd()).join("\n");
}

export function report(results: Results): string {
  const { machine, quick, combat, grid, frame, net, sim, simMemory, vampire } = results;
  const heat = (name: string, size: number): Heat =>
    combat.filter(({ contestant, fighters }) => contestant === name && fighters === size)[0];
  const ns = (name: string, size: number): number => heat(name, size).nsPerFighterTick;
  const names = [...new Set(combat.map(({ contestant }) => contestant))];
  const [, middle, large] = SIZES;
  const atLeast = (what: string, ratio: number, target: number): Row => [
    what,
    ratio > 1000 ? `${whole(ratio)}x` : times(ratio),
    `>= ${target.toLocaleString("en")}x`,
    ratio >= target ? "met" : "MISSED",
  ];
  const atMost = (what: string, value: number, target: number, unit: string): Row => [
    what,
    `${value.toFixed(1)}${unit}`,
    `<= ${target}${unit}`,
    value <= target ? "met" : "MISSED",
  ];
  const leads = Object.entries({ bitecs: 15, koota: 20, miniplex: 40 });
  const growth = (output: MemoryResult["output"]): Row[] => {
    const [few, many] = simMemory.filter((run) => run.output === output);
    return few
      ? [
          [
            `sim ${output} memory, ${whole(few.duels)} and ${whole(many.duels)} duels`,
            `${whole(few.peakMiB)}, ${whole(many.peakMiB)} MiB`,
            "flat",
            "",
          ],
        ]
      : [];
  };
  const budgets = (size: string, frame: FrameResult, percent: number): Row[] => [
    atMost(`a frame at ${size}, of a 60 Hz frame`, 100 * frame.shareOfFrame, percent, "%"),
    atMost(`busiest second to a terminal, ${size}`, frame.bytesInBusiestSecond / 1000, 60, " KB"),
  ];

  return [
    `${machine}${quick ? "\nA quick run: noisy, and the sim figures include much start-up." : ""}`,
    "Combat: ns per fighter and tick, and that time over keelson's. All checksums agree.",
    table([
      ["fighters", ...SIZES.map(whole), "garbage/tick", "bytes/fighter"],
      ...names.map((name) => [
        name,
        ...SIZES.map(
          (size) => `${ns(name, size).toFixed(2)} ${times(ns(name, size) / ns("keelson", size)).padStart(6)}`,
        ),
        whole(heat(name, middle).bytesPerTick),
        whole(heat(name, large).bytesPerFighter ?? 0),
      ]),
    ]),
    "The lead comes from timers as deadlines, not from storage: the three peers scan\nevery fighter on every tick, and could be given a wheel too.",
    table([
      ["", "measured", "target", ""],
      ...[middle, large].flatMap((size) => [
        ...leads.map(([name, target]) =>
          atLeast(`faster than ${name}, ${whole(size)}`, ns(name, size) / ns("keelson", size), target),
        ),
        atMost(
          `slower than hand-tuned, ${whole(size)}`,
          ns("keelson", size) / ns("hand-tuned", size),
          3,
          "x",
        ),
        atMost(`garbage per tick, ${whole(size)}`, heat("keelson", size).bytesPerTick, 0, " B"),
      ]),
      atMost(
        `cost per fighter, ${whole(large)} over ${whole(middle)}`,
        ns("keelson", large) / ns("keelson", middle),
        2.5,
        "x",
      ),
      ...grid.map(({ what, cave, keelsonNs, rotNs }) =>
        atLeast(`${what} over rot.js, ${cave}`, rotNs / keelsonNs, what === "sight" ? 8 : 10),
      ),
      atLeast(`sim over real time, ${whole(sim.duels)} duels`, sim.timesRealTime, 10_000),
      atLeast("whole voyages over real time", sim.voyageTimesRealTime, 3000),
      atLeast("two workers over one", sim.twoWorkerSpeedUp, 1.6),
      ...growth("--json"),
      ...growth("--events"),
      ...budgets("80x24", frame, 10),
      ...budgets("200x55", results.largeFrame, 25),
      [
        "terminal bytes, a frame and a redraw",
        `${whole(frame.bytesPerFrame)}, ${whole(frame.bytesPerRedraw)}`,
        "",
        "",
      ],
      atMost("terminal bytes while paused", frame.bytesWhilePaused, 0, " B"),
      atMost("recording of a minute", frame.recordingBytesPerMinute / 1000, 250, " KB"),
      atLeast("recording's room, over an hour", frame.recordingHours, 1),
      atMost("a rollback of 12 ticks, of a 60 Hz frame", 100 * net.rollbackShareOfFrame, 10, "%"),
      atMost("a match's traffic each way, a second", net.bytesPerSecond / 1000, 3, " KB"),
      atMost("a match's busiest second", net.bytesInBusiestSecond / 1000, 3, " KB"),
      atMost(`stalls in ${whole(net.ticks)} ticks, 150 ms apart`, net.stalls, 0, ""),
      atMost("the page, gzipped", results.pageBytes / 1000, 150, " KB"),
      atMost("vampiregame over node -e 0", vampire.fightMs / vampire.bareNodeMs, 2.5, "x"),
    ]),
  ].join("\n\n");
}
