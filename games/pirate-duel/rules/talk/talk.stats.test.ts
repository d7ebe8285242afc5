import { expect, test } from "vitest";
import { playBotDuel } from "../../bots/bot-duel.ts";
import { CAPTAINS } from "../../content/captains.ts";
import { RULES } from "../../duel/rules.ts";
import { playing } from "../../testing/scenario.ts";
import { listenTo } from "../../testing/talk.ts";
import { rollPirate } from "../pirate-stats.ts";
import { withHeard } from "./repetition.ts";
import { readingTicks } from "./talk.ts";

test.each(CAPTAINS)(
  "$name greets, has the last word, repeats nothing and leaves time to read",
  ({ id, taunts }) => {
    const heard = new Set();
    for (let seed = 0; seed < 150; seed++) {
      const duel = RULES.start(`${seed}`, {
        captain: id,
        pirate: rollPirate(`${seed}`, seed % 2 ? { armor: "none" } : {}),
        rematch: seed % 3 === 0,
      });
      const said = [];
      duel.world.listen((event) => event.type === "taunt" && said.push({ ...event, tick: duel.world.tick }));
      const { ticks } = playBotDuel(duel, playing("skilled"), `${seed}`);
      expect([said[0].tick, said.at(-1).tick]).toEqual([0, ticks]);
      expect(new Set(said.map(({ text }) => text)).size).toBe(said.length);
      for (let i = 1; i < said.length - 1; i++) {
        // A warning interrupts a joke, but waits for another warning to be read. A joke waits two seconds more.
        const least = said[i].warning
          ? said[i - 1].warning
            ? readingTicks(said[i - 1].text)
            : 0
          : readingTicks(said[i - 1].text) + 120;
        expect(said[i].tick - said[i - 1].tick).toBeGreaterThanOrEqual(least);
      }
      for (const { text } of said) heard.add(text);
    }
    expect(heard.size).toBeGreaterThan(0.7 * taunts.length);
  },
);

test.each(CAPTAINS)("$name has many greetings, and repeats under a third of a fifth duel", ({ id }) => {
  const greetings = [];
  let [repeats, lines] = [0, 0];
  for (let player = 0; player < 30; player++) {
    let heard = [];
    for (let duel = 0; duel < 5; duel++) {
      const { said } = listenTo(`${player}.${duel}`, { captain: id, heard, rematch: duel > 0 });
      if (duel === 0) greetings.push(said[0]);
      if (duel === 4)
        [repeats, lines] = [
          repeats + said.filter((line) => heard.includes(line)).length,
          lines + said.length,
        ];
      heard = withHeard(heard, said);
    }
  }
  expect(new Set(greetings).size).toBeGreaterThan(5);
  expect([repeats / lines < 1 / 3, lines / 30 > 4]).toEqual([true, true]);
});
