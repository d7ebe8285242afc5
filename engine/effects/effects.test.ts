import { Camera, Effects, PARTICLES, TileMap } from "keelson";
import { describe, expect, test } from "vitest";
import { Screen } from "../screen/screen.ts";

const LEGEND = { ".": {}, "#": { solid: true, opaque: true } };
const at = (x, y = 0) => ({ x, y });

describe("a camera", () => {
  const map = { width: 20, height: 3 };

  test.each([
    [0, {}, 0],
    [10, {}, -5],
    [19, {}, -10],
    [0, { locked: true }, 5],
    [10, { cellWidth: 2, jolt: 1 }, -15],
  ])("on column %i with %j starts the map at %i, and finds each cell again", (focus, lens, left) => {
    const camera = new Camera(new Screen(10, 5), map, at(focus, 1), lens);
    expect(camera.place(at(0))).toEqual({ x: left, y: 1 });
    expect(camera.cells().map((cell) => camera.cellAt(camera.place(cell)))).toEqual(camera.cells());
    expect([camera.shows(at(focus)), camera.cellAt(at(5, 0))]).toEqual([true, undefined]);
  });

  test("marks what is out of view at the nearest edge", () => {
    const screen = new Screen(10, 5);
    const camera = new Camera(screen, { width: 99, height: 99 }, at(50, 50));
    for (const [label, x, y] of [
      ["A", 0, 49],
      ["B", 55, 51],
      ["C", 48, 0],
      ["D", 98, 98],
      ["E", 54, 50],
    ])
      camera.mark(at(x, y), label);
    expect(String(screen).split("\n")).toEqual(["   ^^C", "<<A", "", "       B>>", "       vvD"]);
  });
});

describe("light", () => {
  const lamp = { at: at(0), color: 0xf00000, radius: 4 };
  const reds = (effects, count) =>
    Array.from({ length: count }, (_, x) => effects.lit(at(x), 0xffffff) >> 16);

  test("is coloured, fades, adds to the ambient, and follows a change of the map", () => {
    const map = TileMap.parse("......", LEGEND);
    const effects = new Effects(map, () => false);
    effects.update(0, 0x000040, [lamp]);
    expect([reds(effects, 6), effects.lit(at(2), 0x808080)]).toEqual([[240, 180, 120, 60, 0, 0], 0x3c0020]);
    map.set(at(1), LEGEND["#"]);
    effects.update(1, 0, [lamp]);
    expect(reds(effects, 4)).toEqual([240, 180, 0, 0]);
  });

  test("takes a lamp between cells, and ignores one with no radius or off the map", () => {
    const effects = new Effects(TileMap.parse("...", LEGEND), () => false);
    effects.update(0, 0x0a0000, [
      { ...lamp, radius: 0 },
      { ...lamp, at: at(-1) },
      { ...lamp, at: at(1.8), radius: 1 },
    ]);
    expect(reds(effects, 3)).toEqual([10, 10, 250]);
  });

  test.each([
    [false, [120, 160, 200, 240]],
    [true, [240]],
  ])("with calm %s, flickers among %j", (calm, levels) => {
    const effects = new Effects(TileMap.parse("...", LEGEND), () => calm);
    const seen = new Set();
    for (let age = 0; age < 600; age++) {
      effects.update(age, 0, [{ ...lamp, flicker: 0.5 }]);
      seen.add(reds(effects, 1)[0]);
    }
    expect([...seen].sort()).toEqual(levels);
  });
});

describe("a burst and a shake", () => {
  function stage(calm = false, open = () => true) {
    const map = new TileMap(11, 11, {});
    const effects = new Effects(map, () => calm);
    const frame = (age) => {
      const screen = new Screen(11, 11);
      effects.update(age, 0, []);
      effects.draw(new Camera(screen, map, at(5, 5)), open);
      const columns = String(screen)
        .split("\n")
        .flatMap((row) => [...row.matchAll(/\S/g)].map(({ index }) => index));
      return { columns, jolt: effects.jolt, lit: effects.lit(at(4, 5), 0xffffff) > 0 };
    };
    effects.burst(PARTICLES.muzzle, at(5, 5), at(9, 5));
    effects.shake();
    return frame;
  }
  const NOTHING = { columns: [], jolt: 0, lit: false };

  test("start on the next frame, fly where they are aimed, and are soon over", () => {
    const frame = stage();
    expect(frame(100)).toMatchObject({ jolt: 1, lit: true });
    expect(frame(104)).toEqual(frame(104));
    expect([Math.min(...frame(104).columns), frame(104).jolt]).toEqual([6, -1]);
    expect(frame(112)).toEqual(NOTHING);
  });

  test("show only over open cells, never while calm, and not after a rewind", () => {
    expect(stage(false, () => false)(0).columns).toEqual([]);
    expect(stage(true)(0)).toEqual(NOTHING);
    const frame = stage();
    frame(100);
    expect(frame(50)).toEqual(NOTHING);
  });
});
