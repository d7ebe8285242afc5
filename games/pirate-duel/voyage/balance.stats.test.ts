import { expect, test } from "vitest";
import { node, PIRATEDUEL } from "../../../tools/testing/programs.ts";
import { TRINKET_NAMES } from "../trinkets/trinkets.ts";

const sim = (flags) => node(PIRATEDUEL, ["sim", "--seed", "1", "--workers", "2", ...flags.split(" ")]);
const results = async (flags) => JSON.parse((await sim(`--json ${flags}`)).stdout);
const share = (all, passes) => all.filter(passes).length / all.length;
const mean = (numbers) => numbers.reduce((sum, number) => sum + number, 0) / numbers.length;

test("the expert's voyages meet their targets", async () => {
  const lines = (await sim("--voyages 75 --bot expert --events")).stdout.trim().split("\n");
  const [fights, voyages] = [[], []];
  for (const event of lines.map((line) => JSON.parse(line))) {
    if (event.type === "duel") fights.push({ ...event, crew: [], fallen: [] });
    const fight = fights.at(-1);
    if (event.type === "fighter" && event.side === "crew") fight.crew.push(event.id);
    if (event.type === "beaten" && fight.crew.includes(event.fighter)) fight.fallen.push(event.cause);
    if (event.type === "end") fight.ticks = event.tick;
    if (event.type === "voyage") voyages.push(event);
  }
  const raids = fights.filter(({ stop }) => stop !== "captain");
  const length = (leg) => mean(raids.filter((raid) => raid.leg === leg).map(({ ticks }) => ticks));
  const fallen = raids.flatMap(({ fallen }) => fallen);
  const wins = voyages.filter(({ finished }) => finished);

  expect(wins.length / voyages.length).toSatisfy((rate) => rate >= 0.45 && rate <= 0.75);
  expect(share(raids, ({ goal }) => goal !== "defeat")).toBeGreaterThan(0.4);
  expect(share(fallen, (cause) => cause === "hazard" || cause === "friend")).toBeGreaterThan(0.3);
  expect(length(6) / length(2)).toBeLessThan(1.3);
  for (const kind of ["none", "leather", "chain", "plate"])
    expect(share(wins, ({ armor }) => armor === kind)).toBeLessThan(0.5);
  expect(mean(wins.map(({ gold }) => gold))).toBeLessThan(100);
  expect(mean(wins.map(({ trinkets }) => trinkets.length))).toSatisfy((count) => count > 5 && count < 7.5);
  expect(mean(wins.map(({ trinketsSeen }) => trinketsSeen.length))).toBeLessThan(0.45 * TRINKET_NAMES.length);
});

test.each([
  ["--bot expert --rank 5", 0, 0.15],
  ["--bot skilled", 0.1, 0.35],
  ["--bot looper", 0, 0.2],
])("with %s, between %d and %d of voyages are finished", async (flags, least, most) => {
  expect((await results(`--voyages 60 ${flags}`)).finishRate).toSatisfy(
    (rate) => rate >= least && rate < most,
  );
});

test("at 400 ms of lag, the skilled bot beats the first captain in over half of its voyages", async () => {
  expect((await results("--voyages 50 --lag 400")).beaten[0]).toBeLessThan(25);
});
