import { expect, test } from "vitest";
import { tileGridFor } from "./grid.ts";

const SMALLEST = { width: 40, height: 16 };

test.each([
  [1280, 720, 1, SMALLEST, "16x32 80x22"],
  [1920, 1080, 1, SMALLEST, "16x32 120x33"],
  [2048, 1100, 1, SMALLEST, "16x32 128x34"],
  [1170, 1800, 3, SMALLEST, "24x48 48x37"],
  [600, 400, 1, SMALLEST, "8x16 75x25"],
  [1920, 1080, 1, undefined, "16x32 80x24"],
  [319, 400, 1, SMALLEST, undefined],
])("tiles in %ix%i pixels at ratio %d with smallest %j: %s", (width, height, ratio, smallest, expected) => {
  const grid = tileGridFor({ width, height }, ratio, smallest, { width: 8, height: 16 });
  expect(grid && [grid.cell, grid.size].map((size) => `${size.width}x${size.height}`).join(" ")).toBe(
    expected,
  );
});
