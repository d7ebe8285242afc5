import { expect, test } from "vitest";
import { nameFor } from "./name.mjs";

test.each([
  ["my-game", "my-game"],
  ["  Tim's $5 Dungeon!", "tim-s-5-dungeon"],
  ["Crème_Brûlée.2", "creme-brulee-2"],
  ["crypt-2", "crypt-2"],
])("%s is named %s", (title, name) => {
  expect(nameFor(title)).toBe(name);
});

test.each(["keelson", "Crypt", "Pirate Duel", "vampires", "nul"])("%s is taken, and gets a mark", (title) => {
  expect(nameFor(title)).toMatch(new RegExp(`^${title.toLowerCase().replace(" ", "-")}-[a-f0-9]{6}$`));
});

test("titles that cannot be spelt in a name still get a name each", () => {
  const long = "long ".repeat(50);
  const titles = ["洞窟", "迷宮", "Игра 2", "Мир 2", "🐉 cave", "🦇 cave", "!", "?", `${long}1`, `${long}2`];
  const names = titles.map(nameFor);
  expect(new Set(names).size).toBe(10);
  for (const name of names) expect(name).toMatch(/^(?=.{1,57}$)[a-z0-9]+(-[a-z0-9]+)*$/);
});
