import { createHash } from "node:crypto";
import { linkSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import xterm from "@xterm/headless";
import { saveCast } from "keelson/terminal";
import { expect, onTestFinished, test, vi } from "vitest";
import { ASCIINEMA } from "../../../tools/installed.mjs";
import { node, PIRATEDUEL, POSIX, scratch } from "../../../tools/testing/programs.ts";
import { inTerminal } from "../../../tools/testing/terminal.ts";
import { ByteWriter } from "../../replay/bytes.ts";
import { seal } from "../../replay/envelope.ts";
import { Recorder } from "../../replay/recorder.ts";
import { MOST_TICKS, readRecording } from "../../replay/recording.ts";
import { Screen } from "../../screen/screen.ts";
import { toy } from "../../testing/toy.ts";

const fixture = (format) => `games/pirate-duel/duel/fixtures/format-${format}.keel`;

/** A recording of a game that is not the duel. `frames` has a function that paints, by tick. */
function filmed(frames, { width = 40, height = 21, seed = "s" } = {}) {
  const recorder = new Recorder(toy().rules, seed, null, width, height);
  for (const [tick, paint] of Object.entries(frames)) {
    const screen = new Screen(width, height);
    paint(screen);
    recorder.frame(Number(tick), screen);
  }
  return recorder.file();
}

function cast(recording) {
  const path = join(scratch(), "new", "out.cast");
  saveCast(path, recording);
  const [header, ...events] = readFileSync(path, "utf8").trimEnd().split("\n").map(JSON.parse);
  return { header, events };
}

/** The glyph and colours of each cell, with no foreground colour for a space. */
function cellsOf(emulator, { width, height }) {
  const cells = [];
  for (let y = 0; y < height; y++) {
    const line = emulator.buffer.active.getLine(y);
    for (let x = 0; x < width; x++) {
      const cell = line.getCell(x);
      const glyph = cell.getChars() || (cell.getWidth() === 0 ? "" : " ");
      cells.push(`${glyph} ${glyph === " " ? 0 : cell.getFgColor()} ${cell.getBgColor()}`);
    }
  }
  return cells.join("|");
}

function cellsAt(film, tick) {
  const screen = new Screen(film.width, film.height);
  film.show(screen, tick, { x: 0, y: 0 });
  return screen.glyphs.map((glyph, i) => `${glyph} ${screen.fg[i]} ${screen.bg[i]}`).join("|");
}

const wide = {
  3: (screen) => screen.text(0, 0, "海賊 e\u0301 ok", 0xff8000, 0x001020),
  4: (screen) => screen.text(1, 0, "海賊", 0xff8000),
  // An old film may have a TAIL cell with no wide glyph before it. It still overwrites the cell.
  20: (screen) => screen.glyphs.fill("", 1, 5),
  45: (screen) => screen.text(38, 20, "船", 0x123456, 0x654321),
};

test.each([
  ["format 1", () => readFileSync(fixture(1))],
  ["format 2", () => readFileSync(fixture(2))],
  ["another game on a phone, with wide glyphs up to the last cell", () => filmed(wide)],
  ["an empty film", () => filmed({}, { width: 2, height: 1 })],
])("a cast of %s shows the film at its own times, and still does at the end", async (_, read) => {
  const { film } = readRecording(read());
  const { header, events } = cast(read());
  expect(header).toMatchObject({ version: 2, width: film.width, height: film.height + 1 });
  const emulator = new xterm.Terminal({ cols: header.width, rows: header.height, allowProposedApi: true });
  const ticks = Array.from({ length: 12 }, (_, i) => Math.round((i * film.length) / 11));
  for (const tick of [...ticks, film.length + 120]) {
    let output = "";
    while (events[0]?.[0] <= tick / 60 + 0.001) output += events.shift()[2];
    await new Promise((done) => emulator.write(output, done));
    expect(cellsOf(emulator, film), `tick ${tick}`).toBe(cellsAt(film, tick));
  }
  expect(events).toEqual([]);
  expect(emulator.buffer.active).toMatchObject({ cursorX: 0, cursorY: film.height });
});

test("each frame has its time, however long the wait, and the last is held for two seconds", () => {
  const say = (text) => (screen) => screen.text(0, 0, text);
  const { events } = cast(filmed({ 1: say("a"), 90: say("b"), [MOST_TICKS]: say("c") }));
  expect(events.map(([time, kind]) => `${time}${kind}`)).toEqual([
    "0o",
    "0.0167o",
    "1.5o",
    "14400o",
    "14402o",
  ]);
});

test.each([
  [1, "9602bb30489f5101"],
  [2, "82ee5464c8dd6c20"],
])("the cast of format %i is byte for byte what release 0.1.0 wrote, and can be replaced", (format, hash) => {
  const path = join(scratch(), "out.cast");
  saveCast(path, readFileSync(fixture(format)));
  expect(createHash("sha256").update(readFileSync(path)).digest("hex").slice(0, 16)).toBe(hash);
  saveCast(path, filmed({}, { seed: "海".repeat(300) }));
  saveCast(path, filmed({}, { seed: "last" }));
  expect(readFileSync(path, "utf8")).toContain("seed last");
});

test.each([
  ["no cell", MOST_TICKS, () => [0, 0], 0],
  ["one cell", 2000, (tick) => [0, 1, 250, 0, tick + 1, 0], 2000],
])("frames of 500x200 that change %s cost only those cells", (_, count, numbersAt, changes) => {
  const [film, body] = [new ByteWriter(), new ByteWriter()];
  for (let tick = 0; tick < count; tick++) for (const value of numbersAt(tick)) film.number(value);
  const header = {
    game: "g",
    rules: 1,
    seed: "",
    ticks: 0,
    crashed: false,
    width: 500,
    height: 200,
    glyphs: ["a"],
  };
  for (const section of [Buffer.from(JSON.stringify(header)), [], [], film.bytes]) body.section(section);
  const [text, ...wholeScreen] = ["text", "clear", "catchUp"].map((name) => vi.spyOn(Screen.prototype, name));
  onTestFinished(() => vi.restoreAllMocks());

  expect(cast(seal(body.bytes)).events).toHaveLength(changes + 2);
  // Each changed cell is drawn with the one before it. The film copies its blank start twice.
  expect(text).toHaveBeenCalledTimes(2 * changes);
  expect(wholeScreen.map(({ mock }) => mock.calls.length)).toEqual([0, 2]);
});

test("somebody's own asciicast is never replaced, nor one of ours that they have added to", () => {
  const path = join(scratch(), "out.cast");
  saveCast(path, filmed(wide));
  const ours = readFileSync(path, "utf8");
  const event = '[9.5,"o","$ ls\\r\\n"]\n';
  for (const theirs of [
    `{"version": 2, "width": 80, "height": 24, "timestamp": 1700000000}\n${event}`,
    `${ours.split("\n")[0]}\n${event}`,
    ours.replace("\n", `\n${event}`),
    ours + event,
  ]) {
    writeFileSync(path, theirs);
    expect(() => saveCast(path, filmed(wide))).toThrow(
      /not an asciicast that Keelson made.*Choose another name/,
    );
    expect(readFileSync(path, "utf8")).toBe(theirs);
  }
});

test("control characters from the file are not written to the cast", () => {
  const evil = ["\x1b]0;owned\x07", "\x9b2J", "\x1b", "]", "\n", "\u202e"];
  const paint = (screen) => screen.glyphs.splice(0, evil.length, ...evil);
  const { header, events } = cast(filmed({ 0: paint }, { seed: "\x1b[2J\x9b" }));
  expect(header.title).toBe("toy, seed ?[2J?");
  // biome-ignore lint/suspicious/noControlCharactersInRegex: the painter's own sequences
  expect(events[1][2].replace(/\x1b\[[?\d;]*[Hhlm]/g, "")).toBe("???]??");
});

test.runIf(POSIX)("a cast replaces another, and nothing else is lost or left behind", () => {
  const folder = scratch();
  const at = (name) => join(folder, name);
  const recording = filmed(wide);
  writeFileSync(at("run.keel"), recording);
  symlinkSync("run.keel", at("soft"));
  linkSync(at("run.keel"), at("hard"));
  writeFileSync(at("save.json"), '{"version":2,"id":"x"}');
  for (const name of ["run.keel", "soft", "hard", "save.json"])
    expect(() => saveCast(at(name), recording)).toThrow(/exists and is not an asciicast/);
  expect(readFileSync(at("run.keel"))).toEqual(Buffer.from(recording));
  for (const path of [folder, at("new/")]) expect(() => saveCast(path, recording)).toThrow(/not a file/);
  expect(() => saveCast(at("save.json/out"), recording)).toThrow(/^Cannot save .*a file stands where/);

  saveCast(at("out"), filmed({}, { seed: "first" }));
  expect(() => saveCast(at("out"), recording.subarray(0, 60))).toThrow(/damaged/);
  expect(readFileSync(at("out"), "utf8")).toContain("seed first");
  saveCast(at("out"), recording);
  expect(readFileSync(at("out"), "utf8")).toContain("海");
  expect(readdirSync(folder).sort()).toEqual(["hard", "out", "run.keel", "save.json", "soft"]);
});

test.runIf(ASCIINEMA)(
  "asciinema plays what pirateduel writes, and leaves the terminal as it was",
  async () => {
    const folder = scratch();
    const [file, out] = [join(folder, "run.keel"), join(folder, "run.cast")];
    writeFileSync(file, filmed(wide));
    expect(await node(PIRATEDUEL, ["replay", file, "--cast", out], { env: { NO_COLOR: "1" } })).toMatchObject(
      {
        code: 0,
        stdout: `Saved ${out}. Watch it with asciinema play.\n`,
      },
    );
    const env = { ASCIINEMA_CONFIG_HOME: folder, LC_ALL: "C.UTF-8" };
    const terminal = inTerminal(["play", "--speed", "50", out], { command: ASCIINEMA, env });
    expect((await terminal.exited).exitCode).toBe(0);
    const { film } = readRecording(readFileSync(file));
    const { emulator, output } = terminal;
    expect(cellsOf(emulator, film)).toBe(cellsAt(film, film.length));

    expect(output.lastIndexOf("\x1b[?25h")).toBeGreaterThan(output.lastIndexOf("\x1b[?25l"));
    expect(emulator.modes).toMatchObject({ wraparoundMode: true, synchronizedOutputMode: false });
    await new Promise((done) => emulator.write("$", done));
    const prompt = emulator.buffer.active.getLine(film.height).getCell(0);
    expect([prompt.getChars(), prompt.isAttributeDefault()]).toEqual(["$", true]);
  },
);
