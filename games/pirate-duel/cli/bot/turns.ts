// A match runs in the main thread, which sends the bot's worker one view at a time.

import type { Bot, Fight, Terrain, View } from "../../bots/bot.ts";
import { BotError, startBot } from "../../bots/faults.ts";
import { terrainOf } from "../../bots/observe.ts";
import type { ShipTile } from "../../content/tiles.ts";
import { Deck } from "../../rules/deck.ts";

export interface Turn {
  /** On the first turn of a fight. */
  readonly fight?: Omit<Fight, "deck">;
  /** On the first turn, and whenever a tile has changed. */
  readonly deck?: DeckCopy;
  readonly view: View;
}

interface DeckCopy {
  readonly plan: string;
  readonly legend: Readonly<Record<string, ShipTile>>;
}

export function copyDeck({ map }: Deck): DeckCopy {
  const symbols = new Map<ShipTile, string>();
  let plan = "";
  for (let y = 0; y < map.height; y++) {
    for (let x = 0; x < map.width; x++) {
      const tile = map.at({ x, y });
      // The characters from U+0100 are all letters, so no symbol is a space.
      if (!symbols.has(tile)) symbols.set(tile, String.fromCharCode(0x100 + symbols.size));
      plan += symbols.get(tile);
    }
    plan += "\n";
  }
  return { plan, legend: Object.fromEntries([...symbols].map(([tile, symbol]) => [symbol, tile])) };
}

export function answerTurns(bot: Bot): (turn: Turn) => ReturnType<ReturnType<Bot>> {
  let terrain: Terrain;
  let play: ReturnType<Bot>;
  let seed: string;
  return ({ fight, deck, view }) => {
    const { tick } = view;
    if (deck) terrain = terrainOf(Deck.parse(deck.plan, { legend: deck.legend }));
    if (fight) {
      const current: Terrain = {
        ...terrain,
        open: (cell) => terrain.open(cell),
        brink: (cell) => terrain.brink(cell),
        sees: (from, to) => terrain.sees(from, to),
        way: (from, to) => terrain.way(from, to),
      };
      ({ seed } = fight);
      play = startBot(bot, { ...fight, deck: current }, tick);
    }
    const commands = play(view);
    try {
      return structuredClone(commands);
    } catch {
      throw new BotError("gave a bad command", seed, tick, "a command is a string or plain data.");
    }
  };
}
