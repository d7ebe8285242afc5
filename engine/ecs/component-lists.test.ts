import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import * as bitecs from "bitecs";
import fc from "fast-check";
import { component, World } from "keelson";
import { expect, test } from "vitest";
import { replaceComponentLists } from "./component-lists.ts";

test("bitecs gives the same answers with the view as with its own sets", () => {
  // More than the 31 components of one mask.
  const components = Array.from({ length: 40 }, (_, id) => ({ id }));
  const ChildOf = bitecs.createRelation(bitecs.withAutoRemoveSubject);
  const Likes = bitecs.createRelation();
  const changes = [
    (ecs) => bitecs.addEntity(ecs),
    (ecs, entity) => bitecs.removeEntity(ecs, entity),
    (ecs, entity, _, n) => bitecs.addComponent(ecs, entity, components[n]),
    (ecs, entity, _, n) => bitecs.removeComponent(ecs, entity, components[n]),
    (ecs, entity, other) => entity > other && bitecs.addComponent(ecs, entity, ChildOf(other)),
    (ecs, entity, other) => entity > other && bitecs.addComponent(ecs, entity, Likes(other)),
  ];
  const entitiesOf = (ecs) => [...bitecs.getAllEntities(ecs)].sort((a, b) => a - b);
  const answers = (ecs) =>
    entitiesOf(ecs).map((entity) => [entity, new Set(bitecs.getEntityComponents(ecs, entity))]);
  const step = fc.tuple(fc.nat(changes.length - 1), fc.nat(9), fc.nat(9), fc.nat(39));
  const agree = fc.property(fc.array(step, { minLength: 30, maxLength: 60 }), (steps) => {
    const worlds = [bitecs.createWorld(), bitecs.createWorld()];
    replaceComponentLists(worlds[0]);
    for (const ecs of worlds) {
      bitecs.registerComponents(ecs, components);
      for (const [change, a, b, n] of steps) {
        while (entitiesOf(ecs).length < 4) bitecs.addEntity(ecs);
        const entities = entitiesOf(ecs);
        changes[change](ecs, entities[a % entities.length], entities[b % entities.length], n);
      }
    }
    expect(answers(worlds[0])).toEqual(answers(worlds[1]));
  });
  fc.assert(agree, { seed: 1, numRuns: 60 });
});

test("a world's ecs lists its entities and their stores, and keeps no set for them", () => {
  const [Hot, Wet] = ["hot", "wet"].map((name) => component(name, { [name]: Uint8Array }));
  const world = new World("seed", 4);
  const [first, second] = [world.spawn(Hot, Wet), world.spawn(Wet)];
  world.remove(first, Hot);
  world.despawn(second);
  world.step();
  expect(bitecs.getAllEntities(world.ecs)).toEqual([first]);
  expect(bitecs.getEntityComponents(world.ecs, first)).toEqual([world.store(Wet)]);
  expect(world.ecs[bitecs.$internal].entityComponents.get(first)).not.toBeInstanceOf(Set);
});

test("bitecs calls no other method of its sets, as another version might", () => {
  const source = readFileSync(createRequire(import.meta.url).resolve("bitecs"), "utf8");
  const calls = source.matchAll(/entityComponents\.(\w+)\([^()]*\)(?:\.(\w+))?/g);
  const used = new Set(Array.from(calls, ([, first, second]) => (second ? `${first}.${second}` : first)));
  expect(used).toEqual(new Set(["keys", "get", "get.add", "get.delete", "set", "delete"]));
});
