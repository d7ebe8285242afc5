import { World } from "keelson";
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

test("a command given in mid-tick is obeyed once: in that tick if it is still read, or else in the next", () => {
  const world = new World("s", 1);
  const obeyed = [];
  world.listen((event) => world.command(event));
  world.schedule(() => {
    if (world.tick === 0) world.command("early");
    for (const command of world.commands) {
      obeyed.push(`${command} ${world.tick}`);
      if (command === "early") world.emit("meanwhile");
    }
    if (world.tick === 0) world.emit("late");
  });
  advance(world, 3);
  expect(obeyed).toEqual(["early 0", "meanwhile 0", "late 1"]);
});

test("reactive systems run only in ticks with a command or a timer, until an ordinary one joins them", () => {
  const world = new World("s", 1);
  const [timer, ran] = [world.timer(), []];
  world.scheduleReactive(
    timer.system(() => {}),
    () => ran.push(world.tick),
  );
  timer.start(world.spawn(), 1030);
  advance(world, 3);
  world.command("go");
  advance(world, 1100);
  world.despawn(1);
  advance(world, 2);
  world.schedule(() => {});
  advance(world, 2);
  // At 6 the timer's entry goes round for another lap.
  expect([ran, world.alive(1)]).toEqual([[3, 6, 1030, 1103, 1105, 1106], false]);
});

test("a bot's command shares the fate of a player's, and a look at the checksum loses none", () => {
  const world = new World("s", 1);
  const fired = [];
  world.listen(() => {
    world.command("fire");
    world.checksum();
  });
  world.schedule(
    () => world.tick < 2 && world.command("fire"),
    // Stunned at tick 1, and deaf to everyone.
    () => world.tick !== 1 && world.commands.includes("fire") && fired.push(world.tick),
    () => world.tick === 4 && world.emit("noise"),
  );
  world.command("fire");
  advance(world, 7);
  expect(fired).toEqual([0, 5]);
});

test("a game's subclass can have fields of its own", () => {
  class Game extends World {
    inputs = [];
    ids = [];
    sections = [];
    tables = [];
  }
  const game = new Game("s", 1);
  game.command("go");
  game.restore(game.snapshot());
  expect([game.spawn(), game.commands]).toEqual([1, ["go"]]);
});
