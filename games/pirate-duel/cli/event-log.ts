// The lines that `sim --events` prints.

import { armorClass, type Entity, TICKS_PER_ROUND } from "keelson";
import type { Player } from "../bots/seat.ts";
import type { Duel } from "../rules/duel.ts";
import { trinketOf } from "../trinkets/wearing.ts";
import { type BotVoyageOptions, playVoyage } from "../voyage/bot/bot-voyage.ts";
import { dealsOf } from "../voyage/stops/events.ts";
import { foeOf, nextDuel } from "../voyage/stops/fights.ts";
import type { Voyage } from "../voyage/voyage.ts";

export type Print = (event: { readonly type: string; readonly tick: number }) => void;

/** Prints a duel's opening and then its events as they happen. Call the result once the bot has stopped playing. */
export function logDuel(print: Print, duel: Duel, opening: object): () => void {
  const log = (type: string, fields: object): void => print({ type, tick: duel.world.tick, ...fields });
  const { kind, plan } = duel.deck;
  log("duel", { ...opening, ticksPerRound: TICKS_PER_ROUND, ship: kind, deck: plan });
  for (const fighter of duel.roster.everyone()) log("fighter", describeFighter(duel, fighter));
  duel.world.listen((event) => event.type !== "refused" && log(event.type, event));
  return () => duel.world.over || log("end", { outcome: "timeout", winner: null });
}

/** Sails a voyage, and prints every fight and then the voyage's result. */
export function logVoyage(print: Print, seed: string, player: Player, options: BotVoyageOptions): Voyage {
  const seen = new Set<string>();
  const voyage = playVoyage(seed, player, options, {
    step: (at) => trinketsShown(at).map((name) => seen.add(name)),
    fight(at, duel) {
      const [{ seed, setup }, { kind }] = [nextDuel(at), foeOf(at)];
      const { captain = null, goal = "defeat" } = setup;
      return logDuel(print, duel, { seed, captain, leg: at.beaten + 1, stop: kind, goal });
    },
  });
  const { phase, pirate, gold, trinkets, eventsSeen, ticks, beaten } = voyage;
  const { armor, shield, weapons } = pirate;
  const result = { seed, finished: phase === "victory", beaten, armor, shield, weapons, gold, trinkets };
  const trinketsSeen = [...new Set([...seen, ...trinkets])];
  print({ type: "voyage", tick: ticks, ...{ ...result, trinketsSeen, eventsSeen } });
  return voyage;
}

/** The trinkets that the screen names at this step. */
function trinketsShown(voyage: Voyage): string[] {
  const foe = voyage.phase === "boarding" ? foeOf(voyage) : undefined;
  if (foe?.kind === "captain") return [trinketOf(foe.captain)];
  const goods = voyage.phase === "event" ? dealsOf(voyage).map(({ good }) => good) : voyage.offers;
  return goods.flatMap((good) => (good?.kind === "trinket" ? good.trinket : []));
}

function describeFighter({ roster }: Duel, id: Entity): object {
  const pirate = roster.pirate(id);
  const friend = roster.isPrisoner(id) ? "prisoner" : roster.follows(id) ? "mate" : "player";
  const side = roster.isCrew(id) ? "crew" : roster.foes(id, roster.inSeat(0)) ? "captain" : friend;
  const { name, level, strength: str, dexterity: dex, hp, armor, shield, weapons } = pirate;
  return { id, name, side, level, str, dex, hp, armor, shield, ac: armorClass(pirate), weapons };
}
