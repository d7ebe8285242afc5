import { describe, expect, test } from "vitest";
import {
  atSea,
  Disk,
  DOOMED,
  HERO,
  inFight,
  launch,
  names,
  OLD_HANDS,
  savedTick,
  syncSaves,
  TO_FIRST_FIGHT,
  until,
  withVoyage,
} from "../../testing/saves.ts";
import { arriveAt, savesOf } from "../../testing/voyages.ts";

describe("two copies", () => {
  test("take a voyage over from each other, with its fight", async () => {
    const files = withVoyage(HERO);
    const first = await inFight(files, 1500);
    first.press("p");
    await first.settle();
    const second = await atSea(files);
    expect(second.screen).toContain("open in another tab or terminal");
    second.press("enter", ".");
    second.advance(1000);
    second.press("p");
    await second.settle();
    await syncSaves(first);
    expect([first.screen.includes("Taken over"), savedTick(files.json())]).toEqual([true, 150]);
    first.press("enter");
    until(first, "VICTORY", "space");
    await first.settle();
    await syncSaves(second);
    expect([second.screen.includes("Taken over"), files.json().beaten]).toEqual([true, 1]);
  });

  test.each([
    [HERO, "VICTORY", "space", []],
    [DOOMED, "YOU DIED", ".", ["Doomed"]],
  ])(
    "a result that arrives after the other took over changes nothing in the voyage (%#)",
    async (voyage, ending, key, lines) => {
      const files = withVoyage(voyage);
      const first = await inFight(files);
      files.refuses = (name) => name === "voyage.json";
      until(first, ending, key);
      await syncSaves(first);
      files.refuses = () => false;
      const second = await atSea(files);
      second.press("enter");
      await second.settle();
      const taken = files.get("voyage.json");
      for (const game of [first, second]) await syncSaves(game);
      expect([files.get("voyage.json"), names(files)]).toEqual([taken, [...OLD_HANDS, ...lines]]);
      expect(second.screen).not.toContain("Taken over");
    },
  );

  test.each([
    ["is still fighting", ["p"]],
    ["has left again", ["q", "enter"]],
  ])("a copy that failed to store its ownership does not overwrite another that %s", async (_, keys) => {
    const files = withVoyage(DOOMED);
    files.refuses = () => true;
    const first = await inFight(files, 1500);
    first.press("p");
    await first.settle();
    files.refuses = () => false;
    const second = await inFight(files);
    second.press(...keys);
    await second.settle();
    for (const game of [first, second]) await syncSaves(game);
    expect([savedTick(files.json()), names(files)]).toEqual([30, OLD_HANDS]);
    expect([first, second].map(({ screen }) => screen.includes("Taken over"))).toEqual([true, false]);
  });

  test("a voyage that ends unsaved while the other replaces it gets its finale and its entry in the hall", async () => {
    const files = withVoyage(DOOMED);
    const first = await inFight(files);
    files.refuses = () => true;
    until(first, "YOU DIED", ".");
    await first.settle();
    files.refuses = () => false;
    const second = await launch(files);
    second.click("New voyage");
    second.press("enter", "B", "enter", "enter");
    await second.settle();
    for (const game of [first, second]) await syncSaves(game);
    expect([files.json().pirate.name, names(files)]).toEqual(["B", [...OLD_HANDS, "Doomed"]]);
    first.press("enter");
    expect(first.screen + second.screen).toMatch(/HERE ENDS THE VOYAGE OF Doomed[\s\S]*B at sea/);
  });

  test("a voyage that is given up in the other stops, and is not written again", async () => {
    const files = withVoyage(HERO);
    const first = await inFight(files);
    const second = await launch(files);
    second.click("New voyage");
    expect(second.screen).toContain("Hero is still at sea, in another tab");
    second.press("enter", "B", "enter", "enter");
    await second.settle();
    await syncSaves(first);
    expect([files.json().pirate.name, first.screen]).toEqual([
      "B",
      expect.stringContaining("Hero's voyage has come to its end"),
    ]);
  });

  test("both die while nothing can be stored, and both reach the hall", async () => {
    const files = withVoyage(DOOMED);
    files.refuses = () => true;
    const [first, second] = [await inFight(files), await launch(files)];
    second.click("New voyage");
    second.press("enter", "B", ...TO_FIRST_FIGHT);
    for (const game of [first, second]) until(game, "YOU DIED", ".");
    for (const game of [first, second]) await game.settle();
    files.refuses = () => false;
    for (const game of [first, second]) await syncSaves(game);
    expect(names(files)).toEqual([...OLD_HANDS, "Doomed", "B"]);
  });

  test("a purchase in a copy that was taken over does not count", async () => {
    const files = savesOf({ ...arriveAt("port"), gold: 500 });
    const [first, second] = [await atSea(files), await atSea(files)];
    second.press("enter");
    await second.settle();
    first.press("enter");
    await syncSaves(first);
    expect([files.json().gold, first.screen.includes("Taken over")]).toEqual([500, true]);
  });

  test("a pirate who died in one is not brought back by the other, which slept through it", async () => {
    const files = withVoyage(DOOMED);
    const [asleep, awake] = [await atSea(files), await atSea(files)];
    awake.press("enter", "enter");
    until(awake, "YOU DIED", ".");
    awake.press("enter", "escape");
    awake.click("New voyage");
    awake.press("enter", "enter");
    await syncSaves(awake);
    await syncSaves(asleep);
    expect(asleep.screen).toContain("Doomed's voyage has come to its end");
    expect(asleep.screen).not.toContain("Keep");
  });

  test("a dead pirate is not brought back by the sleeping copy that began the voyage", async () => {
    const files = new Disk();
    const asleep = await launch(files);
    asleep.click("New voyage");
    asleep.press("A", "enter", "enter");
    await asleep.settle();
    const awake = await atSea(files);
    awake.press("enter", "enter", "enter");
    until(awake, "YOU DIED", ".");
    await syncSaves(awake);
    await syncSaves(asleep);
    expect(asleep.screen).toContain("A's voyage has come to its end");
  });

  test("a voyage that is left while it cannot be stored is free for the other once it is", async () => {
    const files = withVoyage(HERO);
    files.refuses = () => true;
    const first = await inFight(files, 1500);
    first.press("q", "enter");
    await first.settle();
    files.refuses = () => false;
    await syncSaves(first);
    const second = await atSea(files);
    await syncSaves(second);
    await syncSaves(first);
    expect(second.screen).toContain("Paused where you left off");
    expect([savedTick(files.json()), first.screen.includes("Taken over")]).toEqual([90, false]);
  });

  test("the title's cursor stays on its row when the other begins a voyage", async () => {
    const files = new Disk();
    const [idle, busy] = [await launch(files), await launch(files)];
    idle.press("down");
    busy.press("down", "enter", "enter", "enter");
    await busy.settle();
    await syncSaves(idle);
    expect(idle.screen).toMatch(/Continue voyage[\s\S]*> New voyage/);
  });

  test("an old offer to take a voyage back does not take a newer voyage without asking", async () => {
    const files = withVoyage(HERO);
    const [first, second] = [await atSea(files), await atSea(files)];
    second.press("enter");
    await second.settle();
    await syncSaves(first);
    second.press("escape");
    second.click("New voyage");
    second.press("enter", "B", "enter", "enter");
    await second.settle();
    first.click("Go on from the latest save");
    expect(first.screen).toContain("B's voyage is open in another");
  });

  test("a takeover that waits for the disk survives the other copy releasing the save", async () => {
    const files = withVoyage(HERO);
    const [first, second] = [await atSea(files), await atSea(files)];
    files.refuses = () => true;
    second.press("enter", "enter", ".");
    second.advance(500);
    second.press("p");
    await second.settle();
    files.refuses = () => false;
    first.press("escape");
    await first.settle();
    await syncSaves(second);
    expect([savedTick(files.json()), second.screen.includes("Taken over")]).toEqual([30, false]);
  });

  test("a change of kit in a copy that was taken over does not count", async () => {
    const files = withVoyage();
    const [first, second] = [await atSea(files), await atSea(files)];
    second.press("enter", "down", "left");
    await second.settle();
    first.press("down", "down", "right");
    await first.settle();
    expect(files.json().pirate).toEqual({ ...withVoyage().json().pirate, armor: "leather" });
  });

  test("both rebind keys, and both changes are kept", async () => {
    const files = new Disk();
    const games = [await launch(files), await launch(files)];
    for (const game of games) game.click("Settings");
    for (const [index, game] of games.entries()) {
      game.click(["Attack", "Parry"][index]);
      game.press("zv"[index]);
      await game.settle();
    }
    expect(files.json("settings.json").keys).toMatchObject({ attack: ["z"], parry: ["v"] });
  });

  test("both make a pirate, and the second is asked before the first is lost", async () => {
    const files = new Disk();
    const games = [await launch(files), await launch(files)];
    for (const game of games) game.click("New voyage");
    for (const [index, game] of games.entries()) {
      game.press(`${index}`, "enter", "enter");
      await game.settle();
    }
    await syncSaves(games[0]);
    expect([files.json().pirate.name, games[0].screen.includes("0 at sea")]).toEqual(["0", true]);
    games[1].click("Keep this one, 1's");
    await syncSaves(games[1]);
    await syncSaves(games[0]);
    expect([files.json().pirate.name, games[0].screen.includes("0's voyage has come to its end")]).toEqual([
      "1",
      true,
    ]);
  });
});
