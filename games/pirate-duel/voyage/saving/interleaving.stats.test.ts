import fc from "fast-check";
import { afterAll, expect, test, vi } from "vitest";
import { HERO, launch, until, withVoyage } from "../../testing/saves.ts";
import { hallEntryOf } from "../hall-of-fame.ts";
import { SaveSet } from "./save-set.ts";

const saveVoyage = vi.spyOn(SaveSet.prototype, "saveVoyage");
afterAll(() => saveVoyage.mockRestore());
/** Captains count for more than crews. */
const progress = ({ beaten, wins = beaten }) => 100 * beaten + wins;

const OVER = /VICTORY|YOU SURRENDERED|PIRATE DUEL|Taken over|Another voyage/;

/** Two copies on one disk, with a note of all that their screens and the disk have shown. */
class Sea {
  files = withVoyage({
    ...HERO,
    chest: ["cutlass", "pistol"],
    pirate: { ...HERO.pirate, armor: "none", shield: false },
  });
  copies = [];
  /** The progress of the latest win that a screen has shown with no warning and no takeover. */
  won = 0;
  /** The surrenders that may cost something. */
  surrenders = 0;
  /** The surrenders not yet stored, each with the copy that made it and the save's holder at the time. */
  unstored = [];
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

  /** Presses keys to reach the hero's fight, taking it over if need be. If the hero is gone, starts a new voyage. */
  board(game) {
    for (let presses = 0; presses < 16; presses++) {
      const { screen } = game;
      if (/^ Hero /.test(screen) && !OVER.test(screen)) return true;
      if (/ship's log -|Another voyage/.test(screen)) game.press("escape");
      else if (/In port|Do it/.test(screen)) game.press("end", "enter");
      else if (/\[Enter\]|Hero at sea/.test(screen)) game.press("enter");
      else if (screen.includes("PIRATE DUEL")) game.click(/Continue voyage|New voyage/.exec(screen)[0]);
    }
    return false;
  }

  async act(who, deed, failing) {
    const { files } = this;
    files.refuses = (name) => failing.includes(name);
    const game = this.copies[who];
    if (deed === "wait") game.advance(1000, 1);
    else if (deed === "kill" || deed === "quit") await this.restart(who, deed);
    else if (this.board(game)) this.fight(who, deed);
    await this.copies[who].settle();
    if (deed === "win" && game.screen.includes("VICTORY") && !game.screen.includes("Cannot save the voyage"))
      this.won = Math.max(this.won, progress(saveVoyage.mock.lastCall[0]));
    if (files.refuses("voyage.json")) return;

    // A surrender may count once its copy has had a working disk, unless the other took the voyage first.
    const { holder } = files.json();
    this.surrenders += this.unstored.filter(({ by }) => by === who).length;
    this.unstored = this.unstored.filter((old) => old.by !== who && [old.holder, undefined].includes(holder));
  }

  fight(who, deed) {
    const game = this.copies[who];
    if (deed === "spar") {
      game.press(".");
      game.advance(600, 5);
      game.press("p");
      return;
    }
    if (deed === "win") {
      const { roster, combat } = game.app.scene.sim;
      for (const foe of roster.standing().filter((other) => roster.foes(1, other)))
        combat.damage(foe, combat.stats.hp[foe]);
    }
    if (deed === "surrender") {
      this.unstored.push({ by: who, holder: this.files.json().holder });
      game.press("x", "enter");
    }
    until(game, OVER, deed === "win" ? "space" : ".");
  }

  /** Whether the save has that many wins, or the player has put a new voyage in its place. */
  kept(wins) {
    const saved = this.files.json();
    return progress(saved) >= wins || saved.id !== this.history[0].id;
  }

  async restart(who, deed) {
    const game = this.copies[who];
    if (deed === "quit" && this.board(game)) game.press("q", "enter", "escape", "q");
    await game.settle();
    this.copies[who] = await launch(this.files);
  }
}

const turn = fc.tuple(
  fc.nat(1),
  fc.constantFrom("win", "win", "spar", "spar", "surrender", "surrender", "wait", "kill", "quit"),
  fc.subarray(["voyage.json", "hall-of-fame.json"]),
);

/** A sequence that is too rare for a short random run to find. */
const OVERTAKEN_SURRENDER = [
  [0, "spar", []],
  [0, "surrender", ["voyage.json"]],
  [1, "spar", []],
];

async function check(script) {
  const sea = await new Sea().open();
  for (const [who, deed, failing] of script) await sea.act(who, deed, failing);
  for (const who of [0, 1, 0, 1]) await sea.act(who, "wait", []);
  for (const game of sea.copies) expect(game.screen).not.toContain("Cannot save");

  const { files } = sea;
  const history = sea.history.filter(({ id }) => id === sea.history[0].id);
  const steps = history.slice(1).map((after, index) => [history[index], after]);
  expect(sea.kept(sea.won)).toBe(true);
  for (const [before, after] of steps) {
    expect(progress(after)).toBeGreaterThanOrEqual(progress(before));
    if (progress(after) === progress(before)) expect(after.attempts).toBeGreaterThanOrEqual(before.attempts);
  }

  const ended = ({ phase }) => phase === "surrender" || phase === "death";
  const losses = steps
    .filter(([before, after]) => progress(after) === progress(before))
    .filter(
      ([before, after]) =>
        after.chest.length < before.chest.length || after.gold < before.gold || ended(after) > ended(before),
    );
  expect(losses.length).toBeLessThanOrEqual(sea.surrenders);
  const hall = files
    .json("hall-of-fame.json")
    .legends.slice(3)
    .map(({ id }) => id);
  const last = history.at(-1);
  if (ended(last)) expect(hall).toContain(hallEntryOf(last).id);
  return {
    wins: last.beaten,
    crews: (last.wins ?? 0) - last.beaten,
    losses: losses.length,
    successors: Number(files.json().id !== last.id),
  };
}

test("two copies, kills and failing writes, in any order, lose no stored win and invent no loss", async () => {
  const seen = { wins: 0, crews: 0, losses: 0, successors: 0 };
  await fc.assert(
    fc.asyncProperty(fc.array(turn, { minLength: 4, maxLength: 12, size: "max" }), async (script) => {
      for (const [name, count] of Object.entries(await check(script))) seen[name] += count;
    }),
    { seed: 1, numRuns: 40, examples: [[OVERTAKEN_SURRENDER]] },
  );
  for (const count of Object.values(seen)) expect(count).toBeGreaterThan(1);
});
