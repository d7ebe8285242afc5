import { expect, test } from "vitest";
import { Screen } from "../../../engine/screen/screen.ts";
import { CAPTAINS } from "../content/captains.ts";
import { startDuel } from "../duel/start.ts";
import { Deck } from "../rules/deck.ts";
import { footworkPlugin } from "../rules/footwork.ts";
import { smokePlugin } from "../rules/hazards/smoke.ts";
import { DeckView } from "../scenes/duel/views/deck/deck-view.ts";
import { CAPTAIN, melee, PLAIN, PLAYER, scenario, seedWhere } from "../testing/scenario.ts";
import { TRINKET_NAMES, TRINKETS } from "./trinkets.ts";
import { trinketOf } from "./wearing.ts";

const SURE = { level: 20 };
const GUN = { weapons: ["pistol"] };
const HITS = seedWhere(
  (seed) => scenario("@P", { seed, player: SURE }).player("attack").advance(49).events("attack")[0].hit,
);
const stances = ({ duel }) => [PLAYER, CAPTAIN].map((fighter) => duel.stance(fighter)).join(" ");
const parried = (trinkets) =>
  scenario("@P", { trinkets }).captain("attack").advance(30).player("parry").advance(19);
const HEAVY = { armor: "plate" };
const RUM = scenario("@P").duel.world.random("loot").roll(6);
const tumbles = ({ duel }) => duel.world.use(footworkPlugin).tumbles(PLAYER);
/** Plays `trial` with the first seed for which its first attack is a hit, or a miss. */
const rolling = (hit, trial) => trial(seedWhere((seed) => trial(seed).events("attack")[0].hit === hit));
const strike = (hit, plan, weapon, trinkets) =>
  rolling(hit, (seed) =>
    scenario(plan, { seed, trinkets, player: { weapons: [weapon] } })
      .player("attack")
      .advance(70),
  );
const struck = (hit, options) =>
  rolling(hit, (seed) =>
    scenario(".@P", { ...options, seed })
      .captain("attack")
      .advance(49),
  );

/** What happens to the wearer, and then what comes of it without the trinket and with it. */
const TRIALS = {
  "calico slippers": [
    (trinkets) => scenario("@..........P", { trinkets }).player("run e").advance(65).where().x,
    7,
    8,
  ],
  "barbed ring": [
    (trinkets) => {
      const stage = scenario("@P", { trinkets });
      return [1, 2, 3, 4]
        .map(() => stage.advance(100).duel.combat.damage(PLAYER, 1, CAPTAIN) && stage.duel.stance(CAPTAIN))
        .join(" ");
    },
    "ready ready ready ready",
    "staggered staggered staggered ready",
  ],
  "diamond cross": [
    (trinkets) => scenario("@P", { trinkets }).player("attack").advance(60).ticks("attack")[0],
    48,
    36,
  ],
  "lead pommel": [
    (trinkets) =>
      scenario("@P.", { trinkets, seed: HITS, player: SURE }).player("attack").advance(49).where(CAPTAIN).x,
    1,
    2,
  ],
  "jade dagger": [
    (trinkets) => {
      const stage = scenario("@P", { trinkets }).player("attack").advance(30).captain("parry").advance(25);
      return stances(stage.captain("attack").advance(10).player("parry").advance(20));
    },
    "ready ready",
    "ready open",
  ],
  "slow match": [
    (trinkets) => scenario("@K...P", { trinkets }).player("take").advance(125).events("harm").length,
    1,
    0,
  ],
  parrot: [
    (trinkets) => {
      const stage = scenario("@P", { trinkets });
      return [1, 2, 3]
        .map(() => stage.advance(200).captain("feint").advance(5).duel.stance(CAPTAIN))
        .join(" ");
    },
    "winding winding winding",
    "feinting feinting winding",
  ],
  "lucky coin": [
    (trinkets) => {
      const stage = scenario("@P", { trinkets });
      return [1, 2, 3]
        .map(() => stage.advance(200).player("feint").advance(49).duel.stance(PLAYER))
        .join(" ");
    },
    "open open open",
    "ready ready open",
  ],
  "iron gauntlet": [(trinkets) => stances(parried(trinkets)), "ready staggered", "ready open"],
  "cork vest": [
    (trinkets) => scenario("@P", { trinkets }).player("feint").advance(49).duel.stanceLeft(PLAYER),
    83,
    54,
  ],
  "ballast stone": [
    (trinkets) => stances(scenario("#@P", { trinkets }).captain("shove").advance(34)),
    "open ready",
    "ready open",
  ],
  "brass knuckles": [
    (trinkets) => stances(scenario("@P.", { trinkets }).player("shove").advance(34)),
    "ready ready",
    "ready open",
  ],
  "silk sash": [
    (trinkets) => stances(scenario("@P", { trinkets }).player("feint").advance(49)),
    "open ready",
    "ready ready",
  ],
  "painted mask": [
    (trinkets) => {
      const [first, second] = melee("@d\n..", { trinkets, minded: true }).advance(300).ticks("windup");
      return second - first;
    },
    135,
    195,
  ],
  "bosun's whistle": [(trinkets) => melee("@d", { trinkets }).mark(2).duel.stanceLeft(2), 78, 108],
  "eel skin": [
    (trinkets) => melee("@d", { trinkets }).mark(2).player("step e").advance(2).duel.guard.down(2),
    false,
    true,
  ],
  "shark's tooth": [
    (trinkets) => {
      const stage = melee("@d~d", { trinkets });
      stage.duel.combat.damage(PLAYER, 10);
      return stage.player("shove").advance(40).duel.combat.stats.hp[PLAYER];
    },
    490,
    492,
  ],
  marlinspike: [
    (trinkets) => melee("@B#d", { trinkets, goal: "burning" }).advance(700).ticks("goal")[0],
    599,
    299,
  ],
  "iron boots": [(trinkets) => struck(false, { trinkets, player: HEAVY }).where().x, 0, 1],
  "spiked pauldron": [
    (trinkets) => struck(false, { trinkets, player: HEAVY }).duel.stance(CAPTAIN),
    "ready",
    "staggered",
  ],
  "porter's yoke": [(trinkets) => scenario("@P", { trinkets, player: HEAVY }).duel.pace(PLAYER), 13, 10],
  "butcher's apron": [
    (trinkets) => strike(true, "@P.", "axe", trinkets).duel.guard.down(CAPTAIN),
    false,
    true,
  ],
  "red ribbon": [(trinkets) => tumbles(parried(trinkets)), 0.75, 1.25],
  "matador's cape": [
    (trinkets) => {
      const stage = scenario("..@P", { trinkets, player: { dexterity: 18 } })
        .player("feint")
        .advance(50);
      return stage.player("step w").advance(2).duel.guard.down(CAPTAIN);
    },
    false,
    true,
  ],
  "dancing shoes": [(trinkets) => tumbles(strike(true, "@P.", "cutlass", trinkets)), 1, 1.25],
  "chain shot": [(trinkets) => strike(true, "@P......", "pistol", trinkets).where(CAPTAIN).x, 1, 5],
  "hot shot": [
    (trinkets) => strike(true, "@P#K", "pistol", trinkets).advance(50).events("harm").length > 0,
    false,
    true,
  ],
  grapeshot: [
    (trinkets) => {
      const { guard } = melee("@.d.d.d", { trinkets, player: GUN }).player("attack").advance(70).duel;
      return [2, 3, 4].map((sailor) => guard.down(sailor));
    },
    [true, false, false],
    [true, true, false],
  ],
  "knotted lash": [
    (trinkets) => strike(false, "@.P.", "whip", trinkets).duel.guard.down(CAPTAIN),
    false,
    true,
  ],
  "salted lash": [
    (trinkets) => strike(true, "@.P.", "whip", trinkets).duel.stance(CAPTAIN),
    "ready",
    "staggered",
  ],
  "lion tamer's hat": [
    (trinkets) => {
      const stage = melee("@dd", { trinkets, player: { weapons: ["whip"] } })
        .mark(2)
        .player("attack");
      return stage.advance(80).events("attack")[1].target;
    },
    PLAYER,
    3,
  ],
  "battering belt": [
    (trinkets) => melee("@d....", { trinkets }).player("shove").advance(40).where(2).x,
    2,
    4,
  ],
  tinderbox: [
    (trinkets) => melee("@d.#K", { trinkets }).player("shove").advance(90).events("harm").length,
    0,
    1,
  ],
  "pewter tankard": [
    (trinkets) => {
      const stage = scenario("@!P", { trinkets });
      stage.duel.combat.damage(PLAYER, 50);
      return stage.player("step e").advance(2).events("drink")[0].healed / RUM;
    },
    1,
    2,
  ],
  "black flag": [
    (trinkets) => {
      const stage = melee("@...d", { trinkets, minded: true });
      stage.duel.combat.damage(2, 260);
      return stage.advance(200).duel.endings.result?.outcome;
    },
    undefined,
    "surrender",
  ],
  "cat's eye": [
    (trinkets) => {
      const { duel } = scenario("L@.......P", { trinkets, night: true });
      return [duel.sees(PLAYER, CAPTAIN), duel.sees(CAPTAIN, PLAYER)];
    },
    [false, true],
    [true, false],
  ],
  "hip flask": [
    (trinkets) => {
      const stage = scenario("@P", { trinkets });
      for (const points of [100, 300, 50]) stage.duel.combat.damage(PLAYER, points);
      return stage.events("drink").length;
    },
    0,
    1,
  ],
  "powder horn": [
    (trinkets) =>
      scenario("@...P", { trinkets, player: GUN }).player("attack").advance(80).ticks("attack")[0],
    69,
    33,
  ],
};

test.each(Object.keys(TRIALS))("the %s does what it says", (name) => {
  const [trial, without, wearing] = TRIALS[name];
  expect([trial([]), trial([name])]).toEqual([without, wearing]);
});

test("a trinket for some gear does nothing with other gear", () => {
  expect(struck(false, { trinkets: ["iron boots"] }).where().x).toBe(0);
  expect(strike(true, "@P.", "cutlass", ["butcher's apron"]).duel.guard.down(CAPTAIN)).toBe(false);
});

test("grapeshot works when the shot kills, and iron boots hold against a wrestler's miss", () => {
  const shot = rolling(true, (seed) => {
    const stage = melee("@.d.d", { seed, trinkets: ["grapeshot"], player: GUN });
    stage.duel.combat.damage(2, 499);
    return stage.player("attack").advance(70);
  });
  expect([shot.duel.roster.stands(2), shot.duel.guard.down(3)]).toEqual([false, true]);
  const thrown = (hit) =>
    rolling(hit, (seed) =>
      melee("...@w", { seed, trinkets: ["iron boots"], player: HEAVY })
        .mark(2)
        .advance(80),
    ).where().x;
  expect([thrown(true), thrown(false)]).toEqual([0, 3]);
});

test("each description fits a line", () => {
  expect(TRINKET_NAMES.filter((name) => TRINKETS[name].description.length > 70)).toEqual([]);
});

test("the calico slippers also walk out of the end of an opening", () => {
  const flight = (trinkets) =>
    scenario(".@P", { trinkets }).player("feint").advance(49).player("step w").advance(60).where().x;
  expect([flight([]), flight(["calico slippers"])]).toEqual([1, 0]);
});

test("the slow match also sees through smoke", () => {
  const sees = (trinkets) => {
    const { duel } = scenario("@...P", { trinkets });
    duel.world.use(smokePlugin).add({ x: 2, y: 0 });
    return duel.sees(PLAYER, CAPTAIN);
  };
  expect([sees([]), sees(["slow match"])]).toEqual([false, true]);
});

test("the screen warns of a lead pommel's push from as far as its wearer's weapon reaches", () => {
  const warned = (trinkets) => {
    const screen = new Screen(80, 15);
    const { duel } = scenario("........\n.@..P_..\n........", { trinkets, player: GUN });
    new DeckView(duel, PLAYER, () => true).draw(screen, 0);
    return String(screen).includes("on the brink");
  };
  expect([warned([]), warned(["lead pommel"])]).toEqual([false, true]);
});

test("a barbed ring staggers the attacker before their lead pommel pushes its wearer overboard", () => {
  const fighters = [
    { team: 0, pirate: PLAIN, trinkets: ["lead pommel"] },
    { team: 1, pirate: PLAIN, trinkets: ["barbed ring"] },
  ];
  const duel = startDuel("1", { deck: Deck.parse("B@P_"), fighters });
  const events = [];
  duel.world.listen(({ type }) => events.push(type));
  duel.combat.damage(CAPTAIN, 1, PLAYER);
  expect(events).toEqual(["trinket", "overboard", "harm"]);
});

test("every trinket with an effect has a trial, none shares a knack, and each captain has their own", () => {
  const knacks = Object.values(TRINKETS).flatMap(({ knacks }) => Object.keys(knacks));
  expect(
    TRINKET_NAMES.filter((name) => TRINKETS[name].effect && !TRIALS[name]),
    "Add a trial to TRIALS",
  ).toEqual([]);
  expect(new Set(knacks).size).toBe(knacks.length);
  expect(new Set(CAPTAINS.map(trinketOf)).size).toBe(CAPTAINS.length);
});

test("all of them together leave the chance to hit, the die, the reload and the weapon change as they were", () => {
  const tables = (trinkets) => {
    const stage = scenario("@...P", { trinkets, player: { weapons: ["pistol", "axe"] } })
      .player("attack")
      .advance(1000);
    const [{ chance, tick }] = stage.events("attack");
    const { combat } = stage.player("swap").advance(5).duel;
    return [
      chance,
      combat.chance(CAPTAIN, PLAYER),
      stage.duel.weapon(PLAYER).die,
      stage.ticks("reloaded")[0] - tick,
      combat.gear.swapLeft(PLAYER),
    ];
  };
  expect(tables(TRINKET_NAMES)).toEqual(tables([]));
  expect(tables([]).every((figure) => figure > 0)).toBe(true);
});
