// Matches over in-memory sockets, with fake timers.

import { playHeadless } from "keelson/headless";
import { onTestFinished, vi } from "vitest";
import { Guest } from "../match/guest.ts";
import { Host } from "../match/host.ts";
import { linkTo, readLink } from "../match/link.ts";
import { guestEndpoint, matchGame, showMatch } from "../scenes/match/flow.ts";
import { invitationScene } from "../scenes/match/invitation.ts";

const STEP_MS = 1000 / 30;

/** One end of a connection. */
class End extends EventTarget {
  readyState = 0;
  bufferedAmount = 0;
  other = null;
  /** Every message received. */
  got = [];

  constructor(wire) {
    super();
    this.wire = wire;
  }

  send(text) {
    this.wire.later(() => this.other.arrive(this.wire.tamper(text, this)));
  }

  arrive(data) {
    if (this.readyState !== 1) return;
    this.got.push(data);
    this.dispatchEvent(Object.assign(new Event("message"), { data }));
  }

  close() {
    this.readyState = Math.max(this.readyState, 2);
    this.wire.later(() => this.break());
  }

  break() {
    for (const end of [this, this.other].filter((end) => end.readyState < 3)) {
      end.readyState = 3;
      end.dispatchEvent(new Event("close"));
    }
  }
}

/** The simulated network between one guest and the host. */
class Wire {
  frozen = false;
  down = false;
  ends = [];
  tamper = (text) => text;
  #queue = [];

  constructor(host, delayMs) {
    this.host = host;
    this.delayMs = delayMs;
  }

  dial = () => {
    const [near, far] = [new End(this), new End(this)];
    [near.other, far.other] = [far, near];
    this.ends.push(near);
    this.later(() => {
      if (this.down || near.readyState > 0) return near.break();
      near.readyState = far.readyState = 1;
      this.host.admit(far);
      near.dispatchEvent(new Event("open"));
    });
    return near;
  };

  /** Sends a message from the guest's end of the latest connection. */
  say(message) {
    this.ends.at(-1).send(typeof message === "string" ? message : JSON.stringify(message));
  }

  /** Sends a message from the host's end of the latest connection. */
  answer(message) {
    this.ends.at(-1).other.send(JSON.stringify(message));
  }

  cut() {
    this.down = true;
    for (const end of this.ends) end.break();
  }

  later(pass) {
    this.#queue.push({ due: performance.now() + this.delayMs, pass });
  }

  flush() {
    while (!this.frozen && this.#queue[0]?.due <= performance.now()) this.#queue.shift().pass();
  }
}

/** Starts a host with a screen, and returns helpers that connect visitors to it. */
export async function hostMatch({
  seed = "1",
  ship,
  preferences = { name: "Mary" },
  files,
  ...options
} = {}) {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const asleep = new Set();
  /** Makes a host or a guest, whose heartbeat stops while it is asleep. */
  function sleepable(make) {
    const every = setInterval;
    // Not a spy, since restoring all mocks would bring back the fake timer after the real one.
    globalThis.setInterval = (beat, ms) => every(() => asleep.has(match) || beat(), ms);
    const match = make();
    globalThis.setInterval = every;
    return match;
  }
  const match = sleepable(() => new Host({ seed, ship, preferences }));
  const link = linkTo("192.168.1.5", 8018, match.code);
  const [games, wires] = [new Set(), []];
  async function show(endpoint, options, files) {
    const start = (app, settings) => {
      const exit = { label: "Quit", press: app.quit };
      showMatch(app, endpoint, { settings, exit, ...options });
    };
    const game = await playHeadless(matchGame(start), files);
    games.add(game);
    return game;
  }
  const waitingScene = (app, leave) => invitationScene(app, match, link, false, leave);
  const game = await show({ match, waitingScene, close: () => match.leave() }, options, files);
  const wire = (delayMs = 40) => wires[wires.push(new Wire(match, delayMs)) - 1];

  function pass(ms) {
    // Few frames in a long wait, since drawing is most of the cost.
    const step = ms > 2000 ? 3 * STEP_MS : STEP_MS;
    for (let left = ms; left > 0; left -= step) {
      vi.advanceTimersByTime(step);
      for (const wire of wires) wire.flush();
      for (const game of games) if (!game.closed) game.advance(step, 1000 / step);
    }
  }
  return {
    host: { match, game },
    link,
    pass,
    /** Stops a side's timers and frames for `ms`. Whatever is sent meanwhile arrives when it wakes. */
    sleep({ match }, ms) {
      asleep.add(match);
      vi.advanceTimersByTime(ms);
      asleep.delete(match);
    },
    /** Passes time until `text` shows, and fails if it does not. */
    until(side, text, mostMs = 10_000) {
      for (let ms = 0; !side.game.screen.includes(text); ms += 2 * STEP_MS) {
        if (ms >= mostMs) throw new Error(`"${text}" never showed:\n${side.game.screen}`);
        pass(2 * STEP_MS);
      }
    },
    /** Opens a connection that sends nothing. */
    knock() {
      const way = wire();
      way.dial();
      pass(100);
      return way;
    },
    async join({ preferences = { name: "Anne" }, to = link, token, delayMs, tamper, ...options } = {}) {
      const way = Object.assign(wire(delayMs), tamper && { tamper });
      const match = sleepable(
        () => new Guest({ invitation: readLink(to), preferences, dial: way.dial, token }),
      );
      const game = await show(guestEndpoint(match), options);
      pass(600);
      /** Drops the connection without a `bye`, as a closed tab does. */
      const vanish = () => {
        games.delete(game);
        way.cut();
      };
      return { match, game, wire: way, vanish };
    },
  };
}

/** Two players in the lobby. */
export async function inLobby(terms, visit) {
  const table = await hostMatch(terms);
  return { ...table, guest: await table.join(visit) };
}

/** Two players whose countdown has just ended. */
export async function inFight(terms, visit) {
  const table = await inLobby(terms, visit);
  for (const { match } of [table.host, table.guest]) match.setReady(true);
  for (const side of [table.host, table.guest]) table.until(side, "Get ready");
  table.pass(3400);
  return table;
}

/** Simulates a sleep during which the clock ran but no timer fired. */
export function wakeAfter(ms) {
  const now = performance.now.bind(performance);
  vi.spyOn(performance, "now").mockImplementation(() => now() + ms);
}

export const sessionOf = ({ match }) => match.round.session;

/** `loser` surrenders, and both come to the ending. */
export function finish({ host, guest, until, pass }, loser) {
  loser.game.press("x", "enter");
  for (const side of [host, guest]) until(side, "Rematch");
  pass(700);
}
