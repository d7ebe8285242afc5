import { BOTS } from "../bots/built-in.ts";
import { USUAL_LAG_MS } from "../bots/seat.ts";
import { Deck } from "../duel/deck.ts";
import { startDuel } from "../duel/start.ts";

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
export function scenario(plan, { player = {}, captain = {}, seed = "test", mind, ...lineup } = {}) {
  const boarders = [
    { team: 0, seat: 0, pirate: { ...PLAIN, ...player } },
    { team: 1, ...(mind ? { mind } : { seat: 1 }), pirate: { ...PLAIN, ...captain } },
  ];
  return stageOf(startDuel(seed, { deck: Deck.parse(plan), boarders, ...lineup }));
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

/** A built-in bot, as `playBout` and `seatBot` take it. */
export const playing = (name, lagMs = USUAL_LAG_MS) => ({ bot: BOTS[name], lagMs });
