import { type App, type Choice, Menu, openDialog, type Scene } from "keelson";
import { CAPTAINS } from "../content/captains.ts";
import { rollCaptain } from "../duel/rules.ts";
import type { Logbook } from "../voyage/logbook.ts";
import {
  afterDuel,
  experienceFor,
  fateOf,
  forfeit,
  nextCaptain,
  nextDuel,
  plunder,
  QUITTING,
  resultOf,
  spoils,
  type Voyage,
} from "../voyage/voyage.ts";
import { duelScene } from "./duel-scene.ts";
import { showEnding } from "./ending.ts";
import { finaleScene } from "./finale.ts";
import { describeItem, drawKitMenu, drawOdds, kitRows, type Row } from "./outfit.ts";
import { drawPage } from "./page.ts";

/** Leads a voyage from screen to screen, saving at every step. */
export class Passage {
  readonly #app: App;
  readonly #logbook: Logbook;
  readonly #leave: () => void;

  constructor(app: App, logbook: Logbook, leave: () => void) {
    this.#app = app;
    this.#logbook = logbook;
    this.#leave = leave;
  }

  /** Carries on with a voyage, new or saved. */
  resume(voyage: Voyage): void {
    if (voyage.phase === "duel") {
      this.#giveUp(voyage);
      return;
    }
    this.#logbook.saveVoyage(voyage);
    this.#show(voyage);
  }

  #show(voyage: Voyage): void {
    const app = this.#app;
    app.go(fateOf(voyage) ? finaleScene(app, this.#logbook, voyage, this.#leave) : this.#port(voyage));
    if (voyage.phase === "spoils") this.#offerSpoils(voyage);
  }

  #port(arrival: Voyage): Scene {
    let voyage = arrival;
    const captain = nextCaptain(voyage);
    const foe = rollCaptain(voyage.seed, captain);
    const rows = (): Row[] => [
      {
        label: `Fight ${captain.name}`,
        hint: "Once it begins, quitting or closing the game counts as surrender.",
        press: () => this.#fight(voyage),
      },
      ...kitRows(
        voyage.pirate,
        (pirate) => {
          voyage = { ...voyage, pirate };
          this.#logbook.saveVoyage(voyage);
        },
        voyage.chest,
      ),
      { label: "Leave for now", hint: "The voyage will wait for you here.", press: this.#leave },
    ];
    const menu = new Menu(this.#app, rows);
    return {
      key: (key) => (key.name === "escape" ? this.#leave() : menu.key(key)),
      draw: (screen) => {
        const { pirate, experience, score, beaten } = voyage;
        const progress = `Score ${score}   Experience ${experience}/${experienceFor(pirate.level + 1)}`;
        drawPage(
          screen,
          `${pirate.name} in port: captain ${beaten + 1} of ${CAPTAINS.length}`,
          progress,
          this.#leave,
        );
        drawKitMenu(screen, menu, rows());
        drawOdds(screen, pirate, captain, foe);
      },
    };
  }

  #fight(voyage: Voyage): void {
    const app = this.#app;
    const lost = forfeit(voyage);

    app.go(
      duelScene(app, {
        ...nextDuel(voyage),
        settings: this.#logbook.settings,
        stakes: lost ? `You will forfeit your ${lost}.` : "With only one weapon left, that ends your voyage.",
        begun: () => this.#logbook.saveVoyage({ ...voyage, phase: "duel" }),
        quit: (begun) => (begun ? this.#giveUp(voyage) : this.#show(voyage)),
        // Saved at the last blow, so that closing the game on a win cannot turn it into a surrender.
        decided: (duel) => this.#logbook.saveVoyage(afterDuel(voyage, resultOf(duel))),
        ended: (aftermath) => {
          const next = afterDuel(voyage, resultOf(aftermath.duel));
          showEnding(app, aftermath, news(voyage, next), [
            { key: "enter", label: "Onward", press: () => this.#show(next) },
          ]);
        },
      }),
    );
  }

  #giveUp(voyage: Voyage): void {
    const next = afterDuel(voyage, QUITTING);
    this.resume(next);
    openDialog(this.#app, {
      title: "Surrendered",
      text: `You left in mid-duel, which counts as surrender. ${news(voyage, next)}`,
      choices: [{ key: "enter", label: "So be it" }],
    });
  }

  #offerSpoils(voyage: Voyage): void {
    const items = spoils(voyage);
    const captain = CAPTAINS[voyage.beaten - 1];
    const choices: Choice[] = items.map((item, index) => ({
      key: String(index + 1),
      label: item,
      press: () => this.resume(plunder(voyage, item)),
    }));
    const notes = items.map(describeItem);
    openDialog(this.#app, {
      title: "Spoils",
      text: [
        `Take one thing from ${captain.name}. What you have no strength to carry waits in your sea chest.`,
        "",
        ...notes,
      ].join("\n"),
      choices: [
        ...choices,
        { key: "0", label: "nothing", press: () => this.resume(plunder(voyage, undefined)) },
      ],
    });
  }
}

function news(before: Voyage, after: Voyage): string {
  const { level, hp } = after.pirate;
  if (after.beaten > before.beaten) {
    const risen = level > before.pirate.level ? ` You reach level ${level}, with ${hp} hit points!` : "";
    return `You earn ${after.experience - before.experience} experience.${risen}`;
  }
  if (fateOf(after)) return "Your voyage is over.";
  const price =
    after.chest.length < before.chest.length ? `You forfeit your ${forfeit(before)}` : "You keep all you own";
  return `${price}, and ${nextCaptain(after).name} will be waiting.`;
}
