import { syncTest } from "keelson";
import { describe, expect, test } from "vitest";
import { Screen } from "../../../../engine/screen/screen.ts";
import { crewPersonality, SEASONED } from "../../content/personalities.ts";
import { SAILORS } from "../../content/sailors.ts";
import { DeckView } from "../../scenes/duel/views/deck/deck-view.ts";
import { CAPTAIN, melee, PLAYER, scenario } from "../../testing/scenario.ts";
import { explosionsPlugin, FUSE_TICKS } from "./explosions.ts";
import { FLARE_TICKS } from "./fire.ts";
import { hazardsPlugin } from "./hazards.ts";
import { propsPlugin } from "./props.ts";
import { smokePlugin } from "./smoke.ts";

const hurt = (stage, by) => stage.events("harm").flatMap((event) => (event.by === by ? [event.fighter] : []));
const light = ({ duel: { world } }, ticks) =>
  world.use(explosionsPlugin).strike(world.use(propsPlugin).all()[0], 0, ticks);
const marked = ({ duel }) =>
  duel.world
    .use(hazardsPlugin)
    .dangers()
    .map(({ x, y }) => `${x},${y}`);
const GUN = { weapons: ["pistol"] };

describe("a keg", () => {
  test("warns for its whole fuse, then hurts whoever is within two cells and not behind a wall", () => {
    const stage = melee(`
      @K.d...
      ##.....
      d#..d..`);
    stage.player("take").advance(FUSE_TICKS.keg);
    expect([hurt(stage, "blast"), marked(stage)]).toEqual([
      [],
      expect.arrayContaining(["0,0", "3,0", "2,2"]),
    ]);
    expect(marked(stage)).not.toContain("4,0");
    stage.advance(1);
    expect(hurt(stage, "blast")).toEqual([PLAYER, 2]);
    expect(stage.duel.deck.open({ x: 1, y: 0 })).toBe(true);
  });

  test("sets off its neighbours and breaks barrels, and the whole chain is marked from the start", () => {
    const stage = scenario("@K.K.KOP...K");
    stage.player("take").advance(1);
    expect(marked(stage)).toEqual(["0,0", "2,0", "4,0", "7,0"]);
    stage.advance(FUSE_TICKS.keg + 2 * FUSE_TICKS.chained);
    expect(stage.events("blast").map(({ x }) => x)).toEqual([1, 3, 5]);
    expect(stage.events("broken")).toMatchObject([{ prop: "barrel", x: 6 }]);
    expect(hurt(stage, "blast")).toEqual([PLAYER, CAPTAIN]);
  });

  test("can be lit by an unhurt fighter who stands on rum", () => {
    const stage = scenario("@!K#P").player("step e").advance(15).player("take").advance(1);
    expect(stage.events("lit")).toMatchObject([{ fighter: PLAYER }]);
  });

  test("is not stopped by a barrel, so a chain hurts no cell that was not marked from the start", () => {
    const stage = scenario(".KKO@...P");
    light(stage, FUSE_TICKS.keg);
    expect(marked(stage)).toContain("4,0");
    expect(hurt(stage.advance(FUSE_TICKS.keg + FUSE_TICKS.chained + 1), "blast")).toEqual([PLAYER]);
  });

  test("can be chosen and shot from afar, which spends the shot", () => {
    const stage = scenario("@.....K.P", { player: GUN });
    stage
      .player("target")
      .player("attack")
      .advance(70 + FUSE_TICKS.keg);
    expect([hurt(stage, "blast"), stage.duel.loaded(PLAYER), stage.events("attack")]).toEqual([
      [CAPTAIN],
      false,
      [],
    ]);
  });
});

test("with no foe in sight a swing breaks a barrel, but never a lantern or a keg", () => {
  const struck = (prop) => scenario(`@${prop}#P`).player("attack").advance(60).events("smash").length;
  expect([..."OLK"].map(struck)).toEqual([1, 0, 0]);
});

test("a cannon fires once along its row, through barrels and people, as far as a wall", () => {
  const stage = melee(`
    @E.d.O.d#d
    ...d......`);
  stage.player("take").advance(FUSE_TICKS.cannon);
  expect(marked(stage)).toEqual(["2,0", "3,0", "4,0", "6,0", "7,0"]);
  stage.advance(1).player("take").advance(1);
  expect([hurt(stage, "cannon"), stage.events("broken").length]).toEqual([[2, 3], 1]);
  expect(stage.events("refused")).toMatchObject([{ why: "nothing here" }]);
});

describe("fire", () => {
  const trail = (plan, seed) => scenario(plan, { seed }).player("target").player("attack").advance(49);

  test("from a smashed lantern smoulders before it burns, runs along tar to a keg, and goes out", () => {
    const stage = trail("@L,,,,,,,Kxxxx#P");
    expect(marked(stage)).toContain("0,0");
    stage.advance(FLARE_TICKS - 1);
    expect(hurt(stage, "fire")).toEqual([]);
    stage.advance(1);
    expect(hurt(stage, "fire")).toEqual([PLAYER]);
    stage.advance(1200);
    expect([stage.events("blast").length, marked(stage), stage.duel.world.use(smokePlugin).clouds()]).toEqual(
      [1, [], []],
    );
  });

  test("dies down over bare wood", () => {
    const reach = (seed) => {
      const { map } = trail("@L..........#P", seed).advance(1500).duel.deck;
      return map.find(({ fuel, solid }) => !fuel && !solid).length;
    };
    expect(new Set([..."abcdefghij"].map(reach))).toEqual(new Set([3, 4]));
  });

  test("burns whoever walks into it", () => {
    const stage = trail("x@L#P")
      .player("step w")
      .advance(FLARE_TICKS + 5);
    expect(hurt(stage, "fire")).toEqual([]);
    expect(hurt(stage.player("step e").advance(2), "fire")).toEqual([PLAYER]);
  });
});

test("a cell that both a blast and a fire threaten is marked for the blast", () => {
  const { world } = scenario("@.KL..P").duel;
  for (const prop of world.use(propsPlugin).all()) world.use(explosionsPlugin).strike(prop, 0);
  expect(world.use(hazardsPlugin).dangerAt({ x: 3, y: 0 }).by).toBe("blast");
});

test("a restore updates the warnings, even if the same keg is lit", () => {
  const [early, late] = [0, 9].map((ticks) => {
    const stage = scenario("@...K...P").advance(ticks);
    light(stage, 100);
    return stage.duel.world;
  });
  const since = () => late.use(hazardsPlugin).dangers()[0].since;
  const before = since();
  late.restore(early.snapshot());
  expect([before, since()]).toEqual([9, 0]);
});

test("smoke hides each from the other and spoils a shot, until it clears", () => {
  const stage = scenario("@.......P", { player: GUN });
  const { duel } = stage;
  stage.player("attack").advance(10);
  duel.world.use(smokePlugin).add({ x: 4, y: 0 });
  expect([duel.sees(PLAYER, CAPTAIN), duel.sees(CAPTAIN, PLAYER)]).toEqual([false, true]);
  stage.advance(70);
  expect([stage.events("foiled")[0].by, duel.sees(CAPTAIN, PLAYER)]).toEqual(["cover", false]);
  stage.advance(210);
  expect(duel.sees(PLAYER, CAPTAIN)).toBe(true);
});

test("a whip that is raised through smoke shows its bearer", () => {
  const stage = scenario("@.P", { captain: { weapons: ["whip"] } });
  stage.duel.world.use(smokePlugin).add({ x: 1, y: 0 });
  expect(stage.duel.sees(PLAYER, CAPTAIN)).toBe(false);
  expect(stage.captain("attack").advance(2).duel.sees(PLAYER, CAPTAIN)).toBe(true);
});

test("by night only those in lantern light or close by are seen, and a gunner's aim gives them away", () => {
  const stage = scenario(".L.@.......P", { night: true, captain: GUN });
  const { duel } = stage;
  expect([duel.sees(PLAYER, CAPTAIN), duel.sees(CAPTAIN, PLAYER)]).toEqual([false, true]);
  stage.captain("attack").advance(2);
  expect(duel.sees(PLAYER, CAPTAIN)).toBe(true);
  stage.advance(260).player("step w").advance(20).player("target").player("attack").advance(1500);
  expect([stage.events("broken").length, duel.sees(CAPTAIN, PLAYER)]).toEqual([1, false]);
  expect(scenario("@..P", { night: true }).duel.sees(PLAYER, CAPTAIN)).toBe(true);
});

test.each([
  ["whip", true],
  ["blunderbuss", true],
  ["pistol", false],
])("the screen warns of a rope behind one who faces a %s three cells away: %s", (weapon, warned) => {
  const screen = new Screen(40, 5);
  new DeckView(scenario("B.....P..@:", { captain: { weapons: [weapon] } }).duel, PLAYER, () => true).draw(
    screen,
    0,
  );
  expect(String(screen).includes("on the brink")).toBe(warned);
});

describe("a shove", () => {
  test("at a rope rail is warned of, and its victim is hurt and hauled out at the boat", () => {
    const stage = scenario("B.....P@:");
    const screen = new Screen(30, 3);
    new DeckView(stage.duel, PLAYER, () => true).draw(screen, 0);
    expect(String(screen)).toContain("on the brink");
    stage.captain("shove").advance(34);
    expect([hurt(stage, "sea"), stage.where().x, stage.duel.stance(PLAYER)]).toEqual([[PLAYER], 0, "ready"]);
  });

  test("at a solid rail only pins", () => {
    const stage = scenario("B.....P@|").captain("shove").advance(34);
    expect([stage.events("overboard"), stage.duel.stance(PLAYER)]).toEqual([[], "open"]);
  });

  test("does not cost the player their shipmate", () => {
    const { duel } = melee("B@.dm~").seat(1, "shove").advance(34);
    expect([duel.roster.stands(3), duel.movement.position(3).x]).toEqual([true, 0]);
  });

  test("puts a common sailor out of the fight", () => {
    expect(melee("@d~").player("shove").advance(34).events("end")).toMatchObject([
      { outcome: "escape", winner: PLAYER },
    ]);
  });
});

describe("a mind", () => {
  test("walks out of a blast", () => {
    const stage = scenario("@.....#\n......#\n...K.P#", { mind: SEASONED });
    light(stage, FUSE_TICKS.keg);
    stage.advance(FUSE_TICKS.keg + 1);
    expect(stage.events("blast")).toHaveLength(1);
    expect(hurt(stage, "blast")).toEqual([]);
  });

  test("waits at the edge of the marks, rather than cross them to a foe", () => {
    const stage = scenario("@.................P\n############K######", { mind: SEASONED });
    light(stage, 300);
    stage.advance(290);
    expect([
      stage.duel.world.use(hazardsPlugin).dangerAt(stage.where(CAPTAIN)),
      stage.where(CAPTAIN).x > 12,
    ]).toEqual([undefined, true]);
  });

  test("shoots the keg beside a foe, fires the cannon at hand, and shoves a foe who is on the brink", () => {
    const deeds = (plan, captain, type) =>
      scenario(plan, { mind: SEASONED, captain }).advance(200).events(type);
    expect(deeds("@K......P", GUN, "lit")).toMatchObject([{ prop: "keg", fighter: CAPTAIN }]);
    expect(deeds("@......WP", {}, "lit")).toMatchObject([{ prop: "west cannon", fighter: CAPTAIN }]);
    expect(deeds(":@P..B", {}, "overboard")).toMatchObject([{ fighter: PLAYER }]);
  });

  test("of a powder monkey leaves the straight way to light a cannon", () => {
    const plan = "@.......W..\n.....P.....";
    const lights = (mind) => scenario(plan, { mind }).advance(200).events("lit").length;
    expect([lights(crewPersonality(SAILORS.monkey)), lights(crewPersonality(SAILORS.deckhand))]).toEqual([
      1, 0,
    ]);
  });
});

test("a fight among fires, fuses and smoke can be saved and restored", () => {
  const plan = `
    .@L,,,K.K..O..W.
    .m....,,.....s..
    ..E....O..d...y.`;
  let blasts = 0;
  const start = (seed) => {
    const { duel } = melee(plan, { seed, minded: true, night: true });
    duel.roster.chosenTarget[PLAYER] = duel.world.use(propsPlugin).all()[0];
    duel.world.listen(({ type }) => (blasts += Number(type === "blast")));
    return duel;
  };
  const pilot = ({ world }) => world.tick === 0 && world.command("attack");
  const rules = { name: "blaze", version: 1, commands: ["attack"], start };
  expect(syncTest(rules, { seed: "1", setup: null, ticks: 800, restores: 30, pilot }).result).toBe("in-sync");
  expect(blasts).toBeGreaterThan(0);
});
