import { button, Menu, MessageLog, openDialog } from "keelson";
import { describe, expect, test } from "vitest";
import { sketch } from "../testing/sketch.ts";

const rows = (host, count) =>
  host.screen
    .split("\n")
    .slice(0, count)
    .map((row) => row.replace(/ +/g, " ").trim());

describe("a menu", () => {
  async function listing(items, height) {
    const { host, app } = await sketch({
      draw: (screen) => menu?.draw(screen, 0, 0, 34, height),
      key: (key) => menu.key(key),
    });
    menu = new Menu(app, () => items);
    return host;
  }
  let menu = null;

  test("with no rows does nothing, and survives losing them", async () => {
    const items = [];
    const host = await listing(items);
    menu.selected = 2;
    host.press("enter", "up", "down", "left");
    expect([host.screen.trim(), menu.selected]).toEqual(["", 2]);
    items.push({ label: "last", adjust: () => items.pop() });
    host.press("right", "enter");
    expect([menu.selected, items]).toEqual([0, []]);
  });

  test("scrolls to its selection, and with the wheel away from it", async () => {
    const pressed = [];
    const host = await listing(
      [..."ABCDEFG"].map((label) => ({ label, press: () => pressed.push(label) })),
      3,
    );
    expect(rows(host, 4)).toEqual(["> A :", "B #", "C v", ""]);
    host.press("up");
    expect(rows(host, 3)).toEqual(["E ^", "F #", "> G :"]);
    host.point("F");
    host.wheel(-2);
    expect(rows(host, 3)).toEqual(["C ^", "D #", "E v"]);
    for (const y of [0, 3]) host.click({ x: 2, y });
    for (const key of ["pagedown", "home", "end"]) host.press(key, "enter");
    expect(pressed).toEqual(["C", "E", "A", "G"]);
  });

  test("keeps its values when one label is long", async () => {
    const host = await listing([
      { label: "x".repeat(31), value: "a" },
      { label: "Speed", value: "normal", adjust() {} },
    ]);
    host.press("pagedown");
    expect(rows(host, 2)[1]).toBe("Speed < normal >");
  });

  test.each([false, true])("keeps its arrows in place whatever the value (touch: %s)", async (touch) => {
    let count = 0;
    const item = { label: "Foe", press() {}, adjust: (by) => (count += by) };
    const host = await listing([
      Object.defineProperty(item, "value", { get: () => "x".repeat(1 + ((count * 9) % 20)) }),
    ]);
    host.resize(40, 12, touch);
    const row = host.screen.split("\n")[Number(touch)];
    for (const arrow of ">>>>><<") host.click({ x: row.lastIndexOf(arrow), y: 0 });
    expect(count).toBe(3);
  });
});

test("a button names its key, or for a finger is as large as one", async () => {
  let presses = 0;
  const { host } = await sketch({ draw: (screen) => button(screen, 0, 1, "G", "Go", () => presses++) });
  host.click({ x: 0, y: 0 });
  expect([host.screen.trim(), presses]).toEqual(["[G] Go", 0]);
  host.resize(40, 12, true);
  for (const y of [0, 2, 3]) host.click({ x: 5, y });
  expect([host.screen.trim(), presses]).toEqual(["[ Go ]", 2]);
});

test("a message log wraps, counts repeats, and scrolls back until a new message arrives", async () => {
  let log = null;
  const { host, app } = await sketch({
    draw: (screen) => log?.draw(screen.panel({ x: 0, y: 0, width: 12, height: 3 })),
  });
  log = new MessageLog(app);
  for (const text of ["one", "two", "two", "three and a bit"]) log.add(text);
  expect(rows(host, 3)).toEqual(["two (x2)", ">three and a", "bit"]);
  host.wheel(-9);
  expect(rows(host, 3)).toEqual(["one", "two (x2)", ""]);
  log.add("four");
  expect(rows(host, 3)).toEqual(["three and a", "bit", ">four"]);
  log.add("and then a message that is far too long");
  expect(rows(host, 1)).toEqual([">and then a"]);
});

test("a dialog fits a small screen, scrolls its text, and names no keys to a finger", async () => {
  const { host, app } = await sketch({});
  host.resize(24, 10);
  const text = Array.from({ length: 20 }, (_, line) => `line ${line}.`).join("\n");
  openDialog(app, { title: "Long", text, choices: [{ key: "enter", label: "Fine" }] });
  expect(host.screen).toMatch(/Long[\s\S]*line 0\.[\s\S]*\[Enter\] Fine/);
  host.press("end");
  expect(host.screen).toMatch(/line 19\.[\s\S]*\[Enter\] Fine/);
  host.resize(24, 10, true);
  expect(host.screen).not.toContain("Enter");
  host.click("Fine");
  expect(host.screen).not.toContain("Long");
});
