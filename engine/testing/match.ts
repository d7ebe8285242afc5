import { NetSession, Random } from "keelson";
import { SimulatedNetwork } from "../../tools/simulated-network.ts";
import { tug } from "./tug.ts";

export const COUNTDOWN_MS = 3000;
const STEP_MS = 4;

/**
 * Two sessions over a simulated network. `player(session, seat)` returns what to call before each tick.
 * `sides` holds what differs for a seat: options for its session, its `frameMs`, and the `drift` of its clock.
 */
export class Match {
  sides = [];

  constructor({ seed = "match", roundTripMs = 100, jitterMs = 0, sides = [], ...shared } = {}) {
    this.options = [0, 1].map((seat) => ({ rules: tug(), seed, setup: null, ...shared, ...sides[seat] }));
    this.network = new SimulatedNetwork(seed, { roundTripMs, jitterMs }, (to, text) =>
      this.sessions[to].receive(text),
    );
    for (const seat of [0, 1]) this.open(seat);
  }

  get sessions() {
    return this.sides.map(({ session }) => session);
  }

  get states() {
    return this.sessions.map(({ state }) => state);
  }

  get logs() {
    return this.sides.map(({ log }) => log);
  }

  get checksums() {
    return this.sessions.map(({ confirmed }) => confirmed.world.checksum());
  }

  /** Gives a seat a new session. With `rejoin`, that is a reload. */
  open(seat, rejoin = false) {
    const { player, frameMs = 1000 / 60, drift = 0, ...options } = this.options[seat];
    const session = new NetSession({
      ...options,
      seat,
      rejoin,
      send: (text) => this.network.send(seat, text),
    });
    const side = { session, frameMs, drift, log: [], given: [], sinceFrame: 0, frozen: false };
    const play = player?.(session, seat);
    const waiting = () => session.sim.world.commandsFrom(seat);
    side.beforeTick = () => {
      const before = waiting().length;
      play?.(side.given.length);
      side.given.push(waiting().slice(before));
    };
    session.confirmed.world.listen((event) => side.log.push(structuredClone(event)));
    this.sides[seat] = side;
  }

  /** Lets `ms` pass, or less if `done` comes true. */
  run(ms, done = () => false) {
    for (let left = ms; left > 0 && !done(); left -= STEP_MS) {
      this.network.advance(STEP_MS);
      for (const side of this.sides) {
        if (side.frozen) continue;
        side.sinceFrame += STEP_MS;
        if (side.sinceFrame < side.frameMs) continue;
        side.sinceFrame -= side.frameMs;
        side.session.update(side.frameMs * (1 + side.drift), side.beforeTick);
      }
    }
    return this;
  }

  begin() {
    return this.run(2 * COUNTDOWN_MS, () => this.states.every((state) => state === "running"));
  }

  finish(mostMs = 60_000) {
    return this.run(mostMs, () => this.states.every((state) => state === "ended" || state === "failed"));
  }

  /** The same run with no session: by default, each command that a player gave, two ticks after they gave it. */
  plainRun(commandsAt = (tick, seat) => this.sides[seat].given[tick - 2] ?? []) {
    const { rules, seed, setup } = this.options[0];
    const { world } = rules.start(seed, setup);
    const log = [];
    world.listen((event) => log.push(structuredClone(event)));
    while (!world.over && world.tick < this.sessions[0].confirmed.world.tick) {
      for (const seat of [0, 1])
        for (const command of commandsAt(world.tick, seat)) world.command(command, seat);
      world.step();
    }
    return { log, checksum: world.checksum() };
  }
}

/** A player who gives `scripts[seat][tick]` before that tick. */
export function scripted(...scripts) {
  return ({ sim }, seat) =>
    (tick) => {
      for (const command of [scripts[seat]?.[tick] ?? []].flat()) sim.world.command(command, seat);
    };
}

/** A player who gives some of `commands` at random, and from the world's tick `lateFrom` on, `late` ones too. */
export function restless(seed, commands, late = [], lateFrom = 0) {
  return ({ sim: { world } }, seat) => {
    const dice = new Random(seed, `seat ${seat}`);
    return () => {
      const choices = world.tick >= lateFrom ? [...commands, ...late] : commands;
      while (dice.chance(15)) world.command(dice.pick(choices), seat);
    };
  };
}
