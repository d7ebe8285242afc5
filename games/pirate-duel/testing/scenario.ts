import { BOTS } from "../bots/built-in.ts";
import { USUAL_LAG_MS } from "../bots/seat.ts";
import { crewPersonality, SHIPMATE } from "../content/personalities.ts";
import { SAILORS } from "../content/sailors.ts";
import { LEGEND } from "../content/tiles.ts";
import { hardenSailor, hardshipPlugins } from "../duel/hardships.ts";
import { startDuel } from "../duel/start.ts";
import { volleysPlugin } from "../rules/crew/volleys.ts";
import { Deck } from "../rules/deck.ts";

export const PLAIN = {
  name: "Test",
  strength: 17,
  dexterity: 10,
  hp: 500,
  level: 1,
  armor: "none",
  shield: false,
  weapons: ["cutlass"],
};

/** The ids of the first two to come aboard. */
export const [PLAYER, CAPTAIN] = [1, 2];

/** A duel on a small deck. The captain is in seat 1 and does only as told, unless given a `mind`. */
export function scenario(
  plan,
  { player = {}, captain = {}, seed = "test", mind, trinkets, night, ...lineup } = {},
) {
  const fighters = [
    { team: 0, seat: 0, pirate: { ...PLAIN, ...player }, trinkets },
    { team: 1, ...(mind ? { mind } : { seat: 1 }), pirate: { ...PLAIN, ...captain } },
  ];
  return stageOf(startDuel(seed, { deck: Deck.parse(plan, { night }), fighters, ...lineup }));
}

const HANDS = {
  d: "deckhand",
  w: "wrestler",
  c: "cheat",
  t: "turtle",
  s: "sniper",
  y: "monkey",
  h: "hewer",
  f: "flogger",
  l: "lamplighter",
  r: "roarer",
  m: "deckhand",
};

/**
 * A fight with a sailor on each letter of HANDS, where `m` is the player's shipmate. Their ids run from 2
 * in reading order. Unless they are `minded`, they sit in seats from 1.
 */
export function melee(
  plan,
  { seed = "test", minded = false, trinkets, night, player, goal, hardships = [] } = {},
) {
  const marks = Object.keys(HANDS).map((letter) => [letter, LEGEND[letter === "m" ? "@" : "P"]]);
  const hands = [...plan]
    .filter((letter) => HANDS[letter])
    .map((letter, index) => {
      const { name, weapons } = SAILORS[HANDS[letter]];
      const follower = letter === "m";
      const will = minded
        ? { mind: follower ? SHIPMATE : hardenSailor(crewPersonality(SAILORS[HANDS[letter]]), hardships) }
        : { seat: index + 1 };
      return {
        team: follower ? 0 : 1,
        follower,
        kind: HANDS[letter],
        pirate: { ...PLAIN, name, weapons },
        ...will,
      };
    });
  const deck = Deck.parse(plan, { night, legend: { ...LEGEND, ...Object.fromEntries(marks) } });
  return stageOf(
    startDuel(seed, {
      deck,
      fighters: [{ team: 0, seat: 0, pirate: { ...PLAIN, ...player }, trinkets, goal }, ...hands],
      plugins: hardshipPlugins(hardships),
    }),
  );
}

/** Drives a duel, and keeps its events. */
export function stageOf(duel) {
  const log = [];
  duel.world.listen((event) => log.push({ ...event, tick: duel.world.tick }));
  const stage = {
    duel,
    seat(seat, command) {
      duel.world.command(command, seat);
      return stage;
    },
    player: (command) => stage.seat(0, command),
    captain: (command) => stage.seat(1, command),
    /** `everyTick` is a command that the player mashes meanwhile. */
    advance(ticks, everyTick) {
      for (let i = 0; i < ticks; i++) {
        if (everyTick) duel.world.command(everyTick);
        duel.world.step();
      }
      return stage;
    },
    /** Has each of these sailors mark the player's cell. */
    mark(...sailors) {
      for (const sailor of sailors) duel.world.use(volleysPlugin).join(sailor, PLAYER, stage.where());
      return stage;
    },
    events: (type) => log.filter((event) => event.type === type),
    ticks: (type) => stage.events(type).map(({ tick }) => tick),
    where: (fighter = PLAYER) => duel.movement.position(fighter),
  };
  return stage;
}

/** The first of many seeds that `suits`, for a test that needs the dice to fall one way. */
export function seedWhere(suits) {
  for (let seed = 0; seed < 2000; seed++) if (suits(String(seed))) return String(seed);
  throw new Error("No seed suits.");
}

/** A built-in bot, as `playBotDuel` and `seatBot` take it. */
export const playing = (name, lagMs = USUAL_LAG_MS) => ({ bot: BOTS[name], lagMs });
