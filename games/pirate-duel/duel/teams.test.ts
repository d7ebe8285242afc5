import { describe, expect, test } from "vitest";
import { Screen } from "../../../engine/screen/screen.ts";
import { playBotDuel } from "../bots/bot-duel.ts";
import { SEASONED } from "../content/personalities.ts";
import { DEFAULT_SETTINGS } from "../content/settings.ts";
import { LEGEND } from "../content/tiles.ts";
import { Deck } from "../rules/deck.ts";
import { Beaten } from "../rules/roster.ts";
import { DeckView } from "../scenes/duel/views/deck/deck-view.ts";
import { HiddenFoeFilter } from "../scenes/duel/views/hidden-foe-filter.ts";
import { LogView } from "../scenes/duel/views/log/log-view.ts";
import { drawStatus } from "../scenes/duel/views/status-view.ts";
import { CAPTAIN, PLAIN, PLAYER, playing, scenario, stageOf } from "../testing/scenario.ts";
import { Poisoned, SKIRMISH } from "../testing/skirmish.ts";
import { startDuel } from "./start.ts";

/** Everyone is in the seat numbered one less than their id. `teams` has each one's team. */
function melee(plan, teams, pirate = {}) {
  const names = ["Ann", "Bob", "Cat", "Dan"];
  const fighters = teams.map((team, seat) => ({
    team,
    seat,
    pirate: { ...PLAIN, name: names[seat], ...pirate },
  }));
  return stageOf(
    startDuel("test", {
      deck: Deck.parse(plan, { legend: { ...LEGEND, T: { ...LEGEND["."], team: 2 } } }),
      fighters,
    }),
  );
}

test("two against two, on another deck with a poison trap, is fought to a team's end", () => {
  const seen = { wins: [0, 0], poisoned: 0, poisonKills: 0, outlivedAnAlly: 0, attackers: new Set() };
  for (let seed = 0; seed < 100; seed++) {
    const { duel, events } = stageOf(SKIRMISH.start(`${seed}`));
    const { world, roster, endings } = duel;
    world.onAdd(Poisoned, () => seen.poisoned++);
    world.onAdd(Beaten, (fighter) => {
      const struck = events("attack").some(({ target, tick }) => target === fighter && tick === world.tick);
      if (!struck && duel.health(fighter) === 0) seen.poisonKills++;
    });
    expect(playBotDuel(duel, playing("skilled"), `${seed}`).outcome).not.toBe("timeout");
    expect(events("attack").filter(({ attacker, target }) => !roster.foes(attacker, target))).toEqual([]);
    for (const { attacker } of events("attack")) seen.attackers.add(attacker);
    const standing = roster.standing();
    expect([events("end").length, standing.every((fighter) => endings.won(fighter))]).toEqual([1, true]);
    if (standing.length > 0) seen.wins[roster.team(standing[0])]++;
    if (standing.length === 1) seen.outlivedAnAlly++;
  }
  expect(seen.attackers).toEqual(new Set([1, 2, 3, 4]));
  expect(Math.min(...seen.wins, seen.poisoned, seen.outlivedAnAlly)).toBeGreaterThan(10);
  expect(seen.poisonKills).toBeGreaterThan(0);
});

describe("a team", () => {
  test("fights on without the beaten, who obey nobody, block nobody and cannot be hit", () => {
    const stage = melee("@@P", [0, 0, 1]).seat(1, "surrender").advance(60).seat(2, "attack").advance(40);
    stage.seat(1, "attack").seat(0, "step e").advance(100);
    expect([stage.events("end"), stage.events("attack"), stage.ticks("windup")]).toEqual([[], [], [60]]);
    expect(stage.where(1)).toEqual(stage.where(2));
    stage.duel.combat.damage(3, 500);
    expect(stage.advance(1).events("end")).toMatchObject([{ outcome: "death", winner: 1 }]);
    expect([1, 2, 3].map((fighter) => stage.duel.endings.won(fighter))).toEqual([true, true, false]);
  });

  test("wins only when both others are gone, and a despawned fighter is gone", () => {
    const stage = melee("@PT", [0, 1, 2]).seat(0, "surrender").advance(100);
    expect(stage.events("end")).toEqual([]);
    stage.duel.world.despawn(3);
    expect(stage.advance(2).events("end")).toMatchObject([{ winner: 2 }]);
  });

  test("has no win if everyone is despawned at once", () => {
    const stage = melee("@P", [0, 1]);
    for (const fighter of [1, 2]) stage.duel.world.despawn(fighter);
    expect(stage.advance(2).events("end")).toMatchObject([{ outcome: "death", winner: null }]);
  });

  test("needs a mark on the deck for each team, and puts any more fighters beside it", () => {
    const start = (...teams) =>
      startDuel("1", { deck: Deck.parse("@...P"), fighters: teams.map((team) => ({ team, pirate: PLAIN })) });
    expect(() => start(0, 5)).toThrow(/no mark for team 5/);
    expect(start(0, 1, 1).movement.position(3)).toEqual({ x: 3, y: 0 });
  });
});

test("an attack goes for the nearest foe in sight, unless another in sight is chosen", () => {
  const targetWith = (fighter) => {
    const stage = melee("P#@..P...P", [0, 1, 1, 1], { weapons: ["pistol"] });
    stage.player({ type: "target", fighter }).player("attack").advance(75);
    return stage.events("attack")[0].target;
  };
  expect([0, 1, 2, 3, 4, 99].map(targetWith)).toEqual([3, 3, 3, 3, 4, 3]);
  expect(() => targetWith("4")).toThrow(/no command.*fighter: .*received "4"/);
});

test("a deck that changes is seen and walked as it now is, in that duel alone", () => {
  const deck = Deck.parse("@..#..P");
  const [changed, other] = [1, 2].map(() => scenario("@P", { deck, mind: SEASONED }).advance(100));
  const before = changed.duel.world.snapshot();
  changed.duel.deck.map.set({ x: 3, y: 0 }, LEGEND["."]);
  expect([changed, other].map(({ duel }) => duel.sees(PLAYER, CAPTAIN))).toEqual([true, false]);
  expect([changed, other].map((stage) => stage.advance(300).where(CAPTAIN).x < 3)).toEqual([true, false]);
  changed.duel.world.restore(before);
  expect(changed.duel.sees(PLAYER, CAPTAIN)).toBe(false);
});

test("each viewer is the @, sees only what their own fighter does, and is the log's you", () => {
  const stage = melee("@P.#.@", [0, 1, 0], { level: 20 });
  const { duel } = stage;
  const views = [1, 2, 3].map((viewer) => {
    const [deck, log] = [
      new DeckView(duel, viewer, () => true),
      new LogView({ announce() {} }, duel, viewer, DEFAULT_SETTINGS),
    ];
    return () => {
      const screen = new Screen(80, 24);
      drawStatus(screen, duel, viewer, new HiddenFoeFilter(duel, viewer));
      const rows = (y, height, width = 80) => screen.panel({ x: 0, y, width, height });
      deck.draw(rows(3, 1, 12), duel.world.tick);
      log.draw(rows(17, 1), rows(18, 5), duel.world.tick);
      return screen.toString().split("\n");
    };
  });
  stage.player("attack").advance(90);
  const [ann, bob, cat] = views.map((view) => view());
  expect([ann, bob, cat].map((rows) => rows[0].match(/Ann|Bob|Cat/g).join())).toEqual([
    "Ann,Bob",
    "Bob,Ann",
    "Cat,Bob",
  ]);
  expect([ann, bob, cat].map((rows) => rows[3].slice(0, 12))).toEqual([
    "@/B/. ##",
    "A/@/. ##",
    "      ##. @/",
  ]);
  expect([ann, bob, cat].map((rows) => rows[19].replace(/\d+! *$/, ""))).toEqual([
    ">Your cutlass hits Bob for ",
    ">Ann's cutlass hits you for ",
    ">Ann's cutlass hits Bob for ",
  ]);
});
