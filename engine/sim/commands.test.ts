import { World } from "keelson";
import * as v from "valibot";
import { expect, test } from "vitest";
import { advance } from "../testing/worlds.ts";

const validate = ({ type, x }) => {
  if (type !== "cast") return false;
  if (!Number.isInteger(x)) throw new Error("x must be whole.");
};

test("each seat's commands are its own, for one tick, and their data is a copy", () => {
  const world = new World("s", 1, { commands: ["go"], validate });
  const seen = [];
  world.schedule(() => seen.push([[...world.commands], [...world.commandsFrom(1)]]));
  const spell = { type: "cast", x: 3, note: undefined };
  world.command(spell, 1);
  world.command("go");
  world.command("go", 1);
  spell.x = 4;
  advance(world, 2);
  expect(seen).toStrictEqual([
    [["go"], [{ type: "cast", x: 3 }, "go"]],
    [[], []],
  ]);
});

test.each([
  ["fly", 0, /no command "fly"/],
  [{ type: "fly" }, 0, /no command {"type":"fly"}/],
  [{ type: "cast", x: "3" }, 0, /no command {"type":"cast","x":"3"}. x must be whole/],
  [{ type: "cast", x: 3, at: [Infinity] }, 0, /command.at\[0\] is Infinity/],
  [{ type: "cast", x: 3, words: "a".repeat(5000) }, 0, /4096 characters/],
  [{ x: 3 }, 0, /a string, or an object whose "type" is one/],
  [null, 0, /a string, or an object/],
  ["go", -1, /no seat -1/],
  ["go", 0.5, /no seat 0.5/],
  ["go", 256, /no seat 256/],
])("a bad command is refused when it is given (%#)", (command, seat, complaint) => {
  const world = new World("s", 1, { commands: ["go"], validate });
  const before = world.checksum();
  expect(() => world.command(command, seat)).toThrow(complaint);
  expect(world.checksum()).toBe(before);
});

test("a world with a list and no check takes no data", () => {
  expect(() => new World("s", 1, { commands: ["go"] }).command({ type: "go" })).toThrow(/no command/);
});

test("a command given during a tick applies in the next, whoever gives it", () => {
  const world = new World("s", 1);
  const obeyed = [];
  world.listen((event) => world.command(event));
  world.schedule(() => {
    if (world.tick === 0) world.command("before");
    for (const command of world.commands) {
      obeyed.push(`${command} ${world.tick}`);
      if (command === "before") world.emit("meanwhile");
    }
    if (world.tick === 0) world.emit("after");
  });
  world.step();
  world.command("player");
  world.restore(world.snapshot());
  advance(world, 3);
  expect(obeyed).toEqual(["before 1", "after 1", "player 1", "meanwhile 2"]);
});

test("validate can be a Standard Schema, even one that is a function", () => {
  const Cast = v.object({ type: v.literal("cast"), at: v.object({ x: v.number() }) });
  const callable = Object.assign(() => true, { "~standard": Cast["~standard"] });
  for (const validate of [Cast, callable]) {
    const world = new World("s", 1, { validate });
    world.command({ type: "cast", at: { x: 1 } });
    expect(() => world.command({ type: "cast", at: { x: "1" } })).toThrow(
      /no command .* at\.x: .*Expected number/,
    );
    expect(world.commands).toEqual([{ type: "cast", at: { x: 1 } }]);
  }
});

test("a schema's output is the command, so it must be the same when a replay checks it again", () => {
  const give = (x) => {
    const world = new World("s", 1, { validate: v.object({ type: v.string(), x }) });
    world.command({ type: "cast" });
    return world.commands;
  };
  const three = v.optional(v.number(), 3);
  expect(give(three)).toEqual([{ type: "cast", x: 3 }]);
  expect(() =>
    give(
      v.pipe(
        three,
        v.transform((x) => 2 * x),
      ),
    ),
  ).toThrow("must leave its own output unchanged");
});

test("an asynchronous schema is refused", () => {
  const world = new World("s", 1, { validate: v.objectAsync({ type: v.string() }) });
  expect(() => world.command({ type: "cast" })).toThrow("The schema is asynchronous");
});
