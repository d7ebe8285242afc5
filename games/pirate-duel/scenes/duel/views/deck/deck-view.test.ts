import { expect, test } from "vitest";
import { colorCodesFor } from "../../../../../../engine/hosts/terminal/colors.ts";
import { Screen } from "../../../../../../engine/screen/screen.ts";
import { SIGNS } from "../../../../content/signs.ts";
import { LEGEND } from "../../../../content/tiles.ts";
import { RULES } from "../../../../duel/rules.ts";
import { GENERATED } from "../../../../places/places.ts";
import { melee, PLAIN, PLAYER } from "../../../../testing/scenario.ts";
import { ALLY, BONE, DANGER, PLANKS, SEA, YOU } from "../../../palette.ts";
import { DeckView } from "./deck-view.ts";

function draw(duel, width, height) {
  const screen = new Screen(width, height);
  new DeckView(duel, PLAYER, () => true).draw(screen, duel.world.tick);
  return screen;
}

test("no two signs share a character, and no tile uses a letter or a sign other than a light's or a cannon's", () => {
  const characters = (text) => [...new Set([text].flat().join("").replaceAll(" ", ""))];
  const { weapon, fallen, embers, gun, ...signs } = SIGNS;
  const used = Object.values(signs).flatMap(characters);
  expect(used.length).toBe(new Set(used).size);
  // The rest mean the same as another sign.
  expect([weapon, fallen, embers, gun].map((sign) => sign[0])).toEqual([
    signs.blade,
    signs.unarmed,
    signs.fire[0],
    signs.shot[1][0],
  ]);
  const shared = Object.values(LEGEND).filter(
    ({ sprite }) => /\w/.test(sprite) || characters(sprite).some((one) => used.includes(one)),
  );
  expect([...new Set(shared.map(({ sprite }) => sprite))].sort()).toEqual(["#^", "=]", "[=", "^]"]);
});

test("a melee shows each fighter's letter first, the marks, and who would be hit", () => {
  const stage = melee(".....\n.@d.s\nm....").mark(2, 3).advance(1);
  expect(String(draw(stage.duel, 10, 3)).split("\n")[1]).toBe("--@:D:--S!");
  expect(String(draw(stage.advance(50).duel, 10, 3))).toMatch(/\n==@xDx==S!\n&\//);
});

test("in 16 colours the sea, the deck, the sides and the marks all have different backgrounds", () => {
  const colors = [SEA, PLANKS, YOU, ALLY, BONE, DANGER];
  expect(new Set(colors.map(colorCodesFor("16").background)).size).toBe(colors.length);
});

test.each(GENERATED.flatMap((ship) => [false, true].map((night) => [ship, night])))(
  "with no colour, nothing on a quiet %s (night: %s) is highlighted but the fighters",
  (ship, night) => {
    const screen = draw(RULES.start("1", { pirate: PLAIN, captain: "calico-jack", ship, night }), 80, 14);
    const bright = screen.glyphs.filter((_, i) => colorCodesFor("none").background(screen.bg[i]) === "7");
    expect(bright.join("")).toBe("@/");
  },
);
