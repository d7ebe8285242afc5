import { describe, expect, test } from "vitest";
import { BROWSER } from "../../../tools/testing/browsers.ts";
import { PHONE, useBrowser } from "../testing/page.ts";

const BUTTONS = "A B X Y LB RB LT RT Back Start LS RS Up Down Left Right".split(" ");

/** Runs in the page. */
function fakeGamepads() {
  window.pads = [null, null, null, null];
  navigator.getGamepads = () => window.pads;
}

describe.runIf(BROWSER)("with a simulated gamepad", () => {
  const { open } = useBrowser();

  async function plugIn(query, options) {
    const tab = await open(query, options, fakeGamepads);
    const set = (index, down = [], axes = [0, 0], mapping = "standard") =>
      tab.page.evaluate(
        (pad) => {
          window.pads[pad.index] = pad;
        },
        { index, mapping, axes, buttons: BUTTONS.map((name) => ({ pressed: down.includes(name) })) },
      );
    /** Presses each button in turn, at a person's pace. */
    const tap = async (names, index = 1) => {
      for (const name of names.split(" ")) {
        await set(index, [name]);
        await tab.pass(50, 20);
        await set(index);
        await tab.pass(500, 4);
      }
      return tab.pass();
    };
    return { ...tab, set, tap };
  }

  test("a duel is played from the title to its ending, and watched", async () => {
    const { set, tap, pass, where, page } = await plugIn();
    expect(await tap("B Right A Y RB Y")).toMatch(/Name +Ba_[\s\S]*\(Y\) add a letter/);
    expect(await tap("A A")).toMatch(
      /Ba +\[#+\].*Anne Bonny[\s\S]*Press any button[\s\S]*\(A\) attack {2}\(B\) parry/,
    );
    const [x, y] = await where();
    await set(1, [], [-0.7, -0.7]);
    await pass(500, 10);
    expect(await where()).toEqual([x - 2, y - 2]);

    await page.evaluate(() => window.pads.fill(null));
    expect(await pass(100, 10)).toContain("Paused: a gamepad was unplugged");
    let screen = "";
    for (let i = 0; i < 200 && !screen.includes("Rematch"); i++) screen = await tap("A");
    expect(await tap("A A A")).toMatch(/Stop pressing/);
    expect(await pass(7000, 1)).toMatch(/\(A\) Rematch/);
    expect(await page.locator("#log").textContent()).toMatch(/hits/);
    expect(await tap(/\((\w+)\) Watch it/.exec(await pass())[1])).toContain("(LT) Verify");
    expect(await tap("B A")).toContain("Press any button to begin");
  });

  test("two players have a couch match, on two gamepads and then on one keyboard", async () => {
    const { set, tap, pass, page, press } = await plugIn("?couch=yes&seed=3&hp=3&armor=none&weapons=cutlass");
    await set(0);
    await set(2);
    await tap("Start", 2);
    expect(await pass()).toMatch(/\(A\) attack.*\(A\) attack/);
    const columns = async () => {
      const deck = (await pass()).split("\n").slice(4, 17);
      return [/1[/!]/, /2[/!]/].map((sign) => Math.max(...deck.map((row) => row.search(sign))));
    };
    await set(0, [], [0.7, 0.7]);
    await set(2, ["Left"]);
    await pass(300, 10);
    const [left, right] = await columns();
    expect([left > 8, right < 66]).toEqual([true, true]);
    await set(0);
    expect(await tap("RS", 2)).toContain("Starboard, surrender?");
    await tap("A", 2);
    expect(await pass(3000, 4)).toMatch(/Port WINS[\s\S]*Port: 1, Starboard: 0/);

    await page.evaluate(() => window.pads.fill(null));
    await pass(100, 10);
    await press("Enter");
    expect(await pass(500, 4)).toMatch(/ 1-0 [\s\S]*F attack.*K attack/);
    for (const key of ["a", "ArrowRight", "ArrowDown"]) await page.keyboard.down(key);
    await pass(300, 10);
    const [first, second] = await columns();
    expect([first < 66, second > 8]).toEqual([true, true]);
  });

  test("on a phone, a link to a couch match says what it needs", async () => {
    await (await plugIn("?couch=yes", PHONE)).shows("This needs a keyboard");
  });

  test("on a phone the touch controls make way for it, until the next touch", async () => {
    const { tap, page, shows } = await plugIn("?seed=1", PHONE);
    const attack = page.getByRole("button", { name: "Attack" });
    expect(await attack.isVisible()).toBe(true);
    expect(await tap("A Back")).toMatch(/\(A\) Quit +\(B\) Fight on/);
    expect(await attack.isVisible()).toBe(false);
    await page.touchscreen.tap(100, 20);
    await attack.waitFor();
    await shows("Quit the duel?");
  });

  test("it does nothing while another window has the focus, or if its layout is unknown", async () => {
    const { set, tap, pass, page } = await plugIn();
    await page.evaluate(() => dispatchEvent(new Event("blur")));
    expect(await tap("A")).toContain("PIRATE DUEL");
    await set(1, ["A"]);
    await pass(100, 10);
    await page.evaluate(() => dispatchEvent(new Event("focus")));
    expect(await pass(100, 10)).toContain("PIRATE DUEL");
    await set(1);
    await pass(100, 10);
    await set(3, ["A"], [0, 0], "");
    expect(await pass(100, 10)).toMatch(/PIRATE DUEL[\s\S]*does not know the layout/);
  });
});
