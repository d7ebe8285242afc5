import { expect, test } from "vitest";
import { Screen } from "../../../../../engine/screen/screen.ts";
import { RULES } from "../../../duel/rules.ts";
import { tellOf } from "../../../rules/mind/tells.ts";
import { CAPTAIN, PLAIN, PLAYER, stageOf } from "../../../testing/scenario.ts";
import { drawCorners } from "./corners.ts";

test("a narrow screen's tally does not give away the tell of a captain who is out of sight", () => {
  const stage = stageOf(RULES.start("1", { captain: "anne-bonny", pirate: PLAIN })).advance(1200);
  const corner = (width) => {
    const screen = new Screen(width, 1);
    drawCorners(screen, stage.duel, PLAYER, false);
    return `${screen}`.trim();
  };
  expect(corner(40)).toMatch(`${tellOf(stage.duel, CAPTAIN).tell}: straight`);
  stage.duel.movement.place(PLAYER, { x: 35, y: 6 });
  stage.duel.movement.place(CAPTAIN, { x: 3, y: 2 });
  expect([corner(40), corner(80)]).toEqual(["", expect.stringMatching(/^fumes: .*\| grins: /)]);
});
