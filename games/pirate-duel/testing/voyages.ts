import { Random } from "keelson";
import { rollRecruits } from "../voyage/recruits.ts";
import { accept, dealsOf, shortfallFor } from "../voyage/stops/events.ts";
import { afterDuel } from "../voyage/stops/fights.ts";
import { takeSpoils } from "../voyage/stops/offers.ts";
import { passVerdict } from "../voyage/stops/parley.ts";
import { buy, waresOf } from "../voyage/stops/port.ts";
import { headingsOf } from "../voyage/stops/sailing.ts";
import { createVoyage, fateOf, leaveStop, stopOf } from "../voyage/voyage.ts";
import { Disk } from "./saves.ts";

export const win = (more = {}) => ({ outcome: "death", won: true, wounds: 0, ticks: 600, ...more });
export const loss = (outcome, more = {}) => ({ ...win(more), outcome, won: false });

export const savesOf = (voyage) => new Disk([["voyage.json", JSON.stringify({ version: 2, ...voyage })]]);

/** Every state of a voyage with random choices and random fight results. `losses` is a percentage. */
export function randomVoyage(seed, rank = 1, losses = 0) {
  const dice = new Random(seed, "whim");
  const step = (voyage) => {
    if (voyage.phase === "chart") return dice.pick(headingsOf(voyage)).arrival;
    if (voyage.phase === "parley")
      return passVerdict(voyage, dice.pick(["spared a captain", "sold a captain"]));
    if (voyage.phase === "spoils") return takeSpoils(voyage, dice.pick(voyage.offers));
    if (voyage.phase === "event")
      return accept(voyage, dice.pick(dealsOf(voyage).filter((deal) => !shortfallFor(voyage, deal))));
    if (voyage.phase === "port") {
      const wares = waresOf(voyage).filter(({ price }) => price <= voyage.gold);
      return wares.length > 0 && dice.chance(70) ? buy(voyage, dice.pick(wares)) : leaveStop(voyage);
    }
    const fought = voyage.mate && stopOf(voyage).crew;
    const hurt = {
      wounds: dice.roll(voyage.pirate.hp) - 1,
      mateWounds: fought && dice.roll(voyage.mate.pirate.hp),
    };
    const outcome = dice.pick(["escape", "surrender"]);
    return afterDuel(voyage, dice.chance(losses) ? loss(outcome, hurt) : win({ ...hurt, outcome }));
  };
  const states = [createVoyage("id", { seed, rank, daily: false }, dice.pick(rollRecruits(seed)))];
  while (!fateOf(states.at(-1))) states.push(step(states.at(-1)));
  return states;
}

/** A wounded pirate in this phase, and at this kind of stop if one is given. */
export function arriveAt(phase, kind = undefined) {
  const fits = (voyage) =>
    voyage.phase === phase && voyage.wounds > 0 && !voyage.mate && (!kind || stopOf(voyage)?.kind === kind);
  for (let seed = 0; ; seed++) {
    const found = randomVoyage(`${seed}`).find(fits);
    if (found) return found;
  }
}
