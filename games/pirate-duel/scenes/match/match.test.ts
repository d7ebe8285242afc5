import { verifyRecording } from "keelson";
import { playHeadless } from "keelson/headless";
import { describe, expect, test } from "vitest";
import { BOTS } from "../../bots/built-in.ts";
import { seatBot } from "../../bots/seat.ts";
import { DEFAULT_SETTINGS } from "../../content/settings.ts";
import { RULES } from "../../duel/rules.ts";
import { pirateDuel } from "../../game.ts";
import { setupOf } from "../../match/terms.ts";
import { lootPlugin } from "../../rules/loot.ts";
import { rollPirate } from "../../rules/pirate-stats.ts";
import { finish, hostMatch, inFight, inLobby, sessionOf } from "../../testing/matches.ts";
import { duelScene } from "../duel/duel-scene.ts";
import { SOUNDS } from "../duel/sounds.ts";
import { HiddenFoeFilter } from "../duel/views/hidden-foe-filter.ts";
import { recordingsScene } from "../menus/recordings.ts";

const traitsOf = ({ strength, dexterity, hp }) => [strength, dexterity, hp];
const pilot = ({ session: { sim, seat, confirmed } }) =>
  seatBot(sim, { bot: BOTS.masher, lagMs: 250 }, `${seat}`, seat, confirmed);

describe("the lobby", () => {
  test("each picks a name and a kit, which the other sees, and the duel starts when both are ready", async () => {
    const { host, guest, pass, until } = await inLobby({ preferences: {} }, { preferences: {} });
    host.game.press(..."Mary", "enter", "enter");
    guest.game.press(..."Anne", "enter");
    guest.game.click("Armour");
    pass(4000);
    expect(host.game.screen).toContain("You are ready. Anne is still choosing.");
    expect(host.game.screen).toContain("plate");
    expect(guest.game.screen).toContain("Mary is ready.");
    expect(guest.game.screen).toMatch(/You 0, Mary 0 \(\d+ ms\)/);
    guest.game.click("Ready to fight");
    for (const count of [3, 2, 1]) for (const side of [host, guest]) until(side, `Get ready: ${count}`);
    expect(host.match.round.pirates).toMatchObject([
      { name: "Mary", armor: "chain" },
      { name: "Anne", armor: "plate" },
    ]);
  });

  test("traits are equal until the host says otherwise, and new terms need a new Ready", async () => {
    const { host, guest, pass } = await inLobby();
    expect(traitsOf(guest.match.pirate)).toEqual(traitsOf(host.match.pirate));
    expect(guest.game.screen).not.toContain("Roll again");
    for (const row of ["Traits", "Ship  ", "Roll again"]) {
      // This Ready is in transit while the host changes the terms.
      guest.match.setReady(true);
      host.game.click(row);
      host.match.setReady(true);
      pass(300);
      expect([host.match.round, guest.match.isReady(1)]).toEqual([undefined, false]);
      if (row === "Traits") expect(traitsOf(guest.match.pirate)).not.toEqual(traitsOf(host.match.pirate));
    }
    expect(guest.match.table).toEqual(host.match.table);
    expect(guest.match.table.ship).toBe("random");
    expect(host.match.friend).toEqual(guest.match.pirate);
  });

  test("a guest cannot slip in a stronger pirate once the host is ready", async () => {
    const { host, guest, pass } = await inLobby();
    host.match.setReady(true);
    const pirate = { ...guest.match.pirate, level: 20, hp: 100 };
    guest.wire.say({ type: "choice", pirate, ready: host.match.table.deal });
    pass(300);
    expect(host.match.round).toBeUndefined();
    host.game.resize(40, 21);
    expect(host.game.screen).toMatch(/Anne \(STR \d+, DEX \d+, HP 100,[|\s]+level[|\s]+20\)/);
  });
});

test("the score carries over rematches, the players change ends, and every recording verifies", async () => {
  const recorded = [];
  const table = await inFight({ record: async (file) => void recorded.push(file) });
  const { host, guest, until, pass } = table;
  expect(host.game.screen).toContain("You board at the bow");
  finish(table, guest);
  expect(host.game.screen).toMatch(/VICTORY[\s\S]*Anne surrenders to you.[\s\S]*You 1, Anne 0./);
  expect(guest.game.screen).toMatch(/YOU SURRENDERED[\s\S]*Mary wins[\s\S]*You 0, Mary 1./);
  host.game.press("v");
  guest.game.press("enter");
  pass(150);
  guest.game.press("enter");
  pass(8000);
  host.game.press("escape");
  expect(host.game.screen).toMatch(/You 1, Anne 0.*\n.*Anne wants a rematch/);
  host.game.press("enter");
  until(guest, "Get ready");
  expect(host.game.screen).toContain("You board at the stern");
  pass(3500);
  expect(guest.game.screen).toMatch(/ 0-1 {2}\d+ ms/);
  finish(table, host);
  expect([host.match.score, guest.match.score]).toEqual([
    [1, 1],
    [1, 1],
  ]);
  host.game.press("q");
  expect(host.game.screen).toContain("Leave the match?");
  host.game.press("enter");
  const files = [...host.game.recordings, ...guest.game.recordings, ...recorded];
  expect(files.map((file) => verifyRecording(file, RULES).result)).toEqual(Array(7).fill("verified"));
});

test("through many rollbacks, the sounds and the ending are those of a plain run", async () => {
  const table = await inLobby(
    { pilot, preferences: { hp: 6 } },
    { pilot, preferences: { hp: 6 }, delayMs: 150 },
  );
  const { host, guest, until } = table;
  until(host, "Get ready");
  const events = [];
  sessionOf(host).confirmed.world.listen((event) => events.push(event));
  for (const side of [host, guest]) until(side, "Rematch", 120_000);
  expect(sessionOf(host).rollbacks).toBeGreaterThan(20);
  const hits = events.filter((event) => event.type === "attack" && event.hit);
  expect(hits.length).toBeGreaterThan(0);
  for (const { game } of [host, guest])
    expect(game.sounds.filter((sound) => sound.wave === "saw")).toHaveLength(hits.length);
  expect(host.match.score).toEqual(guest.match.score);
});

test("either can pause, both see who, and only that player can go on", async () => {
  const { host, guest, pass, until } = await inFight();
  guest.match.setPreferences({ name: "you" });
  guest.game.press("p");
  pass(300);
  expect(host.game.screen).toContain("Paused by Anne.");
  expect(guest.game.screen).toContain("Paused by you. Press any key");
  const { tick } = sessionOf(host).sim.world;
  host.game.press("space");
  pass(4000);
  expect(sessionOf(host).sim.world.tick).toBe(tick);
  guest.game.press("space");
  for (const side of [host, guest]) until(side, "Get ready: 3");
});

test("a duel that begins while one player cannot see it begins paused", async () => {
  const { host, guest, until } = await inLobby();
  guest.match.setReady(true);
  guest.game.resize(10, 5);
  host.match.setReady(true);
  until(host, "Paused by Anne.", 1000);
  guest.game.resize(80, 24);
  guest.game.press("space");
  until(host, "Get ready");
});

test("a taunt shows on both screens, at most one in two seconds, and gives way to a player's own key", async () => {
  const keys = { ...DEFAULT_SETTINGS.keys, parry: ["m"] };
  const files = new Map([["settings.json", JSON.stringify({ ...DEFAULT_SETTINGS, version: 2, keys })]]);
  const saved = new Map(files);
  const { host, guest, pass } = await inFight({ files });
  expect(guest.game.screen).toContain("Z jeer  I dare  O praise  M excuse");
  expect(host.game.screen).toMatch(/Z jeer {2}I dare {2}O praise *\n/);
  guest.game.press("m", "z");
  pass(1900);
  expect(guest.game.screen).toContain('You: "I had the moon in my eyes."');
  expect(host.game.screen).toContain('Anne: "I had the moon in my eyes."');
  pass(200);
  guest.game.press("m");
  guest.wire.say({ type: "taunt", line: 0 });
  pass(200);
  expect(host.game.screen).toContain('Anne: "These are not my fighting boots."');
  expect(files).toEqual(saved);
});

test("a friend who is out of sight shows nothing of what they do", async () => {
  const { host, guest, pass } = await inFight();
  const duel = sessionOf(guest).sim;
  guest.game.press("space");
  pass(2000);
  guest.game.press("tab");
  pass(500);
  expect(guest.game.screen).toMatch(/falls short[\s\S]*You reach for the pistol/);
  expect(duel.stance(duel.roster.inSeat(1))).toBe("swapping");
  expect(host.game.screen).toContain("out of sight");
  expect(host.game.screen).not.toMatch(/swapping|>pistol<|reaches|short/);
  expect(host.game.screen.split("\n").slice(3, 17).join()).not.toContain("A");
  expect([host.game.sounds.length, guest.game.sounds.length]).toEqual([0, 1]);
});

test("rum that is drunk out of sight stays on the deck, and heals unseen, until the viewer looks", async () => {
  const setup = { pirate: rollPirate("1"), friend: { ...rollPirate("2"), hp: 12 } };
  let scene = null;
  const game = await playHeadless({
    ...pirateDuel(),
    start(app) {
      scene = duelScene(app, { seed: "1", setup, settings: DEFAULT_SETTINGS });
      app.go(scene);
    },
  });
  const { world, roster, movement, combat } = scene.sim;
  const loot = world.use(lootPlugin);
  const [viewer, friend] = [roster.inSeat(0), roster.inSeat(1)];
  const bottles = () => game.screen.match(/\+ /g)?.length ?? 0;
  const [rum] = loot
    .all()
    .map((item) => movement.position(item))
    .sort((a, b) => a.x - b.x);
  expect(bottles()).toBe(2);
  combat.stats.hp[friend] = 1;
  movement.place(friend, { x: rum.x, y: rum.y + 1 });
  world.command("step n", 1);
  game.press(".");
  game.advance(500);
  expect(loot.all().filter((item) => loot.isRum(item))).toHaveLength(1);
  expect(bottles()).toBe(2);
  expect(game.screen).toContain("12/12");
  world.emit({ type: "harm", fighter: friend, by: "fire", damage: 1 });
  world.emit({ type: "lit", fighter: friend, prop: "keg", ...rum });
  expect(game.screen).not.toMatch(/rum|burns|lights/);
  expect(game.screen).toContain("The fuse of a keg catches!");
  expect(game.sounds).toEqual([SOUNDS.fuse]);
  world.emit({ type: "harm", fighter: friend, by: "blast", damage: 12 });
  expect(game.screen).toContain("The blast catches Stowaway for 12!");
  movement.place(viewer, { x: rum.x, y: rum.y + 2 });
  expect(bottles()).toBe(1);
  expect(game.screen).toContain(` ${combat.stats.hp[friend]}/12`);
});

test("at night, unlit cells hide their loot too", () => {
  const setup = { pirate: rollPirate("1"), friend: rollPirate("2"), ship: "galleon", night: true };
  const duel = RULES.start("1", setup);
  const [viewer, friend] = [0, 1].map((seat) => duel.roster.inSeat(seat));
  const foeFilter = new HiddenFoeFilter(duel, viewer);
  const eye = duel.movement.position(viewer);
  const inLine = duel.deck.floor.filter((cell) => duel.deck.sees(eye, cell) && !duel.movement.occupant(cell));
  const hidden = inLine.filter((cell) => {
    duel.movement.place(friend, cell);
    return !duel.sees(viewer, friend);
  });
  expect(hidden.length).toBeGreaterThan(0);
  expect(inLine.filter((cell) => foeFilter.hidesCell(cell))).toEqual(hidden);
});

test("a click walks to its cell and no further, though commands take effect late", async () => {
  const { guest, pass } = await inFight();
  const { movement, roster } = sessionOf(guest).confirmed;
  const start = movement.position(roster.inSeat(1));
  const rows = guest.game.screen.split("\n");
  const y = rows.findIndex((row) => row.includes("@"));
  guest.game.click({ x: rows[y].indexOf("@"), y: y - 2 });
  const visited = new Set();
  for (let frame = 0; frame < 60; frame++) {
    pass(30);
    visited.add(start.y - movement.position(roster.inSeat(1)).y);
  }
  expect([...visited]).toEqual([0, 1, 2]);
});

test("a recording of a match is listed by both names, and cannot be taken over", async () => {
  const table = await inFight();
  finish(table, table.host);
  const [recording] = table.host.game.recordings;
  const game = pirateDuel();
  const open = (start) => playHeadless({ ...game, start });
  const list = await open((app) => {
    const found = [{ time: new Date(), ticks: 60, setup: setupOf(table.host.match.round), file: recording }];
    app.recentRecordings = async () => found;
    app.go(recordingsScene(app));
  });
  expect(list.screen).toContain("Mary against Anne");
  const taken = await open((app) => {
    game.start(app);
    app.takeOver(recording, 5);
  });
  expect(taken.screen).toContain("this duel was between two players");
});

test.each([
  [40, 21, false],
  [80, 24, false],
  [200, 55, false],
  [43, 44, true],
])("every screen of a match shows its essential text at %ix%i", async (width, height, touch) => {
  const table = await hostMatch();
  const { host, link, pass, until } = table;
  const shows = (side, text) =>
    expect(side.game.screen.replace(/[|\s]/g, "")).toContain(text.replaceAll(" ", ""));
  host.game.resize(width, height);
  shows(host, link.replace("http://", ""));
  expect(host.game.screen.includes("█")).toBe(width >= 80);
  const guest = await table.join();
  guest.game.resize(width, height, touch);
  for (const text of ["Ready to fight", "Mary is still choosing.", "You 0, Mary 0"]) shows(guest, text);
  for (const side of [host, guest]) side.game.click("Ready to fight");
  until(guest, "Get ready");
  pass(3500);
  if (touch) guest.game.click("Taunt");
  else guest.game.press("i");
  pass(200);
  for (const side of [host, guest]) shows(side, "Try that again. I was not watching.");
  shows(guest, "0-0");
  host.game.press("q", "enter");
  pass(200);
  shows(guest, "Mary has left the match.");
});
