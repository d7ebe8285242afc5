import fc from "fast-check";
import { expect, test } from "vitest";
import { breathe, HERO, launch, until, withVoyage } from "../testing/saves.ts";
import { legendId } from "./legends.ts";

const OVER = /VICTORY|YOU SURRENDERED|Taken over/;
const FIGHTING = /Space attack/;

/** Two players' worth of keys on one disk, with a note of all that the screens and the disk have shown. */
class Sea {
  files = withVoyage({
    ...HERO,
    chest: ["cutlass", "pistol"],
    pirate: { ...HERO.pirate, armor: "none", shield: false },
  });
  copies = [];
  /** For each copy, how many captains its screen has said are beaten. */
  wins = [0, 0];
  surrenders = 0;
  history = [];

  async open() {
    const { files, history } = this;
    const set = files.set.bind(files);
    files.set = (name, text) => {
      set(name, text);
      if (name === "voyage.json") history.push(JSON.parse(text));
    };
    history.push(files.json());
    this.copies = [await launch(files), await launch(files)];
    return this;
  }

  /** Goes by the keys from wherever it is into a fight, taking the voyage over if need be. */
  board(game) {
    for (let presses = 0; presses < 8 && (!FIGHTING.test(game.screen) || OVER.test(game.screen)); presses++) {
      const { screen } = game;
      if (screen.includes("[0] nothing")) game.click("[0] nothing");
      else if (/\[Enter\]|in port/.test(screen)) game.press("enter");
      else if (screen.includes("Continue voyage")) game.click("Continue voyage");
      else return false;
    }
    return true;
  }

  async act(who, deed, failing) {
    this.files.refuses = (name) => failing.includes(name);
    const game = this.copies[who];
    if (deed === "wait") game.advance(1000, 1);
    else if (deed === "kill" || deed === "quit") await this.restart(who, deed);
    else if (this.board(game)) this.fight(who, deed);
    await this.copies[who].settle();
  }

  fight(who, deed) {
    const game = this.copies[who];
    const foe = ["Jack", "Bonny", "Bart", "O'Malley", "Sao", "Blackbeard"].findIndex((name) =>
      game.screen.split("\n")[0].includes(name),
    );
    if (deed === "spar") {
      game.press(".");
      game.advance(600, 5);
      game.press("p");
      return;
    }
    // Standing still beats only the first two captains.
    if (deed === "win" && foe > 1) return;
    if (deed === "surrender") {
      this.surrenders++;
      game.press("x", "enter");
    }
    until(game, OVER, deed === "win" ? "space" : ".");
    if (game.screen.includes("VICTORY")) this.wins[who] = Math.max(this.wins[who], foe + 1);
  }

  async restart(who, deed) {
    const game = this.copies[who];
    if (deed === "quit" && !/HERE ENDS|Hall of fame -/.test(game.screen) && this.board(game))
      game.press("q", "enter", "escape", "q");
    await game.settle();
    // A win may go down with its copy only if the screen was saying that it is not saved.
    if (this.wins[who] > this.files.json().beaten) expect(game.screen).toContain("Cannot save the voyage");
    this.wins[who] = 0;
    this.copies[who] = await launch(this.files);
  }
}

const turn = fc.tuple(
  fc.nat(1),
  fc.constantFrom("win", "win", "spar", "spar", "surrender", "surrender", "wait", "kill", "quit"),
  fc.subarray(["voyage.json", "hall-of-fame.json"]),
);

test("two copies, kills and failing writes, in any order, lose no win and invent no loss", async () => {
  const seen = { wins: 0, losses: 0, ends: 0 };
  await fc.assert(
    fc.asyncProperty(fc.array(turn, { minLength: 4, maxLength: 12, size: "max" }), async (script) => {
      const sea = await new Sea().open();
      for (const [who, deed, failing] of script) await sea.act(who, deed, failing);
      sea.files.refuses = () => false;
      for (const game of [...sea.copies, ...sea.copies]) await breathe(game);

      const { history, files } = sea;
      const steps = history.slice(1).map((after, index) => [history[index], after]);
      for (const [before, after] of steps) {
        expect(after.beaten).toBeGreaterThanOrEqual(before.beaten);
        if (after.beaten === before.beaten) expect(after.attempts).toBeGreaterThanOrEqual(before.attempts);
      }
      expect(files.json().beaten).toBeGreaterThanOrEqual(Math.max(...sea.wins));

      const ends = [...new Set(history.filter(({ phase }) => /death|surrender/.test(phase)).map(legendId))];
      const losses = steps.reduce(
        (sum, [before, after]) => sum + Math.max(0, before.chest.length - after.chest.length),
        ends.length,
      );
      expect(losses).toBeLessThanOrEqual(sea.surrenders);
      expect(
        files
          .json("hall-of-fame.json")
          .legends.slice(3)
          .map(({ id }) => id)
          .sort(),
      ).toEqual(ends.sort());
      for (const game of sea.copies) expect(game.screen).not.toContain("Cannot save");

      seen.wins += files.json().beaten;
      seen.losses += losses;
      seen.ends += ends.length;
    }),
    { seed: 1, numRuns: 40 },
  );
  for (const count of Object.values(seen)) expect(count).toBeGreaterThan(1);
});
