import { World } from "keelson";

/**
 * The smallest game for two: a tug of war. "cut" ends it, unless the other seat has braced in the last ten
 * ticks. It emits an event for each command. `meddle` runs inside each tick, to plant faults.
 */
export function tug({ name = "tug", version = 1, meddle = () => {} } = {}) {
  const commands = ["pull", "brace", "cut", "heave", "halt", "step w"];
  const validate = (data) => data.type === "shout" && typeof data.words === "string";
  return {
    name,
    version,
    commands,
    start(seed) {
      const world = new World(seed, 1, { commands, validate });
      const state = world.state("tug", { rope: 0, braced: [-99, -99] });
      const obey = (seat, command) => {
        world.emit({ tick: world.tick, seat, command, rope: state.rope });
        // The order of the commands shows in the result.
        if (command === "pull") state.rope = (state.rope * 3 + seat + world.random("luck").roll(6)) % 9973;
        if (command === "brace") state.braced[seat] = world.tick;
        if (command === "cut" && world.tick - state.braced[1 - seat] > 10) world.finish();
        if (command.type === "shout") state.rope += command.words.length;
      };
      world.schedule(() => {
        const all = [0, 1].flatMap((seat) => world.commandsFrom(seat).map((command) => [seat, command]));
        for (const [seat, command] of all) obey(seat, command);
        // A command of the world's own, which waits for the next tick beside the players'.
        for (const [seat, command] of all)
          if (command === "heave") world.command({ type: "shout", words: "ho" }, seat);
        meddle(world, state);
      });
      return { world, state };
    },
  };
}
