import { Deck } from "../duel/deck.ts";
import { Duel } from "../duel/duel.ts";
import { captainSystem } from "../duel/rules.ts";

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

/** A duel on a small deck. The captain does only as told, unless given a `mind`. */
export function scenario(plan, { player = {}, captain = {}, seed = "test", mind } = {}) {
  const duel = new Duel(seed, new Deck(plan), { ...PLAIN, ...player }, { ...PLAIN, ...captain });
  const told = [];
  const obey = () => {
    for (const command of told.splice(0)) duel.orders.obey(duel.captain, command);
  };
  duel.begin(mind ? captainSystem(duel, mind, 1) : obey, () => {});
  const log = [];
  duel.world.listen((event) => log.push({ ...event, tick: duel.world.tick }));
  const stage = {
    duel,
    player(command) {
      duel.world.command(command);
      return stage;
    },
    captain(command) {
      told.push(command);
      return stage;
    },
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
    where: (side = "player") => duel.movement.position(duel[side]),
  };
  return stage;
}

/** The first of many seeds that `suits`, for a test that needs the dice to fall one way. */
export function seedWhere(suits) {
  for (let seed = 0; seed < 2000; seed++) if (suits(String(seed))) return String(seed);
  throw new Error("No seed suits.");
}
