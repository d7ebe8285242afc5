import fc from "fast-check";
import { component, Levels, migrateRun, oneOf, relation, TileMap, World } from "keelson";
import { expect, test } from "vitest";
import { advance } from "../../testing/worlds.ts";

// A version of the game is a list of things of each sort. A thing's `id` decides what it does, and its `name` is all
// that the engine sees. So two versions play the same run if they agree by id on whatever they both have.

const SORTS = ["actors", "components", "fields", "kinds", "timers", "states", "tiles", "relations", "levels"];
const FIRST = Object.fromEntries(
  SORTS.map((sort) => [sort, [1, 2, 3].map((id) => ({ id, name: `${sort} ${id}` }))]),
);

const byName = (things, make) => Object.fromEntries(things.map((thing) => [thing.name, make(thing)]));
/** The thing with this id if the version has it, and otherwise its first. */
const withId = (things, id) => things.find((thing) => thing.id === id) ?? things[0];

function rulesFor(game, version, migrations) {
  const fields = {
    kind: oneOf(byName(game.kinds, ({ id }) => id)),
    ...byName(game.fields, () => Int16Array),
  };
  const start = (seed) => {
    const world = new World(seed, 50);
    const components = game.components.map(({ name }) =>
      component(
        name,
        fields,
        byName(game.fields, () => 9),
      ),
    );
    const stores = components.map((it) => world.store(it));
    const relations = game.relations.map(({ name }) => relation(name));
    // One process declares every version's relations, so only their stores show which this version has.
    for (const it of relations) world.store(it);
    const states = game.states.map(({ name }) => world.state(name, { count: 0 }));
    const tiles = byName(game.tiles, ({ id }) => ({ id }));
    const levels = new Levels(world, {
      tiles,
      map: () => new TileMap(9, 1, tiles[withId(game.tiles, 1).name]),
      pace: () => 1,
    });
    const fired = new Map();
    const timers = game.timers.map(({ id, name }) =>
      world.timer(name, "update", (entity) => {
        fired.set(`${id} ${entity}`, [...(fired.get(`${id} ${entity}`) ?? []), world.tick]);
        timers[game.timers.findIndex((timer) => timer.id === id)].start(entity, 3 + id);
      }),
    );
    for (const { name } of game.levels) levels.open(name);
    for (const { id, name } of game.actors) {
      const entity = world.spawn();
      world.name(entity, name);
      levels.move(entity, withId(game.levels, id).name, { x: id % 9, y: 0 });
      levels.of(entity).map.set({ x: 0, y: 0 }, tiles[withId(game.tiles, id).name]);
      for (const it of components)
        world.add(entity, it, { kind: withId(game.kinds, id).name, ...byName(game.fields, () => 0) });
      for (const timer of timers) timer.start(entity, id);
      for (const it of relations) world.link(entity, it, levels.of(entity).entity);
    }
    levels.sleep(withId(game.levels, 3).name);
    world.schedule(() => {
      for (const [i, { id }] of game.states.entries()) states[i].count += id;
      for (const [i, it] of components.entries()) {
        // The first field stays 0 for everyone.
        for (const entity of world.query(it))
          for (const { id, name } of game.fields) stores[i][name][entity] += (id - 1) * game.components[i].id;
      }
    });

    /** All that there is to see, keyed by the ids of the things that it depends on. */
    const see = () => {
      const seen = new Map(game.states.map(({ id }, i) => [`state ${id}`, states[i].count]));
      for (const { id, name } of game.levels)
        seen.set(`level ${id}`, [levels.get(name)?.asleep, levels.get(name)?.map.at({ x: 0, y: 0 }).id]);
      for (const actor of game.actors) {
        const entity = world.named(actor.name);
        const note = (what, read) => seen.set(`actor ${actor.id} ${what}`, entity && read());
        note("place", () => [levels.of(entity).entity, levels.of(entity).movement.position(entity)]);
        for (const { id } of game.timers) note(`timer ${id}`, () => fired.get(`${id} ${entity}`));
        for (const [i, { id }] of game.relations.entries())
          note(`link ${id}`, () => world.targetOf(entity, relations[i]));
        for (const [i, { id }] of game.components.entries()) {
          note(`kind ${id}`, () => world.has(entity, components[i]) && stores[i].kind.get(entity));
          for (const field of game.fields)
            note(`field ${id} ${field.id}`, () => stores[i][field.name][entity]);
        }
      }
      return seen;
    };
    return { world, see, fired };
  };
  return { name: "updated", version, commands: [], migrations, start };
}

/** Applies an update to `game`, and returns its migration. It is undefined if a removal loses what is in use. */
function update(game, [change, sort, place], id) {
  const things = [...game[sort]];
  game[sort] = things;
  const at = place % things.length;
  const [from, to] = [things[at].name, `${sort} ${id}`];
  if (change === "add") things.splice(at, 0, { id, name: to });
  if (change === "reorder") things.push(...things.splice(at, 1));
  if (change === "rename") things[at] = { ...things[at], name: to };
  if (change === "remove" && things.length > 1) things.splice(at, 1);
  else if (change !== "rename") return () => {};

  const components = game.components.map(({ name }) => name);
  const table = {
    actors: "names",
    components: "components",
    relations: "components",
    timers: "timers",
    states: "states",
    levels: "levels",
  }[sort];
  if (change === "remove") {
    if (sort === "levels") return (save) => save.acceptSetup();
    if (sort === "fields") return (save) => components.map((name) => save.dropField(name, from));
    return table && ((save) => delete save[table][from]);
  }
  if (sort === "fields") return (save) => components.map((name) => save.renameField(name, from, to));
  if (sort === "kinds") return (save) => components.map((name) => save.renameValue(name, "kind", from, to));
  return (save) => (sort === "tiles" ? save.renameTile(from, to) : save.rename(save[table], from, to));
}

test("after random updates an old save plays on as the same run, or is refused with the cause; with migrations it opens", () => {
  const change = fc.tuple(
    fc.constantFrom("add", "remove", "reorder", "rename"),
    fc.constantFrom(...SORTS),
    fc.nat(3),
  );
  const outcomes = { opened: 0, refused: 0, migrated: 0 };
  const property = fc.property(
    fc.array(change, { minLength: 1, maxLength: 4 }),
    fc.integer({ min: 1, max: 30 }),
    (changes, ticks) => {
      const old = rulesFor(FIRST, 1).start("s");
      advance(old.world, ticks);
      const run = { seed: "s", setup: null, snapshot: old.world.snapshot(), rulesVersion: 1 };
      old.fired.clear();
      advance(old.world, 20);
      const expected = old.see();

      const game = { ...FIRST };
      const steps = changes.map((it, i) => update(game, it, 4 + i));
      const open = (rules) => {
        const sim = rules.start("s");
        sim.world.restore(migrateRun(rules, run).snapshot);
        return sim;
      };
      const expectSameRun = ({ world, see }) => {
        advance(world, 20);
        const shared = [...see()].filter(([key]) => expected.has(key));
        expect(shared).toEqual(shared.map(([key]) => [key, expected.get(key)]));
      };

      let plain = null;
      try {
        plain = open(rulesFor(game, 9));
      } catch ({ message }) {
        const lost = SORTS.flatMap((sort) =>
          FIRST[sort].filter(({ name }) => !game[sort].some((it) => it.name === name)),
        );
        expect(
          lost.some(({ name }) => message.includes(name)),
          message,
        ).toBe(true);
      }
      if (plain) expectSameRun(plain);
      outcomes[plain ? "opened" : "refused"]++;
      if (steps.includes(undefined)) return;
      expectSameRun(open(rulesFor(game, 9, Object.fromEntries(steps.map((step, i) => [2 + i, step])))));
      outcomes.migrated++;
    },
  );
  fc.assert(property, { seed: 1, numRuns: 400, unbiased: true });
  expect(Math.min(...Object.values(outcomes))).toBeGreaterThan(100);
});
