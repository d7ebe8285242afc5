import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { PIRATEDUEL, POSIX, scratch, sleep } from "../../../../tools/testing/programs.ts";
import { inTerminal } from "../../../../tools/testing/terminal.ts";
import { forwarded, linkIn, verified } from "../../testing/players.ts";
import { fixture, NAMES, writeSaves } from "../../testing/saves.ts";

/** In the first format, so that any write at all would change them. */
const SAVES = NAMES.map((name) => [name, fixture(`v1/${name}`)]);

const play = (args, home = scratch()) => inTerminal([PIRATEDUEL, ...args], { env: { KEELSON_HOME: home } });

function savesOf({ home }) {
  const folder = join(home, "pirate-duel");
  const files = readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isFile());
  return new Map(files.map(({ name }) => [name, readFileSync(join(folder, name), "utf8")]));
}

/** Clicks on the first place where `label` shows. */
async function click(game, label) {
  await game.shows(label);
  const rows = game.screen.split("\n");
  const y = rows.findIndex((row) => row.includes(label));
  const place = `${rows[y].indexOf(label) + 1};${y + 1}`;
  game.type(`\x1b[<0;${place}M\x1b[<0;${place}m`);
}

test("two terminals go from the lobby to an ending, through a pause and a stalled connection, and change no save", async () => {
  const files = ["host.keel", "guest.keel"].map((name) => join(scratch(), name));
  const saved = () => writeSaves(scratch(), SAVES);
  const host = play(["host", "--port", "0", "--seed", "7", "--name", "Mary", "--record", files[0]], saved());
  await host.shows(/Give your friend this link[\s\S]*Waiting for your friend/);
  const line = await forwarded(await linkIn(() => host.screen));
  const guest = play(["join", line.link, "--name", "Anne", "--record", files[1]], saved());
  const both = (hosts, guests = hosts) => Promise.all([host.shows(hosts), guest.shows(guests)]);

  await both(/You 0, Anne 0 \(\d+ ms\)[\s\S]*Anne is still choosing/, "Mary is still choosing");
  guest.type("\r");
  await both("Anne is ready", "You are ready");
  host.type("\r");
  await both(/You are the @. Get ready: \d/);
  await both("O praise");

  guest.type("p");
  await both("Paused by Anne.", "Paused by you. Press any key");
  line.freeze();
  await both(/Waiting for Anne\.\.\. \d+ s/, /Waiting for Mary\.\.\. \d+ s/);
  line.mend();
  await both("Paused by Anne.", "Paused by you. Press any key");

  guest.type("x");
  await guest.shows("Surrender?");
  guest.type("\r");
  await both(
    /VICTORY[\s\S]*Anne surrenders to you[\s\S]*You 1, Anne 0[\s\S]*Seed: 7/,
    /YOU SURRENDERED[\s\S]*Mary wins[\s\S]*You 0, Mary 1[\s\S]*Seed: 7/,
  );
  host.type("\r");
  await both("You are ready", "Mary wants a rematch");
  await click(guest, "Leave");
  await click(guest, "[Enter] Leave");
  await host.shows(/MATCH OVER[\s\S]*Anne has left the match[\s\S]*You 1, Anne 0/);
  // Any sooner, it could be the second of a double press on Rematch.
  await sleep(500);
  host.type("\r");

  for (const side of [host, guest]) {
    expect([(await side.exited).exitCode, side.restored]).toEqual([0, true]);
    expect(savesOf(side)).toEqual(new Map(SAVES));
  }
  const [hosts, guests] = await Promise.all(files.map(verified));
  expect(guests).toEqual(hosts);
});

test.runIf(POSIX)(
  "the title screen hosts and joins, and a guest is told when the host is stopped",
  async () => {
    const [host, guest] = [play([]), play([])];
    for (const side of [host, guest]) await click(side, "Host or join a duel");
    await host.shows(/Open to.*this machine/);
    host.type("\r");
    const link = await linkIn(() => host.screen);

    await guest.shows("Host a duel");
    guest.type(`\x1b[B\x1b[B\x1b[200~${link.split("#")[0]}\x1b[201~\r`);
    await guest.shows("has no code");
    guest.type(`#${link.split("#")[1]}\r`);
    await guest.shows("is still choosing");
    guest.type("Anne");
    await host.shows("Anne is still choosing");
    host.type("Mary");
    await guest.shows("Mary is still choosing");

    host.pty.kill("SIGTERM");
    expect([(await host.exited).signal, host.restored]).toEqual([15, true]);
    await guest.shows(/MATCH OVER[\s\S]*Mary has left the match[\s\S]*Menu/);
    guest.type("\r");
    await click(guest, "Quit");
    expect([(await guest.exited).exitCode, guest.restored]).toEqual([0, true]);
  },
);
