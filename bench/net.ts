import { NetSession, TICKS_PER_SECOND } from "keelson";
import { INPUT_DELAY } from "../engine/net/rollback.ts";
import { type AnyWorld, worldOf } from "../engine/sim/rules.ts";
import { BOTS } from "../games/pirate-duel/bots/built-in.ts";
import { seatBot, USUAL_LAG_MS } from "../games/pirate-duel/bots/seat.ts";
import { RULES } from "../games/pirate-duel/duel/rules.ts";
import type { Setup } from "../games/pirate-duel/duel/setup.ts";
import { HEARTBEAT_MS } from "../games/pirate-duel/match/heartbeat.ts";
import { type Message, writeMessage } from "../games/pirate-duel/match/messages.ts";
import type { Command } from "../games/pirate-duel/rules/commands.ts";
import { rollPirate } from "../games/pirate-duel/rules/pirate-stats.ts";
import { SimulatedNetwork } from "../tools/simulated-network.ts";
import { time } from "./harness/timing.ts";

export interface NetResult {
  /** A copy of the state, a rewind and twelve steps, as a share of a sixtieth of a second: the mean on the slowest ship. */
  readonly rollbackShareOfFrame: number;
  /** From the side that sent more, with framing and pings. */
  readonly bytesPerSecond: number;
  readonly bytesInBusiestSecond: number;
  /** Ticks that had to wait for the other side, of all those that either side played. */
  readonly stalls: number;
  readonly ticks: number;
}

const FRAME_MS = 1000 / TICKS_PER_SECOND;
const CONDITIONS = { roundTripMs: 150, jitterMs: 40 };
const SHIPS = ["classic", "galleon", "wreck"] as const;
const ROLLBACK_TICKS = 12;
/** A fight that lasts longer is cut short. */
const MAX_FRAMES = 120 * TICKS_PER_SECOND;
/** A masked WebSocket frame's header, which is the larger kind. It grows by two from 126 bytes on. */
const framed = (bytes: number): number => bytes + (bytes < 126 ? 6 : 8);
const sizeOf = (message: Message): number => framed(Buffer.byteLength(writeMessage(message)));
/** A ping as it would be an hour into a match. */
const PING = { type: "ping", at: 3_600_000 } as const;
/** Each side sends its own pings, and answers the other's. */
const PING_BYTES_PER_SECOND = (2 * sizeOf(PING) * 1000) / HEARTBEAT_MS;

/** Two skilled bots fight on each ship, across a simulated network. */
export async function net(full: boolean): Promise<NetResult> {
  const fights = SHIPS.slice(full ? 0 : -1).map((ship) => {
    const setup = { pirate: rollPirate("bench"), friend: rollPirate("friend"), ship };
    return { setup, ...fight(setup) };
  });
  const sum = (figures: readonly number[]): number => figures.reduce((a, b) => a + b, 0);
  const seconds = [0, 1].map((seat) => fights.flatMap(({ bytes }) => everySecond(bytes[seat])));
  let slowest = 0;
  for (const { setup, commands } of fights) slowest = Math.max(slowest, await rollbackMs(setup, commands));
  return {
    rollbackShareOfFrame: slowest / FRAME_MS,
    bytesPerSecond: Math.max(...seconds.map((side) => sum(side) / side.length)),
    bytesInBusiestSecond: seconds.flat().reduce((a, b) => Math.max(a, b)),
    stalls: sum(fights.map(({ stalls }) => stalls)),
    ticks: sum(fights.flatMap(({ commands }) => commands.map(({ length }) => length))),
  };
}

/** By seat: the bytes that had been sent by each frame of the fight, and the commands given before each tick. */
function fight(setup: Setup): { bytes: number[][]; commands: Command[][][]; stalls: number } {
  const network = new SimulatedNetwork(`bench ${setup.ship}`, CONDITIONS, (to, text) =>
    sides[to].session.receive(text),
  );
  const sides = [0, 1].map((seat) => {
    const total = { bytes: 0, byFrame: [] as number[] };
    const send = (text: string): void => {
      total.bytes += sizeOf({ type: "fight", round: 1, text });
      network.send(seat, text);
    };
    const session = new NetSession({ rules: RULES, seed: "bench", setup, seat, send });
    const player = { bot: BOTS.skilled, lagMs: USUAL_LAG_MS };
    const play = seatBot(session.sim, player, `seat ${seat}`, seat, session.confirmed);
    const commands: Command[][] = [];
    const beforeTick = (): void => {
      play();
      commands.push([...session.sim.world.commandsFrom(seat)]);
    };
    return { session, total, commands, beforeTick };
  });
  for (let frame = 0; frame < MAX_FRAMES && sides.some(({ session }) => session.state !== "ended"); frame++) {
    for (const { session, total, beforeTick } of sides) {
      network.advance(FRAME_MS / 2);
      session.update(FRAME_MS, beforeTick);
      if (session.fault) throw new Error(session.fault.message);
      if (session.sim.world.tick > 0) total.byFrame.push(total.bytes);
    }
  }
  return {
    bytes: sides.map(({ total }) => total.byFrame),
    commands: sides.map(({ commands }) => commands),
    stalls: sides[0].session.stalls + sides[1].session.stalls,
  };
}

/** The bytes in each run of sixty frames. */
function everySecond(totals: readonly number[]): number[] {
  return totals.slice(TICKS_PER_SECOND).map((total, frame) => total - totals[frame] + PING_BYTES_PER_SECOND);
}

/** The mean time of a rollback, with the confirmed tick that goes with it, over a fight that has been played. */
async function rollbackMs(setup: Setup, bySeat: readonly Command[][][]): Promise<number> {
  const [confirmed, predicted] = [0, 1].map(() => worldOf(RULES.start("bench", setup)));
  const step = (world: AnyWorld): void => {
    for (const [seat, commands] of bySeat.entries())
      for (const command of commands[world.tick - INPUT_DELAY] ?? []) world.command(command, seat);
    world.step();
  };
  const { avg } = await time(() => {
    predicted.snapshots.rewind(confirmed.snapshots.copy());
    for (let i = 0; i < ROLLBACK_TICKS; i++) step(predicted);
    step(confirmed);
  }, bySeat[0].length - ROLLBACK_TICKS);
  return avg / 1e6;
}
