import { Random } from "keelson";
import { playHeadless } from "keelson/headless";
import { describe, expect, test, vi } from "vitest";
import { Screen } from "../../../engine/screen/screen.ts";
import { CAPTAINS } from "../content/captains.ts";
import { KEYBOARDS, usualKeys } from "../content/settings.ts";
import { rollCrewMember } from "../duel/setup.ts";
import { pirateDuel } from "../game.ts";
import { volleysPlugin } from "../rules/crew/volleys.ts";
import { DOOMED, until, withVoyage } from "../testing/saves.ts";
import { PLAIN, PLAYER, scenario } from "../testing/scenario.ts";
import { arriveAt, savesOf } from "../testing/voyages.ts";
import { nextEvent } from "../voyage/stops/events.ts";
import { SOUNDS } from "./duel/sounds.ts";
import { DeckView } from "./duel/views/deck/deck-view.ts";
import { HiddenFoeFilter } from "./duel/views/hidden-foe-filter.ts";
import { drawStatus } from "./duel/views/status-view.ts";

const WINDOWS = [
  [40, 21, false],
  [79, 23, false],
  [80, 24, false],
  [200, 55, false],
  [42, 21, true],
  [53, 47, true],
  [76, 25, true],
];
const KEY_WORDS = /\b(Enter|Esc|Space|Shift|[Pp]ress|Arrows|Mouse|key)\b/;

async function open(window, opening, files, settings) {
  const saves = files ?? new Map();
  if (settings)
    saves.set(
      "settings.json",
      JSON.stringify({ version: 2, speed: "normal", dice: false, keys: {}, ...settings }),
    );
  const duel = pirateDuel(opening);
  const start = vi.spyOn(duel, "start");
  const game = await playHeadless(duel, saves);
  game.resize(...window);
  return Object.assign(game, { app: start.mock.calls[0][0] });
}

function play(game, keys, ms) {
  for (const key of keys) {
    game.press(key);
    game.advance(ms);
  }
}

const against = (captain, pirate = {}) => ({
  seed: "1",
  setup: { captain, pirate: { ...PLAIN, hp: 60, ...pirate } },
});

/** All the words that can be scrolled into view. */
function readAll(game, [width, height]) {
  const seen = [game.screen];
  for (const [x, y] of [
    [5, 3],
    [width - 5, height - 4],
    [width >> 1, height >> 1],
  ]) {
    game.point({ x, y });
    // The end is in view when three turns of the wheel change nothing.
    for (let turn = 0, still = 0; turn < 40 && still < 3; turn++) {
      game.wheel(2);
      seen.push(game.screen);
      still = seen.at(-1) === seen.at(-2) ? still + 1 : 0;
    }
    game.wheel(-99);
  }
  return seen.join("\n");
}

describe.each(WINDOWS)("at %ix%i (touch: %s)", (...window) => {
  const touch = window[2];

  const tourOf =
    (game) =>
    (keys, ...phrases) => {
      game.press(...keys.split(" ").filter(Boolean));
      const text = readAll(game, window);
      const small = game.app.display.screen.targets.filter(({ press, area }) => press && area.width < 6);
      for (const word of phrases.join(" ").split(" ")) expect(text).toContain(word);
      if (touch) expect([text.match(KEY_WORDS)?.[0], small]).toEqual([undefined, []]);
    };

  test("every screen can be read whole, and on a phone names no key and has no target too small", async () => {
    const game = await open(window, {}, withVoyage(DOOMED));
    const visit = tourOf(game);
    const [jack, , bart] = CAPTAINS;
    visit("", jack.rumor, "New here? short lesson. Continue voyage Sparring Recordings Saves Quit");
    visit("enter", "Name Board Roll again Recommended Armour Shield hand Rowing hits", jack.rumor);
    visit("escape down down down enter", "Fight Port Starboard Ship Traits Keyboard keyboard");
    visit("escape down enter", "Barnacle 3350 Limpet");
    visit("enter", "Barnacle ruled the seas 3350");
    visit("escape escape down enter", "Speed normal Dice hidden Motion full Sound");
    visit("escape down enter", "Blades Shoves Habits Guns dexterity d20. slow speed.");
    visit("escape down down down enter", "voyage hall settings taunts saved place");
    visit("escape up up up up up up up up enter", "Fight Black Bart Leave Score 442 300/400", bart.rumor);
    visit("enter", "Doomed 1/1 READY AC9 waiting. begin.");
    visit("x", "Surrender? ends your voyage.");
    game.press("escape");
    until(game, "YOU DIED", ".");
    visit("", "bottom. voyage over. seed:");
    visit("enter", "HERE ENDS Bart fish score 442 Freebooter slain --seed slippers,");
    await game.settle();
    game.press("escape", "up", "up", "up", "up", "enter");
    await game.settle();
    visit("", "Recordings Bart");
    visit("enter", "0:00.00 @");
    visit("t", "PRACTICE take it from here.");
  });

  test("the recruits, the chart and every kind of stop pass the same checks", async () => {
    const visit = tourOf(await open(window, { voyage: { seed: "7" } }));
    visit("", "Your pirate Name Stowaway. duellist Voyage Rank Freebooter");
    visit("enter", "tumbles, Owns: gold. ribbon: hits carries");
    visit("enter", "Shallows \\@/ 11/11 gold prize: Goal: Deckhand x2. stand.");
    visit("left", CAPTAINS[0].rumor, "slippers. heals");
    visit("i", "Sea chest: shipmate. Trinkets,");
    visit("escape enter enter", "Fight crew Trinkets Goal: Deckhand stand.");
    const owner = await open(window, {}, withVoyage({ beaten: 5 }));
    owner.click("Continue voyage");
    tourOf(owner)("up up enter", "Trinkets: wear slippers dagger third faster,");
    for (const [phase, words] of [
      ["spoils", "Spoils gold"],
      ["parley", "Quarter Sell navy relatives."],
      ["port", "port Surgeon: mate Put to sea would have"],
      ["event", "Gain:"],
    ]) {
      const voyage = arriveAt(phase);
      const story = phase === "event" ? nextEvent(voyage).story : "";
      tourOf(await open(window, {}, savesOf(voyage)))(
        phase === "parley" ? "down enter down" : `down enter${story ? " up" : ""}`,
        words,
        story,
      );
    }
  });
});

test("nothing on the screen shows a staggered foe's block", () => {
  const shown = (answer) => {
    const stage = scenario(".@P.").captain("attack").advance(30).player("parry").advance(19).captain(answer);
    const { duel } = stage.advance(5);
    const screen = new Screen(80, 8);
    drawStatus(screen, duel, PLAYER, new HiddenFoeFilter(duel, PLAYER));
    new DeckView(duel, PLAYER, () => true).draw(screen.panel({ x: 0, y: 3, width: 80, height: 5 }), 0);
    return String(screen);
  };
  expect([shown("parry"), shown("halt").match(/staggered/g).length]).toEqual([shown("halt"), 2]);
});

test("a foe beyond the edge of a narrow screen is marked there, with a warning while they aim", () => {
  const stage = scenario("P...........@...........", { captain: { weapons: ["pistol"] } });
  const view = new DeckView(stage.duel, PLAYER, () => true);
  const edge = () => {
    const screen = new Screen(40, 1);
    view.draw(screen, stage.duel.world.tick);
    return String(screen).slice(0, 8);
  };
  expect(edge()).toBe("<<T . . ");
  stage.captain("attack").advance(2);
  expect(edge()).toBe("<<T!----");
});

test("a large window has the captain's portrait and a longer log", async () => {
  const game = await open([200, 55], against("calico-jack", { hp: 130 }));
  play(game, "er".repeat(12), 50);
  expect([
    game.screen.includes("( o   - )"),
    game.screen.match(/no other weapon|reach the boat/g).length,
  ]).toEqual([true, 14]);
});

describe("effects", () => {
  /** The glyphs of the deck on each tick of one fight. */
  async function film(captain, calm) {
    const game = await open(
      [80, 24],
      { ...against(captain, { weapons: ["pistol", "cutlass"] }), seed: "2" },
      undefined,
      {
        calm,
      },
    );
    const { world, deck } = game.app.scene.sim;
    // So that blows hit, and any hit is heavy enough to shake the picture.
    game.app.scene.sim.combat.stats.level.fill(20);
    game.app.scene.sim.combat.stats.maxHp.fill(3);
    const frames = [];
    for (let tick = 0; tick < 1100; tick++) {
      if (tick % 30 === 0) game.press(tick < 400 ? "space" : tick === 420 ? "tab" : "f");
      game.advance(1000 / 60);
      frames.push(game.screen.split("\n").slice(3, 17));
    }
    return {
      frames,
      ship: deck.map.find(({ ground }) => ground !== "sea"),
      checksum: world.checksum(),
      sounds: game.sounds,
    };
  }

  test.each(["anne-bonny", "black-bart"])(
    "against %s cover only bare planks and sea, and change no tick",
    async (captain) => {
      const [lively, calm] = [await film(captain, false), await film(captain, true)];
      const shifts = new Set();
      const specks = new Set();
      for (const [tick, rows] of calm.frames.entries()) {
        const shift = lively.frames[tick][1].indexOf("###") - rows[1].indexOf("###");
        shifts.add(shift);
        for (const { x, y } of calm.ship) {
          for (const column of [2 * x, 2 * x + 1]) {
            const [bare, shown] = [rows[y][column] ?? " ", lively.frames[tick][y][column + shift] ?? " "];
            if (shown !== bare) specks.add(bare + shown);
          }
        }
      }
      expect([...specks].filter((speck) => !/^[ .]['`]$/.test(speck))).toEqual([]);
      expect([specks.size > 0, shifts.size, lively.checksum]).toEqual([true, 3, calm.checksum]);
      expect(lively.sounds).toEqual(
        expect.arrayContaining([captain === "black-bart" ? SOUNDS.shot : SOUNDS.parry, SOUNDS.hit]),
      );
    },
  );

  test("stop under reduced motion: with nobody moving, not a cell changes", async () => {
    const changes = async (calm, system = false) => {
      const game = await open([80, 24], against("calico-jack"), undefined, { calm });
      game.app.host.calm = system;
      game.press(".");
      game.advance(100);
      const draw = vi.spyOn(game.app.host, "draw");
      game.advance(400);
      return draw.mock.calls.length > 0;
    };
    expect([await changes(false), await changes(true), await changes(false, true)]).toEqual([
      true,
      false,
      false,
    ]);
  });
});

test("a click on one of two foes chooses them, and so does the key", async () => {
  const crew = ["deckhand", "cheat"].map((kind) => rollCrewMember(new Random("1", kind), kind, 9));
  const game = await open([80, 24], {
    seed: "1",
    setup: { pirate: { ...PLAIN, hp: 132 }, crew, ship: "sloop", night: false },
  });
  const duel = game.app.scene.sim;
  for (let i = 0; i < 300 && ![2, 3].every((foe) => duel.reaches(PLAYER, foe, 1)); i++)
    play(game, ["."], 200);
  // A marked player who clicks on a sailor trades places with them.
  while (duel.world.use(volleysPlugin).attackers().length > 0) play(game, ["."], 50);
  const place = (glyph) => {
    const rows = game.screen.split("\n").map((row, y) => ({ x: y > 3 ? row.search(glyph) : -1, y }));
    return rows.find(({ x }) => x >= 0);
  };
  game.click(place(/C[/!*:x]/));
  game.advance(50);
  expect(duel.foe(PLAYER)).toBe(3);
  play(game, ["t"], 50);
  expect(duel.roster.chosenTarget[PLAYER]).not.toBe(3);
});

test("the mouse attacks a foe, and a command ends a walk that it began", async () => {
  const game = await open([80, 24], against("calico-jack"));
  const { movement } = game.app.scene.sim;
  game.press(".");
  game.advance(50);
  game.click({ x: 30, y: 5 });
  game.advance(400);
  game.press(".");
  game.advance(600);
  expect(movement.position(1).x).toBe(29);
  for (let i = 0; i < 300 && !game.app.scene.sim.reaches(1, 2, 1); i++) play(game, ["."], 100);
  game.click(/J[/!|]/.exec(game.screen)[0]);
  game.advance(50);
  expect(game.screen.split("\n")[2].slice(0, 40)).toContain("swinging");
});

test("the log of a fight that goes on from a recording says where it stands", async () => {
  const game = await open([80, 24], against("calico-jack"));
  play(game, ["."], 2100);
  game.app.takeOver(game.app.currentRecording(), 120);
  expect(game.screen).toMatch(/You are 2 seconds into the fight with Calico Jack, and have \d+ hit points/);
});

describe("settings", () => {
  test("a click elsewhere cancels a capture, and Enter is refused by name", async () => {
    const game = await open([80, 24], {});
    for (const text of ["Settings", "Attack", "Dice in the log"]) game.click(text);
    game.press("left");
    expect(game.screen).toMatch(/Attack +Space/);
    game.click("Parry");
    game.press("enter");
    expect(game.screen).toMatch(/press a key[\s\S]*Enter cannot be bound/);
  });

  test("the usual keys go to the same places on another keyboard, and the key bar shows them", async () => {
    const files = new Map();
    const game = await open([80, 24], {}, files);
    game.click("Settings");
    game.press("up", "enter");
    game.click("AZERTY");
    await game.settle();
    expect((await open([80, 24], against("calico-jack"), files)).screen).toMatch(
      /YUBN diag .* C feint .* A quit$/,
    );
    expect(usualKeys(KEYBOARDS.AZERTY)).toMatchObject({
      n: ["up", "z", "k", "8"],
      w: ["left", "q", "h", "4"],
    });
    for (const keyboard of Object.values(KEYBOARDS)) {
      const names = Object.values(usualKeys(keyboard)).flat();
      expect(new Set(names).size).toBe(names.length);
    }
  });

  test.each(["i", "k"])("help that is bound to %s is closed by that key too", async (key) => {
    const game = await open([80, 24], against("calico-jack"), undefined, { keys: { help: [key] } });
    game.press(key);
    expect(game.screen).toMatch(/How to duel[\s\S]*\[[KC]\] Change keys/);
    game.press(key);
    expect(game.screen).toContain("Press any key");
  });

  test("sound can be turned off, and Keep walking turned on", async () => {
    const game = await open([80, 24], against("anne-bonny"), undefined, { sound: false, keepWalking: true });
    game.press("a");
    game.advance(1500);
    expect(game.app.scene.sim.movement.position(1).x).toBe(27);
    until(game, /axe (hits|misses)/, ".");
    expect(game.sounds).toEqual([]);
  });
});

test("Roll again stays under the mouse, whatever is rolled", async () => {
  const game = await open([80, 24], {});
  game.press("enter");
  const rolls = new Set();
  const rows = new Set();
  for (let roll = 0; roll < 60; roll++) {
    game.click("Roll again");
    rolls.add(game.screen.match(/Weapon \d/g)?.length);
    rows.add(game.screen.indexOf("Roll again"));
  }
  expect([rolls.size > 1, rows.size]).toEqual([true, 1]);
});
