import { component, MOVE_KEYS, MOVES, Movement, openDialog, Play, TileMap, World } from "keelson";

const Purse = component("purse", { coins: Int32Array });

/**
 * The smallest game: walk, roll for coins, and end. `meddle` runs inside each tick, to plant faults.
 * With `takesOver` it takes over recordings. Other `options` go to its Play.
 */
export function toy({
  meddle = () => {},
  name = "toy",
  version = 1,
  label = "",
  smallest,
  takesOver,
  ...options
} = {}) {
  const rules = {
    name,
    version,
    commands: [...MOVES, "roll", "end"],
    start(seed) {
      const world = new World(seed, 1);
      const hero = world.spawn();
      const movement = new Movement(world, new TileMap(60, 20, {}), { pace: () => 10 });
      const { coins } = world.store(Purse);
      world.add(hero, Purse);
      movement.place(hero, { x: 10, y: 10 });
      const obey = () => {
        for (const command of world.commands) {
          if (command === "roll") coins[hero] += world.random("luck").roll(6);
          else if (command === "end") world.finish();
          else movement.order(hero, command);
        }
      };
      world.schedule(obey, movement.system, () => meddle(world.tick, coins));
      return { world, hero, movement, coins };
    },
  };
  const game = {
    title: "Toy",
    rules,
    smallest,
    takeOver: takesOver ? (app, run) => game.start(app, run) : undefined,
    start(app, run) {
      game.app = app;
      game.play = new Play(app, {
        rules,
        seed: "toy",
        setup: null,
        keys: { ...MOVE_KEYS, roll: ["r"], end: ["e"], pause: ["p"] },
        draw(screen, { world, hero, movement, coins }) {
          const { x, y } = movement.position(hero);
          screen.text(0, 0, `tick ${world.tick} at ${x},${y} coins ${coins[hero]} ${label}`);
          screen.text(x, y + 3, "@", 0xffffff);
        },
        ...options,
        ...run,
        ended: () =>
          openDialog(app, {
            title: "Over",
            text: "The end.",
            choices: [{ key: "q", label: "Quit", press: app.quit }],
          }),
      });
      app.go(game.play);
    },
  };
  return game;
}
