import { expect, onTestFinished, test, vi } from "vitest";
import { PRICES } from "../../content/wares.ts";
import { RULES } from "../../duel/rules.ts";
import {
  atSea,
  Disk,
  DOOMED,
  fixture,
  inFight,
  launch,
  savedTick,
  TO_FIRST_FIGHT,
  until,
  version1,
  withVoyage,
} from "../../testing/saves.ts";
import { arriveAt, savesOf } from "../../testing/voyages.ts";
import { rollRecruits } from "../../voyage/recruits.ts";
import { nameGood } from "./text.ts";

const SLOW = JSON.stringify({ version: 2, speed: "slow", dice: false, keys: {} });

test("a recruit is chosen by tapping, and neither a recruit nor a stop is taken by a tap on it", async () => {
  const files = new Disk();
  const game = await launch(files, { voyage: { seed: "7" } });
  game.resize(53, 47, true);
  const { build, pirate, gold } = rollRecruits("7")[1];
  game.click(build);
  game.click("Set sail");
  game.click("[$]");
  game.click("Show the way");
  game.press("down");
  await game.settle();
  expect(files.json()).toMatchObject({ seed: "7", pirate, gold, phase: "chart", daily: false });
  game.click("Sail there");
  await game.settle();
  expect(files.json()).toMatchObject({ phase: "boarding", course: [1], route: "$" });
});

test("a victory in the hall adds a recruit, but not to the daily voyage", async () => {
  const game = await launch(new Disk([["hall-of-fame.json", fixture("v2/hall-of-fame.json")]]), {
    voyage: {},
  });
  expect(game.screen).toMatch(/15\s[\s\S]*firebrand/);
  game.click("your own");
  expect(game.screen).toMatch(/> Voyage +.*daily/);
  expect(game.screen).not.toContain("firebrand");
  expect((await launch(new Disk(), { voyage: {} })).screen).not.toContain("firebrand");
});

test("the hall marks the entries from other rules, and only those", async () => {
  const [old, other] = JSON.parse(fixture("v2/hall-of-fame.json")).legends;
  const legends = [old, { ...other, rules: RULES.version }];
  const game = await launch(new Disk([["hall-of-fame.json", JSON.stringify({ version: 3, legends })]]));
  game.click("Hall of fame");
  expect(game.screen).toMatch(/1~ +Barnacle.*\n.* 2 +Limpet[\s\S]*~ Sailed under other rules/);
});

test("the daily voyage goes by the UTC date, at the first rank", async () => {
  vi.useFakeTimers({ toFake: ["Date"], now: new Date("2031-03-04T23:30:00-05:00") });
  onTestFinished(() => vi.useRealTimers());
  const files = version1();
  files.delete("voyage.json");
  const game = await launch(files, { voyage: { rank: 2 } });
  game.click("your own");
  game.press("up", "enter");
  await game.settle();
  expect(files.json()).toMatchObject({ seed: "daily-2031-03-05", rank: 1, daily: true });
});

test("a locked rank says what opens it, and a voyage under way is not replaced unasked", async () => {
  const files = version1();
  const game = await launch(files, { voyage: { seed: "7", rank: 3 } });
  expect(game.screen).toMatch(/Corsair \(rank 3\) opens with a victory at rank 2/);
  game.click("Sail at rank 2");
  expect(game.screen).toContain("is still at sea");
  game.press("enter", "enter");
  await game.settle();
  expect(files.json().score).toBe(442);
  game.press("enter");
  await game.settle();
  expect(files.json()).toMatchObject({ seed: "7", rank: 2 });
});

test("a fight with a crew is suspended and resumed", async () => {
  const files = new Disk();
  const game = await launch(files, { voyage: { seed: "7" } });
  game.press(...TO_FIRST_FIGHT, ".");
  game.advance(500);
  game.press("q", "enter", "q");
  await game.settle();
  expect(savedTick(files.json())).toBe(30);
  expect((await atSea(files)).screen).toContain("Paused where you left off");
});

test("six trinkets are worn at once, a seventh takes the place of the oldest, and only those go into the fight", async () => {
  const worn = ["barbed ring", "diamond cross", "lead pommel", "jade dagger", "parrot", "tinderbox"];
  const files = savesOf({ ...arriveAt("boarding"), trinkets: ["calico slippers", ...worn], worn });
  const game = await atSea(files);
  game.click("Trinkets");
  game.click("[ ] calico slippers");
  await game.settle();
  expect(files.json().worn).toEqual([...worn.slice(1), "calico slippers"]);
  game.click("[x] lead pommel");
  expect(game.screen).toMatch(/drive a foe back[\s\S]*\[x\] lead pommel/);
  game.click("[x] lead pommel");
  game.press("escape", "home", "enter");
  expect(game.app.scene.sim.roster.knacks(1)).toEqual({
    haste: 12,
    counter: true,
    warnings: 2,
    sparks: true,
    stride: 25,
    nimble: 30,
  });
});

test("every ware can be bought with Enter twice, and the ship is still in port", async () => {
  const files = savesOf({ ...arriveAt("port"), gold: 5000 });
  const game = await atSea(files);
  const rows = 1 + files.json().offers.length;
  for (let row = 0; row < rows; row++) game.press("enter", "enter", "down");
  await game.settle();
  expect(files.json()).toMatchObject({ phase: "port", wounds: 0, mate: expect.anything() });
  expect(game.screen.match(/ (paid|no use) /g)).toHaveLength(rows);
});

test("on a phone, a port always has a button that puts to sea, and none that does nothing", async () => {
  const files = savesOf({ ...arriveAt("port"), gold: 500 });
  const game = await atSea(files);
  game.resize(42, 21, true);
  const buttons = () => game.app.scene.buttons.map(({ label }) => label);
  game.advance(500, 2);
  expect(buttons()).toEqual(["Back", "Put to sea", "Kit", "Pay"]);
  game.click("Pay");
  expect(buttons()).toEqual(["Back", "Put to sea", "Kit"]);
  game.click("Put to sea");
  await game.settle();
  expect(files.json().phase).toBe("chart");
});

test("a purchase is saved at once, Enter again buys nothing more, and leaving a port and coming back changes no offer", async () => {
  const files = savesOf({ ...arriveAt("port"), gold: 500 });
  const game = await atSea(files);
  const { wounds, offers } = files.json();
  game.press("enter", "enter", "enter", "escape", "q");
  await game.settle();
  expect(files.json()).toMatchObject({ wounds: 0, gold: 500 - PRICES.surgeon * wounds, offers });
  expect((await atSea(files)).screen).toContain(nameGood(offers[0]));
});

test("one tick at the slow speed marks the voyage, but merely opening a fight does not", async () => {
  const files = withVoyage(DOOMED).set("settings.json", SLOW);
  const game = await atSea(files);
  game.press("enter");
  game.advance(500);
  game.press("q", "enter");
  await game.settle();
  expect(files.json().slow).toBe(false);
  game.press("enter", ".");
  game.advance(100);
  game.press("q", "enter", "q");
  await game.settle();
  files.delete("settings.json");
  until(await atSea(files), "YOU DIED", ".");
  await game.settle();
  expect(files.json("hall-of-fame.json").legends.at(-1)).toMatchObject({ name: "Doomed", slow: true });
});

test("the finale gives the command for the same voyage, and one key sails again under the same name", async () => {
  const game = await inFight(withVoyage(DOOMED));
  until(game, "YOU DIED", ".");
  game.press("enter");
  expect(game.screen).toMatch(/J A B - slain by Bart[\s\S]*pirateduel voyage --seed 77/);
  game.press("enter");
  expect(game.screen).toMatch(/Name +Doomed[\s\S]*Set sail/);
});

test("the hall marks the rank, the slow speed and the daily", async () => {
  const game = await launch(new Disk([["hall-of-fame.json", fixture("v2/hall-of-fame.json")]]));
  game.click("Hall of fame");
  expect(game.screen).toMatch(/ruled the seas +2 slow yo ho.*\n.*slain by a crew +1 +daily 12-25/);
});

test.each([40, 80])("at %i columns, a warning about saving hides no button", async (width) => {
  const files = savesOf(arriveAt("chart"));
  files.refuses = () => true;
  const game = await atSea(files);
  game.resize(width, 24);
  expect(game.screen).toMatch(/\[Enter\] Sail there[\s\S]*Cannot save/);
});

test("a daily voyage that is open at midnight becomes the new day's, and shows its recruits before sailing", async () => {
  vi.setSystemTime(new Date("2031-03-05T23:59:59Z"));
  onTestFinished(() => vi.useRealTimers());
  const files = new Disk();
  const game = await launch(files, { voyage: { daily: true, name: "Late" } });
  vi.setSystemTime(new Date("2031-03-06T00:00:01Z"));
  game.press("enter");
  expect([files.size, game.screen]).toEqual([0, expect.stringContaining("The date has changed")]);
  game.press("enter");
  await game.settle();
  expect(files.json()).toMatchObject({ seed: "daily-2031-03-06", daily: true });
});

test.each([
  [80, 24],
  [40, 21],
])("at %ix%i each of 25 lines in the hall can be reached, and opens its summary", async (width, height) => {
  const [line] = JSON.parse(fixture("v2/hall-of-fame.json")).legends;
  const legends = Array.from({ length: 25 }, (_, i) => ({
    ...line,
    id: `${i}`,
    name: `P${i}`,
    score: 99 - i,
    seed: `s${i}`,
  }));
  const game = await launch(new Disk([["hall-of-fame.json", JSON.stringify({ version: 2, legends })]]));
  game.resize(width, height);
  game.click("Hall of fame");
  for (const [i, { name }] of legends.entries()) {
    expect(game.screen).toMatch(new RegExp(`> ${i + 1}~ +${name} `));
    game.press("enter");
    expect(game.screen).toMatch(new RegExp(`ALL HAIL ${name},[\\s\\S]*6 of 6 beaten`));
    expect(game.screen).toMatch(new RegExp(`--seed s${i}\\s`));
    game.press("escape", "down");
  }
});

test("a voyage's whole summary is in the hall after another voyage and a restart", async () => {
  const files = withVoyage(DOOMED);
  const first = await inFight(files);
  until(first, "YOU DIED", ".");
  first.press("enter");
  const [summary] = /Doomed, .*\n.*\n.*of fighting.*\n.*\n.*\n.*\n.*Wearing: .*/.exec(first.screen);
  first.press("enter", "enter");
  await first.settle();
  const second = await launch(new Disk(files));
  second.click("Hall of fame");
  second.click("Doomed");
  expect([files.json().phase, second.screen]).toEqual(["chart", expect.stringContaining(summary)]);
});

test("a damaged hall is reported as damaged, not as empty", async () => {
  const game = await launch(new Disk([["hall-of-fame.json", "{oops"]]));
  game.press("enter");
  game.click("Hall of fame");
  expect(game.screen).toMatch(/hall-of-fame.json is damaged[\s\S]*set it aside/);
  expect(game.screen).not.toContain("Nobody yet");
});
