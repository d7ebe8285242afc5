import { playHeadless } from "keelson/headless";
import { describe, expect, test } from "vitest";
import { BROWSER } from "../../../tools/testing/browsers.ts";
import { toy } from "../../testing/toy.ts";
import { usePhone } from "./testing/phone.ts";

const THUMBS = ["Attack", "Parry", "Feint", "Shove"];
const SMALL = ["Swap", "Take", "Row", "Yield", "Pause", "Help", "Quit"];
const buttons = (labels) => labels.map((label) => [label, "roll"]);
const middle = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });

test.each([5, -1, 2.5])("%d thumbs are refused", async (thumbs) => {
  await expect(playHeadless(toy({ thumbs }))).rejects.toThrow(/give a whole number from 0 to 4/);
});

describe.runIf(BROWSER)("thumb buttons", () => {
  const phone = usePhone();
  const four = { thumbs: 4, buttons: buttons([...THUMBS, ...SMALL]) };

  test("a game with no keys for directions has them, and no pad", async () => {
    const { page, button } = await phone(390, 844, { keys: { roll: ["r"] }, buttons: buttons(["Build"]) });
    expect([await button("Build").isVisible(), await page.locator("#pad").isVisible()]).toEqual([
      true,
      false,
    ]);
  });

  test.each([
    [390, 844],
    [320, 568],
    [844, 390],
    [568, 320],
  ])(
    "at %ix%i four fit in the room of two, and the first two are the largest and nearest",
    async (width, height) => {
      const two = await phone(width, height, { buttons: buttons(["Attack", "Parry", ...SMALL]) });
      const { page, button, faults } = await phone(width, height, four);
      expect(await faults()).toEqual([]);
      expect(await page.locator("#stage").boundingBox()).toEqual(
        await two.page.locator("#stage").boundingBox(),
      );
      const boxes = await Promise.all(THUMBS.map((name) => button(name).boundingBox()));
      const areas = boxes.map((box) => box.width * box.height);
      expect(Math.min(areas[0], areas[1])).toBeGreaterThan(Math.max(areas[2], areas[3]));
      const rest = middle(await two.page.locator("#main").boundingBox());
      const gaps = boxes.map(middle).map(({ x, y }) => Math.hypot(x - rest.x, y - rest.y));
      expect(Math.max(gaps[0], gaps[1])).toBeLessThan(Math.min(gaps[2], gaps[3]));
    },
  );

  test.each([undefined, 0, 3])("thumbs: %s says how many there are", async (thumbs) => {
    const { page, faults } = await phone(320, 568, { ...four, thumbs });
    const labels = (id) => page.locator(`${id} button`).allTextContents();
    expect([await labels("#main"), await labels("#bar"), await faults()]).toEqual([
      THUMBS.slice(0, thumbs ?? 2),
      [...THUMBS.slice(thumbs ?? 2), ...SMALL],
      [],
    ]);
  });

  test("all four answer as the finger lands, while the other thumb holds the pad", async () => {
    const { page, button } = await phone(320, 568, four);
    await page.evaluate(() => {
      const { world } = window.game.play.sim;
      const command = world.command.bind(world);
      window.given = [];
      world.command = (name) => window.given.push(name) && command(name);
    });
    const screen = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    const pad = await page.locator("#pad").boundingBox();
    const left = { id: 0, x: pad.x + pad.width - 10, y: middle(pad).y };
    await touch("touchStart", left);
    for (const [index, name] of [...THUMBS, "Swap"].entries()) {
      const right = { id: 1, ...middle(await button(name).boundingBox()) };
      await touch("touchStart", left, right);
      await button(name).and(page.locator(".down")).waitFor();
      expect(await page.evaluate(() => window.given), name).toEqual([
        "hold e",
        ...Array(Math.min(4, index + 1)).fill("roll"),
      ]);
      await touch("touchEnd", right);
    }
  });
});
