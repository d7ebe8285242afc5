import xterm from "@xterm/headless";

/** @typedef {{ glyph: string, fg: number, bg: number }} Cell */
/** @typedef {Cell[][]} Frame */

/**
 * Plays an asciicast in a terminal emulator, and captures the screen every `frameMs`.
 * @param {string} cast @param {number} frameMs @returns {Promise<Frame[]>}
 */
export async function captureFrames(cast, frameMs) {
  const [header, ...lines] = cast.trimEnd().split("\n");
  /** @type {{ width: number, height: number }} */
  const { width, height } = JSON.parse(header);
  /** @type {[seconds: number, kind: string, output: string][]} */
  const events = lines.map((line) => JSON.parse(line));
  const terminal = new xterm.Terminal({ cols: width, rows: height, allowProposedApi: true });

  /** @param {number} x @param {number} y @returns {Cell} */
  const cellAt = (x, y) => {
    const cell = terminal.buffer.active.getLine(y)?.getCell(x);
    const glyph = cell?.getChars() || " ";
    return { glyph, fg: glyph === " " ? 0 : (cell?.getFgColor() ?? 0), bg: cell?.getBgColor() ?? 0 };
  };

  const frames = [];
  for (let ms = frameMs; events.length > 0; ms += frameMs) {
    let output = "";
    while (events[0]?.[0] * 1000 < ms) output += events.shift()?.[2];
    await new Promise((done) => terminal.write(output, () => done(undefined)));
    // The cast's last row is only for the prompt.
    frames.push(
      Array.from({ length: height - 1 }, (_, y) => Array.from({ length: width }, (_, x) => cellAt(x, y))),
    );
  }
  return frames;
}
