import { gunzipSync } from "node:zlib";
import { verifyRecording } from "keelson";
import { playHeadless } from "keelson/headless";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { writeBlock } from "../../../../engine/snapshot/block.ts";
import { readSnapshot } from "../../../../engine/snapshot/snapshot.ts";
import { RULES } from "../../duel/rules.ts";
import { pirateDuel } from "../../game.ts";
import {
  atSea,
  Disk,
  DOOMED,
  fixture,
  HERO,
  inFight,
  launch,
  NAMES,
  names,
  OLD_HANDS,
  savedTick,
  syncSaves,
  TO_FIRST_FIGHT,
  until,
  version1,
  withVoyage,
} from "../../testing/saves.ts";
import { PLAIN } from "../../testing/scenario.ts";

describe("stored data", () => {
  test.each([
    ["as written", (text) => text],
    ["re-saved by an editor", (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`],
  ])("of version 1 opens whole, %s", async (_, resave) => {
    const files = version1(resave);
    const game = await launch(files);
    game.click("Hall of fame");
    expect(game.screen).toMatch(
      /1~ +Barnacle +5 +3350 +6\/6 ruled the seas +1 +yo ho.*\n.*Stowaway.*slain by Anne.*\n.*Limpet.*yielded to Jack/,
    );
    game.press("escape");
    game.click("Settings");
    expect(game.screen).toMatch(/< slow .*\n.*< shown .*\n.*< full .*\n.*< on .*\n.*< no [\s\S]*Parry +Z/);
    game.press("escape");
    game.click("Continue voyage");
    expect(game.screen).toMatch(
      /鄭 Morgan at sea: captain 3 of 6[\s\S]*STR 11 {2}DEX 14 {2}HP 17 {2}Level 2[\s\S]*Score 442/,
    );
    await game.settle();
    game.press("escape");
    await game.settle();
    expect(files.json()).toMatchObject({ ...version1().json(), version: 3, phase: "boarding" });
  });

  test("of version 2 opens whole, with its fight and an end that had not reached the hall", async () => {
    const files = new Disk([["voyage.json", fixture("v2/voyage.json")]]);
    const { holder, ended, fight, ...voyage } = files.json();
    const game = await atSea(files);
    expect(game.screen).toContain(
      fight.rules === RULES.version ? "Paused where you left off" : "starts again",
    );
    expect(files.json()).toMatchObject({ ...voyage, version: 3 });
    expect(files.json("hall-of-fame.json").legends).toEqual([{ ...ended[0], name: "Doomed", fate: "death" }]);
  });

  test("of version 3 opens whole, with its fight", async () => {
    const files = new Disk([["voyage.json", fixture("v3/voyage.json")]]);
    const { holder, run, ...voyage } = files.json();
    const game = await atSea(files);
    const resumes = run.rulesVersion === RULES.version;
    expect(game.screen).toContain(resumes ? "Paused where you left off" : "starts again");
    expect(files.json()).toMatchObject(voyage);
  });

  test("accepts a key name as the screen shows it", async () => {
    const settings = {
      version: 2,
      speed: "normal",
      dice: false,
      keys: { parry: ["F"], attack: ["Z"], quit: ["Space"] },
    };
    const game = await inFight(withVoyage().set("settings.json", JSON.stringify(settings)));
    game.press("f");
    game.advance(100);
    expect(game.app.scene.sim.stance(1)).toBe("parrying");
    game.press("space");
    expect(game.screen).toContain("Quit the duel?");
  });

  test("of version 2 has its settings", async () => {
    const game = await launch(new Disk([["settings.json", fixture("v2/settings.json")]]));
    game.click("Settings");
    expect(game.screen).toMatch(
      /< fast .*\n.*< hidden .*\n.*< reduced .*\n.*< off .*\n.*< until a key [\s\S]*Quit +A /,
    );
  });

  test("of the captains' memory opens, so the lesson is not offered and no greeting is repeated", async () => {
    const files = new Disk([["memory.json", fixture("v1/memory.json")]]);
    const { heard } = files.json("memory.json");
    const game = await launch(files);
    expect(game.screen).not.toContain("New here?");
    game.press("enter", "enter", "enter", ".");
    game.advance(100);
    game.press("q", "enter");
    await game.settle();
    expect(files.json("memory.json").heard["calico-jack"]).toEqual([
      ...heard["calico-jack"],
      expect.any(String),
    ]);
  });

  test("keeps a name that is wider than today's limit", async () => {
    const name = "ｶﾞ".repeat(16);
    const files = withVoyage({ pirate: { name } });
    await atSea(files);
    expect([files.json().version, files.json().pirate.name]).toEqual([3, name]);
  });

  test.each([
    ["", /not JSON/],
    ['{"version": 1, "pirate": 3', /not JSON/],
    ["[]", /no version/],
    ["[".repeat(1001), /nested over/],
    ['{"version": 1}', /is damaged \(\w+: /],
    ['{"version": 4}', /newer version/],
  ])("that reads %j is reported and kept, and the game can still be played", async (text, complaint) => {
    const files = new Map(NAMES.map((name) => [name, text]));
    const game = await playHeadless(pirateDuel({ seed: "1" }), files);
    expect(game.screen).toMatch(complaint);
    expect(game.screen.includes("Set aside what is damaged")).toBe(!text.includes('"version": 4'));
    for (const name of NAMES) expect(game.screen).toContain(name);
    game.press("enter");
    game.click("Settings");
    game.press("right");
    await game.settle();
    expect(game.screen).toContain("Cannot save the settings");
    game.press("escape");
    game.click("New voyage");
    game.press(...TO_FIRST_FIGHT);
    until(game, "YOU DIED", ".");
    await game.settle();
    expect(game.screen).toContain("Cannot save the voyage");
    expect(NAMES.map((name) => files.get(name))).toEqual([text, text, text]);
  });

  test.each([
    ["voyage.json", /"鄭.*"/],
    ["hall-of-fame.json", /"Limpet"/],
    ["settings.json", '"z"'],
  ])("in %s is refused for a name of 100,000 letters", async (name, old) => {
    const files = version1();
    files.set(name, files.get(name).replace(old, `"${"鄭".repeat(100_000)}"`));
    expect((await launch(files)).screen).toMatch(/is damaged[\s\S]* 1000/);
  });

  test("that is damaged in mid-voyage is set aside from the title, and what was earned meanwhile is saved", async () => {
    const files = withVoyage(HERO).set("voyage.json.damaged", "older");
    const game = await inFight(files);
    files.set("voyage.json", "{oops");
    until(game, "VICTORY", "space");
    await game.settle();
    game.press("enter");
    game.advance(500);
    game.press("enter", "escape");
    game.click("Saves");
    game.click("damaged: Enter sets it aside");
    await game.settle();
    expect(game.screen).toContain("kept, unchanged, as voyage.json.damaged-2");
    expect([files.get("voyage.json.damaged"), files.get("voyage.json.damaged-2")]).toEqual([
      "older",
      "{oops",
    ]);
    expect(files.json()).toMatchObject({ beaten: 1, phase: "chart" });
    expect(game.screen).not.toContain("Cannot save");
  });

  test.each([
    ["at sea", atSea, ["escape"], "boarding"],
    ["in a fight", inFight, ["p", "q", "enter"], "duel"],
  ])("that is deleted %s is written back", async (_, begin, keys, phase) => {
    const files = withVoyage();
    const game = await begin(files);
    game.press(...keys.slice(0, -1));
    await game.settle();
    files.delete("voyage.json");
    game.press(keys.at(-1));
    await game.settle();
    expect(files.json()).toMatchObject({ score: 442, phase });
    expect("run" in files.json()).toBe(phase === "duel");
  });

  test.each([
    [
      "before the start",
      () => new Disk([["voyage.json", "{oops"]]),
      ["enter", "down", "enter", "enter", "enter", "enter"],
    ],
    ["at the title", withVoyage, ["down", "enter"]],
  ])(
    "that is damaged %s is set aside later, and the fight suspended meanwhile is saved",
    async (_, disk, keys) => {
      const files = disk();
      const game = await launch(files);
      files.set("voyage.json", "{oops");
      game.press(...keys, "enter", ".");
      game.advance(500);
      game.press("q", "enter");
      game.click("Saves");
      game.click("damaged: Enter sets it aside");
      await syncSaves(game);
      expect(savedTick(files.json())).toBe(30);
    },
  );

  test("that is repaired does not drop a voyage begun meanwhile without asking", async () => {
    const files = new Disk([["voyage.json", "{oops"]]);
    const game = await launch(files);
    game.press("enter", "down", "enter", "B", "enter", "enter", "escape");
    await game.settle();
    files.set("voyage.json", fixture("v1/voyage.json"));
    await syncSaves(game);
    expect(files.json().score).toBe(442);
    game.click("Keep this one, B's");
    await game.settle();
    expect(files.json().pirate.name).toBe("B");
  });

  test("is untouched by single duels", async () => {
    const files = version1();
    const setup = { captain: "calico-jack", pirate: { ...PLAIN, hp: 3 } };
    const game = await playHeadless(pirateDuel({ seed: "1", setup }), files);
    until(game, "YOU DIED", ".");
    await game.settle();
    files.delete("memory.json");
    expect([...files]).toEqual([...version1()]);
  });
});

/** A snapshot that restores, with a number where the duel's ending has an object. */
function withBadEnding(packed) {
  const snapshot = readSnapshot(new Uint8Array(gunzipSync(Buffer.from(packed, "base64"))));
  snapshot.state.get("state duel").set("ending", { kind: "data", value: 7 });
  return Buffer.from(writeBlock(snapshot.state, { capacity: snapshot.capacity }).bytes).toString("base64");
}

describe("a fight", () => {
  test("that is quit resumes paused at that tick, and ends just as it would have", async () => {
    const [steady, files] = [await inFight(withVoyage(), 5000), withVoyage()];
    const first = await inFight(files, 5000);
    first.press("q");
    expect(first.screen).toContain("The fight will wait for you");
    first.press("enter", "q");
    await first.settle();
    expect([first.closed, savedTick(files.json())]).toEqual([true, 300]);
    expect(files.json()).toMatchObject({ attempts: 1, chest: version1().json().chest });

    const second = await atSea(files);
    second.advance(3000);
    expect(second.screen).toContain("Paused where you left off");
    const deck = (game) => game.screen.split("\n").slice(0, 17);
    expect(deck(second)).toEqual(deck(steady));
    const ending = (game) => {
      until(game, "YOU DIED", ".");
      return /\d+ seconds/.exec(game.screen)[0];
    };
    expect(ending(second)).toBe(ending(steady));
    expect(verifyRecording(second.recordings[0], RULES).result).toBe("verified");
  });

  test.each([1900, 2100, 7900])("killed after %i ms is at most two seconds behind", async (ms) => {
    const files = withVoyage(HERO);
    await inFight(files, ms);
    expect(savedTick(files.json())).toSatisfy((tick) => tick <= 0.06 * ms && tick >= 0.06 * ms - 121);
    expect((await atSea(new Disk(files))).screen).toMatch(/Hero .*Calico Jack/);
  });

  test("is saved in the frame of a wound, so killing the game does not undo the wound", async () => {
    const files = withVoyage(HERO);
    const game = await inFight(files);
    const { world, combat } = game.app.scene.sim;
    for (let wounds = 0; wounds < 3; wounds++) {
      for (const hp = combat.stats.hp[1]; combat.stats.hp[1] === hp; ) game.advance(1000 / 60);
      await game.settle();
      expect(savedTick(files.json())).toBe(world.tick);
    }
  });

  test("cannot be quit to cancel a surrender that has begun", async () => {
    const files = withVoyage(HERO);
    const first = await inFight(files);
    first.press("x", "enter", "q", "enter");
    await first.settle();
    const second = await atSea(files);
    until(second, "YOU SURRENDERED", ".");
  });

  test("is decided at its last blow, before the ending shows", async () => {
    const files = withVoyage(DOOMED);
    const game = await inFight(files);
    until(game, " 0/1 HP", ".");
    game.press("p");
    await game.settle();
    expect(game.screen).not.toContain("YOU DIED");
    expect([files.json().phase, files.json().run]).toEqual(["death", undefined]);
  });

  test("costs nothing to leave before it has begun", async () => {
    const files = withVoyage();
    const game = await atSea(files);
    const before = files.json();
    game.press("enter", "q", "enter");
    await game.settle();
    expect([files.json(), game.screen.includes("at sea")]).toEqual([before, true]);
  });

  test.each([
    ["by version 1", () => ({ version: 1, run: undefined })],
    ["under other rules", (run) => ({ run: { ...run, rulesVersion: 1 } })],
    ["with a snapshot cut short", (run) => ({ run: { ...run, snapshot: run.snapshot.slice(0, 400) } })],
    ["with one that is not base 64", (run) => ({ run: { ...run, snapshot: "鄭" } })],
    ["with one that is refused", (run) => ({ run: { ...run, snapshot: "AAAA" } })],
    [
      "with one that restores and then throws",
      (run) => ({ run: { ...run, snapshot: withBadEnding(run.snapshot) } }),
    ],
    ["as nonsense", () => ({ run: 7 })],
  ])("saved %s starts again at no cost", async (_, spoil) => {
    const logged = vi.spyOn(console, "error").mockImplementation(() => {});
    onTestFinished(() => logged.mockRestore());
    const old = withVoyage();
    await inFight(old, 5000);
    const files = new Disk([["voyage.json", JSON.stringify({ ...old.json(), ...spoil(old.json().run) })]]);
    const game = await atSea(files);
    if (!game.screen.includes("starts again")) game.press(".");
    game.advance(2000);
    await game.settle();
    expect(game.screen).toMatch(/17\/17 HP[\s\S]*starts again at no cost/);
    expect(savedTick(files.json())).toBe(0);
    expect(files.json()).toMatchObject({ ...version1().json(), version: 3, phase: "duel" });
  });
});

describe("while saving fails", () => {
  test("a warning stays up from stop to stop, hides no news, and goes once all is saved", async () => {
    const files = withVoyage(HERO);
    files.refuses = () => true;
    const game = await atSea(files);
    game.advance(60_000, 1);
    expect(game.screen).toMatch(/Nothing is being saved[\s\S]*Cannot save the voyage: the disk is full/);
    game.press("enter");
    until(game, /Your cutlass(.*\n){3,}.*Cannot save/, "space");
    until(game, "VICTORY", "space");
    expect(game.screen).toMatch(/\n>Your cutlass hits.*\n+ Cannot save the voyage/);
    await syncSaves(game);
    expect(files.json().beaten).toBe(0);
    files.refuses = () => false;
    await syncSaves(game);
    expect([files.json().beaten, game.screen.includes("Cannot save")]).toEqual([1, false]);
  });

  test("for the hall alone, ended voyages are kept in the voyage's save, even through a kill", async () => {
    const files = withVoyage(DOOMED);
    files.refuses = (name) => name === "hall-of-fame.json";
    const game = await inFight(files);
    for (const next of ["B", "C"]) {
      until(game, "YOU DIED", ".");
      game.press("enter", "escape");
      game.click("New voyage");
      game.press(next, ...TO_FIRST_FIGHT);
      await syncSaves(game);
    }
    expect([names(files), game.screen.includes("Cannot save the hall of fame")]).toEqual([OLD_HANDS, true]);
    const afterKill = new Disk(files);
    for (let start = 0; start < 2; start++) await (await launch(afterKill)).settle();
    expect(names(afterKill)).toEqual([...OLD_HANDS, "Doomed", "B"]);
    await atSea(afterKill);
    expect([afterKill.json().pirate.name, afterKill.json().ended]).toEqual(["C", undefined]);
  });
});
