import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { PIRATEDUEL, POSIX, scratch } from "../../../../tools/testing/programs.ts";
import { inTerminal } from "../../../../tools/testing/terminal.ts";
import { terrainOf } from "../../bots/observe.ts";
import { planOf } from "../../places/places.ts";
import { Deck } from "../../rules/deck.ts";
import { hosting, launch, linkIn, soon } from "../../testing/players.ts";
import { answerTurns } from "../bot/turns.ts";
import { proxyBot } from "./bot-driver.ts";

function botFile(source) {
  const path = join(scratch(), "bot.mjs");
  writeFileSync(path, source);
  return path;
}

const LOOPER = `export default () => ({ tick }) => {
  if (tick >= 7) for (console.log("looping"); ; );
  return [];
};`;
/** It must end although it leaves an interval running. */
const LINGERER = "setInterval(() => {}, 1000); export default () => () => [];";

test("a bot that loops for ever is named, the terminal is restored, and the other side is told", async () => {
  const path = botFile(LOOPER);
  const flags = ["--port", "0", "--seed", "7", "--name", "Mary", "--bot", path, "--bot-timeout", "1"];
  const host = inTerminal([PIRATEDUEL, "host", ...flags]);
  const guest = launch("join", await linkIn(() => host.screen), "--bot", botFile(LINGERER));
  expect(await guest.done).toMatchObject({ code: 1, stderr: "pirateduel: Mary has left the match.\n" });
  expect([(await host.exited).exitCode, host.restored]).toEqual([1, true]);
  expect(host.output).toContain(
    `pirateduel: The bot ${path} got stuck at tick 7 of the duel with seed "7/seat 0": no answer in 1 s.`,
  );
});

test.runIf(POSIX)("SIGINT and SIGTERM end a side whose bot is in a loop", async () => {
  const flags = ["--bot", botFile(LOOPER), "--bot-timeout", "600"];
  const host = await hosting(...flags);
  const guest = launch("join", host.link, ...flags);
  await soon(() => expect([host.output.stderr, guest.output.stderr]).toEqual(["looping\n", "looping\n"]));
  // Stopped, so that it gets its own signal before it hears that the host has gone.
  guest.child.kill("SIGSTOP");
  host.child.kill("SIGINT");
  expect((await host.done).signal).toBe("SIGINT");
  for (const signal of ["SIGTERM", "SIGCONT"]) guest.child.kill(signal);
  expect((await guest.done).signal).toBe("SIGTERM");
});

test("a bot that cannot be loaded is refused before there is a link", async () => {
  const path = botFile('throw new Error("no rum");');
  expect(await launch("host", "--port", "0", "--bot", path).done).toMatchObject({
    code: 1,
    stdout: "",
    stderr: `pirateduel: The bot ${path} cannot be loaded: no rum\n`,
  });
});

/** `bot` behind a thread that answers at once, or while `late`, only when told to. */
function behindThread(bot, deck) {
  const answer = answerTurns(bot);
  const thread = {
    pending: 0,
    late: false,
    runBlocking(_, turn, __, take) {
      thread.pending = 1;
      thread.answer = () => {
        thread.pending = 0;
        take(answer(structuredClone(turn)));
      };
      if (!thread.late) thread.answer();
    },
  };
  return { thread, play: proxyBot(thread, deck)({ seed: "1", knacks: {} }) };
}

test("a bot in a thread sees the deck as it is, also after a tile changes", () => {
  const deck = Deck.parse(planOf("wreck", "1").join("\n"));
  const [eye, wall] = [deck.floor[0], deck.floor[9]];
  const survey = ({ open, brink, sees, way, ...rest }) => [
    rest,
    deck.map.find(() => true).map((cell) => [open(cell), brink(cell), sees(eye, cell), way(cell, eye)]),
  ];
  let seen = null;
  const { play } = behindThread(
    (fight) => () => {
      seen = survey(fight.deck);
      return [];
    },
    deck,
  );
  play({ tick: 0, news: [] });
  expect(seen).toEqual(survey(terrainOf(deck)));
  deck.map.set(wall, deck.map.at(deck.map.find(({ solid }) => solid)[0]));
  play({ tick: 1, news: [] });
  expect(seen).toEqual(survey(terrainOf(deck)));
});

test("a bot that answers late misses views, but none of its news or commands", () => {
  const echo =
    () =>
    ({ tick, news }) => [`${tick}: ${news}`];
  const { thread, play } = behindThread(echo, Deck.parse(planOf("sloop", "1").join("\n")));
  const given = [0, 1, 2, 3, 4].map((tick) => {
    thread.late = tick === 1;
    if (tick === 3) thread.answer();
    return play({ tick, news: [`n${tick}`] });
  });
  expect(given).toEqual([["0: n0"], [], [], ["1: n1"], ["4: n2,n3,n4"]]);
});
