import { addMinds, component, World } from "keelson";
import { expect, test } from "vitest";
import { advance } from "../testing/worlds.ts";

const Monster = component("monster", {});

test("minds think at intervals, spread out, until they lose the component or are inactive", () => {
  const world = new World("s", 4);
  const thoughts = [];
  const spawn = () => world.add(world.spawn(), Monster);
  spawn();
  addMinds(world, Monster, {
    every: 3,
    active: (entity) => entity !== 3 || world.tick !== 4,
    think: (entity) => thoughts.push(`${entity} at ${world.tick}`),
  });
  spawn();
  spawn();
  world.spawn();
  advance(world, 4);
  world.remove(2, Monster);
  advance(world, 5);
  expect(thoughts).toEqual(["3 at 1", "1 at 2", "2 at 3", "1 at 5", "1 at 8"]);
  expect(() => addMinds(world, Monster, { name: "idle", every: 0, think() {} })).toThrow("every 0 ticks");
});

test("a second kind of mind needs its own name, so that a snapshot cannot mix the two up", () => {
  const world = new World("s", 1);
  const add = (name) => addMinds(world, Monster, { name, every: 9, think() {} });
  add();
  add("herd");
  expect(() => add()).toThrow('already a timer named "thought": give this one another name');
});

test("an entity in a snapshot from before it had a mind begins to think, and a later restore keeps its pace", () => {
  const old = new World("s", 1);
  old.add(old.spawn(), Monster);
  const world = new World("s", 1);
  const thoughts = [];
  addMinds(world, Monster, { every: 5, think: () => thoughts.push(world.tick) });
  world.restore(old.snapshot());
  advance(world, 4);
  world.restore(world.snapshot());
  advance(world, 6);
  expect(thoughts).toEqual([2, 7]);
});
