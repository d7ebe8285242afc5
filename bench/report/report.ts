import { type CombatResult, SIZES } from "../combat/measure.ts";
import type { FrameResult } from "../frame.ts";
import { mapSpread, type Spread } from "../harness/spread.ts";
import { hordeSizes } from "../horde/measure.ts";
import type { Results } from "../results.ts";
import { contestantRow, peer, RACE_HEADING, row, target, whole } from "./rows.ts";

const heading = (title: string): string => row(title, "measured", "spread", "", "target");

export function report(results: Results): string {
  const { machine, quick, seconds } = results;
  return [
    [
      machine,
      `${quick ? "The short run" : "The full run"}, in ${whole(seconds)} s.${quick ? " For steadier figures add --full." : ""}`,
      "Contestants take turns, and mitata times each lap. A ratio, such as a time",
      "over Keelson's (/keelson), is the median over the laps, and its spread their",
      "middle half. In a bar | is the target, and ? marks a spread that crosses it.",
      "docs/performance.md explains each row.",
    ],
    ...SIZES.map((size) => combatRows(results, size)),
    ...hordeSizes(!quick).map((size) => hordeRows(results, size)),
    workRows(results),
    gridRows(results),
    engineRows(results),
    gameRows(results),
  ]
    .map((lines) => lines.join("\n"))
    .join("\n\n");
}

function combatRows({ combat }: Results, size: number): string[] {
  const results = combat.filter(({ fighters }) => fighters === size);
  const bytes = results[0].bytesPerFighter === null ? "garbage per tick" : "memory per fighter";
  return [
    `Combat, ${whole(size)} fighters: ns per fighter and tick, and ${bytes}`,
    RACE_HEADING + "bytes".padStart(9),
    ...results.map(
      (result) =>
        contestantRow(result.contestant, result, 1) +
        whole(result.bytesPerFighter ?? result.bytesPerTick).padStart(9),
    ),
  ];
}

function hordeRows({ horde }: Results, size: number): string[] {
  return [
    `A recorded horde of ${whole(size)} hunters: ms per tick`,
    RACE_HEADING,
    ...horde
      .filter(({ monsters }) => monsters === size)
      .map((result) => contestantRow(result.contestant, result, 1e6)),
  ];
}

function gridRows({ grid }: Results): string[] {
  return grid.flatMap((result, index) => {
    const { what, cave, contestant } = result;
    const unit = what === "flow field" ? { name: "ms", ns: 1e6 } : { name: "µs", ns: 1e3 };
    const title =
      contestant === "keelson"
        ? [`${index ? "\n" : ""}One ${what} in a cave of ${cave}: ${unit.name}`, RACE_HEADING]
        : [];
    return [...title, contestantRow(contestant, result, unit.ns)];
  });
}

function workRows({ horde }: Results): string[] {
  const jobs = ["checksums", "floods", "quakes", "thoughts", "steps", "attacks", "deaths"] as const;
  const line = (what: string, cells: readonly string[]): string =>
    what.padEnd(20) + cells.map((cell, i) => cell.padStart(Math.max(8, jobs[i].length + 1))).join("");
  return [
    line("The work they did", jobs),
    ...horde.map(({ monsters, contestant, work }) =>
      line(
        `  ${whole(monsters).padStart(6)} ${contestant}`,
        jobs.map((job) => whole(work[job])),
      ),
    ),
  ];
}

function engineRows(results: Results): string[] {
  const { combat, horde, costs } = results;
  const [, middle, large] = SIZES;
  const fight = (name: string, size: number): CombatResult =>
    combat.filter(({ contestant, fighters }) => contestant === name && fighters === size)[0];
  const overHandTuned = (size: number): Spread =>
    mapSpread(fight("hand-tuned", size).overKeelson, (times) => 1 / times);
  const [, rot, bfs] = horde.filter(({ monsters }) => monsters === 2000);
  const added = mapSpread(costs.recording.ratio, (times) => 100 * (times - 1));
  return [
    heading("The engine"),
    target("combat over hand-tuned, 1,000", overHandTuned(middle), "<=", 1.8, "x"),
    target("combat over hand-tuned, 100,000", overHandTuned(large), "<=", 2, "x"),
    target("bitecs+rot over keelson, 2,000", rot.overKeelson, ">=", 20, "x"),
    peer("bitecs+bfs over keelson, 2,000", bfs.overKeelson, 2),
    target("per hunter, 20,000 over 2,000", costs.growth.ratio, "<=", 1.5, "x"),
    target("checksum over a bare hash loop", costs.checksum.ratio, "<=", 1.2, "x"),
    // A sixth of what it takes to collect, check and hash the values as JSON.
    target("  of plain data, over its JSON's", costs.plainData.ratio, "<=", 0.22, "x"),
    target("recording adds to a horde's tick", added, "<=", 15, "%"),
    target("snapshot and restore over a copy", costs.snapshot.ratio, "<=", 8, "x"),
    target("map.set, 500x500 over 50x50", costs.mapSet.ratio, "<=", 2, "x"),
    target("reused id, 100,000 over 10,000", costs.spawn.ratio, "<=", 2, "x"),
    target("  with targets to clear", costs.spawnInCombat.ratio, "<=", 2, "x"),
    peer("  with an EntityRef to search", costs.spawnWithReference.ratio, 10),
    target("capacity 1,000,000 over 3,000", costs.capacity.ratio, "<=", 1.3, "x"),
    target("a tick, 30 levels over 1", costs.levelsTick.ratio, "<=", 1.3, "x"),
    peer("an autosave, 30 levels over 1", costs.levelsAutosave.ratio, 30),
    target("  its size", costs.levelsAutosave.bytes / 1000, "<", 1000, " KB"),
    target("memory per fighter", fight("keelson", large).bytesPerFighter ?? 0, "<=", 450, " B"),
    ...[middle, large].map((size) =>
      target(`garbage per tick, ${whole(size)}`, fight("keelson", size).bytesPerTick, "<=", 0, " B"),
    ),
    ...gridTargets(results),
  ];
}

function gridTargets({ grid, quick }: Results): string[] {
  const rivals = grid.filter(({ contestant }) => contestant !== "keelson");
  const rows = rivals.map(({ what, cave, contestant, overKeelson }) => {
    const limit = contestant === "libtcod" ? (what === "path" ? 1 : 2) : what === "sight" ? 8 : 10;
    return target(`${what} ${cave}, ${contestant}/ours`, overKeelson, ">=", limit, "x");
  });
  if (rivals.some(({ contestant }) => contestant === "libtcod")) return rows;
  const reason = quick ? "only --full races it" : "it needs cc and libtcod 1.16 or later (libtcod-dev)";
  return [...rows, `libtcod was skipped: ${reason}.`];
}

function gameRows(results: Results): string[] {
  const { frame, largeFrame, net, vampire, pageBytes } = results;
  const budgets = (
    size: string,
    { shareOfFrame, bytesInBusiestSecond }: FrameResult,
    percent: number,
  ): string[] => [
    target(`a frame at ${size}, of 1/60 s`, 100 * shareOfFrame, "<=", percent, "%"),
    target(`busiest second's output, ${size}`, bytesInBusiestSecond / 1000, "<=", 60, " KB"),
  ];
  return [
    heading("The games"),
    ...budgets("80x24", frame, 10),
    ...budgets("200x55", largeFrame, 25),
    row("output for a frame", `${whole(frame.bytesPerFrame)} B`),
    row("output for a redraw", `${whole(frame.bytesPerRedraw)} B`),
    target("output while paused", frame.bytesWhilePaused, "<=", 0, " B"),
    target("a minute's recording", frame.recordingBytesPerMinute / 1000, "<=", 250, " KB"),
    target("hours until a recording is full", frame.recordingHours, ">=", 1, ""),
    target("a 12-tick rollback, of 1/60 s", 100 * net.rollbackShareOfFrame, "<=", 10, "%"),
    target("a match's second, each way", net.bytesPerSecond / 1000, "<=", 3, " KB"),
    target("a match's busiest second", net.bytesInBusiestSecond / 1000, "<=", 3, " KB"),
    target(`stalls in ${whole(net.ticks)} ticks`, net.stalls, "<=", 0, ""),
    target("the page, gzipped", pageBytes / 1000, "<=", 300, " KB"),
    target("vampiregame over node -e 0", vampire.ratio, "<=", 2.5, "x"),
    ...simRows(results),
  ];
}

function simRows({ quick, sim, simMemory }: Results): string[] {
  // The short run mostly times Node's start-up and JIT, so it cannot judge these targets.
  if (quick) return ["Only --full runs sim for long enough to judge its speed and memory."];
  return [
    target(`${whole(sim.duels)} duels over real time`, sim.spreads.timesRealTime, ">=", 12_000, "x"),
    target("voyages over real time", sim.spreads.voyageTimesRealTime, ">=", 3000, "x"),
    target("two workers over one", sim.spreads.twoWorkerSpeedUp, ">=", 1.6, "x"),
    ...simMemory.map(({ output, duels, peakMiB }) =>
      row(`sim ${output}, ${whole(duels)} duels`, `${whole(peakMiB)} MiB`),
    ),
  ];
}
