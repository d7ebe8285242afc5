import { readFileSync } from "node:fs";
import { deflateRawSync } from "node:zlib";
import { Random, verifyRecording } from "keelson";
import { playHeadless } from "keelson/headless";
import { describe, expect, test } from "vitest";
import { toy } from "../testing/toy.ts";
import { ByteReader, ByteWriter } from "./bytes.ts";
import { seal, unseal } from "./envelope.ts";

async function record(game = toy()) {
  const host = await playHeadless(game);
  const seen = [];
  for (const key of ["D", "r", "s", "r", "e"]) {
    host.press(key);
    for (let tick = 0; tick < 120; tick++) {
      host.advance(1000 / 60);
      seen.push(host.screen);
    }
  }
  return { file: host.recordings[0], seen };
}

async function watch(file) {
  const game = toy();
  const host = await playHeadless(game);
  game.app.watch(file);
  return host;
}

function editHeader(file, change) {
  const [reader, writer] = [new ByteReader(unseal(file).body), new ByteWriter()];
  writer.section(Buffer.from(JSON.stringify(change(JSON.parse(Buffer.from(reader.section("")))))));
  while (!reader.done) writer.section(reader.section(""));
  return seal(writer.bytes);
}

/** An envelope made from the documented layout, with none of the engine's code. */
function envelope(packed, size, format = 3) {
  const word = (value) => Buffer.from(Uint32Array.of(value).buffer);
  const front = Buffer.concat([
    Buffer.from("KEELSON\x1a"),
    word(format),
    word(packed.length),
    word(size),
    packed,
  ]);
  return Buffer.concat([
    front,
    word(front.reduce((hash, byte) => Math.imul(hash ^ byte, 16777619), 2166136261)),
  ]);
}

const { file, seen } = await record();
const picture = (screen) => screen.split("\n").slice(0, -1).join("\n");

describe("verifying", () => {
  test("a deterministic game passes", () => {
    expect(verifyRecording(file, toy().rules)).toEqual({
      result: "verified",
      message: "Verified: all 481 ticks match the recording.",
    });
  });

  test.each([0, 137, 480])(
    "a game that is non-deterministic at tick %i is caught there, even if later ticks match",
    async (when) => {
      let runs = 0;
      const meddle = (tick, coins) => {
        if (tick === when) coins[1] += ++runs;
        if (tick === when + 1) coins[1] -= runs;
      };
      const faulty = toy({ meddle });
      expect(verifyRecording((await record(faulty)).file, faulty.rules)).toMatchObject({
        result: "differs",
        tick: when,
      });
    },
  );

  test("another rules version can be watched but not verified", async () => {
    const { file } = await record(toy({ version: 7 }));
    expect(verifyRecording(file, toy().rules).message).toMatch(/version 7.*watched but not verified/);
    expect((await watch(file)).screen).toContain(
      "0:00.00/0:08 x1    Space pause  < > seek  - + speed  , . step  V verify  Q close",
    );
  });
});

test.each([
  ["../../games/pirate-duel/duel/fixtures/format-1.keel", "pirate-duel", 1],
  ["../../games/pirate-duel/duel/fixtures/format-2.keel", "pirate-duel", 2],
  ["fixtures/unlisted-command.keel", "bank", 1],
  ["fixtures/same-tick-command.keel", "bank", 1],
])(
  "%s is of an old format, and is not reported as differing even with its own rules version",
  (path, name, version) => {
    expect(
      verifyRecording(readFileSync(new URL(path, import.meta.url)), { ...toy().rules, name, version }),
    ).toEqual({
      result: "other-rules",
      message: expect.stringMatching(/watched but not verified: it is from an earlier version of the engine/),
    });
  },
);

test("a recording from another version of the engine verifies if it matches, and otherwise is not called wrong", () => {
  const other = editHeader(file, (header) => ({ ...header, engine: header.engine + 1 }));
  const changed = toy({ meddle: (tick, coins) => tick === 5 && coins[1]++ }).rules;
  expect(verifyRecording(other, toy().rules).result).toBe("verified");
  expect(verifyRecording(other, changed)).toEqual({
    result: "other-rules",
    message: expect.stringContaining("another version of the engine made it, and this one differs at tick 5"),
  });
  expect(verifyRecording(file, changed)).toMatchObject({ result: "differs", tick: 5 });
});

describe("watching", () => {
  test("plays, pauses, steps and seeks both ways to exactly what was seen", async () => {
    const host = await watch(file);
    const at = (tick) => expect(picture(host.screen)).toBe(picture(seen[tick - 1]));
    host.advance(1000);
    at(60);
    host.press("+");
    host.advance(1000);
    at(180);
    host.press("space");
    host.advance(1000);
    at(180);
    host.press("right", ".");
    at(481);
    host.press("left", ",", ",");
    at(179);
  });

  test("a long film goes back to exactly what was seen", async () => {
    const draw = (screen, _, age) => {
      for (let y = 0; y < 23; y++) screen.text(0, y, String(age % 10).repeat(80), 0xffffff - age, 0xff0000);
      screen.text(age % 70, age % 23, ` at ${age} `);
    };
    const game = toy({ draw });
    const run = await playHeadless(game);
    run.press("r");
    run.advance(7000);
    const host = await watch(game.app.currentRecording());
    host.press("space", "end", ",");
    const seen = ["left", "right", "home", "."].map(
      (key) => [/ at (\d+) /.exec(host.screen)[1], host.press(key)][0],
    );
    expect([unseal(game.app.currentRecording()).body.length > 6e6, ...seen]).toEqual([
      true,
      "419",
      "119",
      "419",
      "0",
    ]);
  });

  test("letters that an old film gave one cell each are all still shown", async () => {
    const wider = { t: "ｶﾞ", k: "कि" };
    const host = await watch(
      editHeader(file, (header) => ({
        ...header,
        glyphs: header.glyphs.map((glyph) => wider[glyph] ?? glyph),
      })),
    );
    host.advance(100);
    expect(host.screen).toMatch(/^ｶﾞicकि 6 aｶﾞ 11,10 coins 0\n/);
  });

  test("a glyph from a file is never a control character", async () => {
    const hostile = editHeader(file, (header) => ({
      ...header,
      glyphs: header.glyphs.map((_, i) => ["\x1b[2J", "\u009b", "\x07", "鄭", ""][i % 5]),
    }));
    const host = await watch(hostile);
    host.advance(2000);
    expect(host.screen).toContain("?");
    expect(host.screen.replaceAll("\n", "")).not.toMatch(/\p{Cc}/u);
  });
});

describe("a bad file", () => {
  const { body } = unseal(file);
  const bomb = deflateRawSync(Buffer.alloc(100_000_000));
  const cases = {
    empty: [new Uint8Array(0), /not a recording/],
    text: [Buffer.from("Dear diary, today I"), /not a recording/],
    "cut short": [file.subarray(0, -1), /cut short/],
    "cut in its first bytes": [file.subarray(0, 5), /cut short/],
    altered: [file.with(99, file[99] ^ 1), /altered/],
    lengthened: [Buffer.concat([file, Buffer.from("x")]), /altered/],
    newer: [envelope(deflateRawSync(body), body.length, 4), /newer format \(4\)/],
    "of another game": [
      editHeader(file, (header) => ({ ...header, game: "chess\x1b" })),
      /of "chess\?", not "toy"/,
    ],
    "too long": [editHeader(file, (header) => ({ ...header, ticks: 864_001 })), /ticks is out of range/],
    "too wide": [editHeader(file, (header) => ({ ...header, width: 1e6 })), /width is out of range/],
    "with a strange command": [
      seal(Buffer.from(Buffer.from(body).toString("latin1").replace('"end"', '"fly"'), "latin1")),
      /no command "fly"/,
    ],
    "an honest bomb": [envelope(bomb, 100_000_000), /over 64 MiB/],
    "a lying bomb": [envelope(bomb, 1000), /does not unpack/],
    "padded after its data": [
      envelope(Buffer.concat([deflateRawSync(body), Buffer.alloc(2_000_000)]), body.length),
      /does not unpack/,
    ],
  };
  test.each(Object.keys(cases))("%s gets a clear error", (name) => {
    expect(() => verifyRecording(cases[name][0], toy().rules)).toThrow(cases[name][1]);
  });

  test("is distinguished from a valid one that another program compressed", () => {
    expect(verifyRecording(envelope(deflateRawSync(body), body.length), toy().rules).result).toBe("verified");
  });

  test("never crashes or hangs the reader, however it is mutated", () => {
    const dice = new Random("mutations", "test");
    const mutate = (bytes) => {
      const at = dice.roll(dice.chance(50) ? bytes.length : 400) - 1;
      const insert = Array.from({ length: dice.roll(4) - 1 }, () => dice.roll(256) - 1);
      return Uint8Array.from(
        Array.from(bytes).toSpliced(at, dice.chance(70) ? insert.length : dice.roll(50), ...insert),
      );
    };
    const packed = deflateRawSync(body);
    let refused = 0;
    for (let i = 0; i < 900; i++) {
      // Two in three get a correct outer check, so that the mutation reaches the inflater or the parser.
      const mutant = [
        () => mutate(file),
        () => envelope(mutate(packed), body.length),
        () => seal(mutate(body)),
      ][i % 3]();
      try {
        verifyRecording(mutant, toy().rules);
      } catch (error) {
        expect(error.message).toMatch(/^(The recording|This is|The game cannot run)/);
        refused++;
      }
    }
    expect(refused).toBeGreaterThan(500);
  });
});
