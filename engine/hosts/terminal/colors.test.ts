import fc from "fast-check";
import { expect, test } from "vitest";
import { colorCodesFor, depthOf } from "./colors.ts";

test.each([
  [{ TERM: "xterm-256color" }, "256"],
  [{ TERM: "xterm", CI: "true" }, "256"],
  [{ TERM: "xterm-256color", COLORTERM: "truecolor" }, "true"],
  [{ TERM: "screen-256color", COLORTERM: "24bit", STY: "1.pts" }, "256"],
  [{ TERM: "xterm-kitty" }, "true"],
  [{ WT_SESSION: "1" }, "true"],
  [{ TERM: "linux" }, "16"],
  [{ TERM: "vt100" }, "none"],
  [{ TERM: "xterm-kitty", NO_COLOR: "1" }, "none"],
  [{ TERM: "xterm-kitty", NO_COLOR: "" }, "true"],
  [{ CLICOLOR: "0" }, "none"],
  [{ CLICOLOR: "0", CLICOLOR_FORCE: "1" }, "256"],
  [{ COLORTERM: "truecolor", FORCE_COLOR: "0" }, "none"],
  [{ COLORTERM: "truecolor", FORCE_COLOR: "2" }, "256"],
  [{ NO_COLOR: "1", FORCE_COLOR: "3" }, "true"],
  [{ NO_COLOR: "1", FORCE_COLOR: "true" }, "256"],
])("%j means %s", (env, depth) => {
  expect(depthOf(env)).toBe(depth);
});

test.each([
  ["true", 0x123456, "48;2;18;52;86"],
  ["256", 0x005f87, "48;5;24"],
  ["256", 0x808080, "48;5;244"],
  ["256", 0x3a2c1c, "48;5;236"],
  ["256", 0x871010, "48;5;88"],
  ["16", 0x871010, "41"],
  ["16", 0x3a2c1c, "40"],
  ["none", 0x871010, "27"],
  ["none", 0xffffd7, "7"],
])("with %s colours, the background %i is %j", (depth, color, parameters) => {
  expect(colorCodesFor(depth).background(color)).toBe(parameters);
});

test.each(["256", "16"])("with %s colours, text never gets the colour of its background", (depth) => {
  const { foreground, background } = colorCodesFor(depth);
  fc.assert(
    fc.property(fc.nat(0xfffffe), (color) => {
      expect(foreground(color + 1, color).replace(/^3/, "4")).not.toBe(background(color));
    }),
    { seed: 1 },
  );
});
