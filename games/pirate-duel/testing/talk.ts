import { playBotDuel } from "../bots/bot-duel.ts";
import { RULES } from "../duel/rules.ts";
import { rollPirate } from "../rules/pirate-stats.ts";
import { playing } from "../testing/scenario.ts";

export function listenTo(seed, setup) {
  const duel = RULES.start(seed, { pirate: rollPirate(seed), ...setup });
  const [said, done] = [[], []];
  duel.world.listen((event) => (event.text ? said.push(event.text) : done.push([duel.world.tick, event])));
  playBotDuel(duel, playing("skilled"), seed);
  return { said, done };
}
