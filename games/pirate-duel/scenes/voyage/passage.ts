import { type App, type Choice, openDialog, randomSeed, type Scene } from "keelson";
import { describeRank } from "../../content/ranks.ts";
import { DEFAULT_NAME } from "../../duel/pirate.ts";
import { openRank } from "../../voyage/legends.ts";
import type { Logbook } from "../../voyage/logbook.ts";
import { packFight, unpackFight } from "../../voyage/saving/fight.ts";
import type { Fight, SavedVoyage } from "../../voyage/saving/formats.ts";
import type { Helm } from "../../voyage/saving/helm.ts";
import { afterDuel, nextDuel, resultOf } from "../../voyage/stops/fights.ts";
import { describeProgress, fateOf, setSail, stopOf, type Voyage } from "../../voyage/voyage.ts";
import { duelScene, type Engagement } from "../duel/duel-scene.ts";
import { showEnding } from "../duel/ending.ts";
import { remembered } from "../duel/remembered.ts";
import { boardingScene } from "./boarding.ts";
import { chartScene } from "./chart.ts";
import { finaleScene } from "./finale.ts";
import { recruitsScene, type Wish } from "./recruits.ts";
import type { VoyageContext } from "./status.ts";
import { eventScene, portScene, spoilsScene } from "./stops.ts";
import { describeForfeit, describeResult } from "./words.ts";

const AGAIN = "The fight you left cannot go on, so it starts again at no cost.";

export function newVoyageId(): string {
  return randomSeed() + randomSeed();
}

/** Leads a voyage from screen to screen, saving at every step. */
export class Passage {
  readonly #app: App;
  readonly #logbook: Logbook;
  readonly #home: () => void;

  /** `home` goes to the title screen. */
  constructor(app: App, logbook: Logbook, home: () => void) {
    this.#app = app;
    this.#logbook = logbook;
    this.#home = home;
  }

  /** Opens the recruits, asking first if the rank is locked or a voyage is under way. `done` follows either way. */
  muster(wish: Wish, done: () => void = () => {}): void {
    const [app, logbook] = [this.#app, this.#logbook];
    logbook.refresh();
    const open = openRank(logbook.legends);
    const voyage = logbook.underWay;
    const ask = (title: string, text: string, label: string, press: () => void, no: string): void =>
      openDialog(app, {
        title,
        text,
        choices: [
          { key: "enter", label, press },
          { key: "escape", label: no, press: done },
        ],
      });
    const recruit = (): void =>
      app.push(
        recruitsScene(app, {
          wish,
          open,
          sign: (charter, recruit) => {
            done();
            this.#embark(setSail(newVoyageId(), charter, recruit), voyage?.id);
          },
          back() {
            done();
            app.pop();
          },
        }),
      );
    if (wish.rank !== undefined && wish.rank > open) {
      const text = `${describeRank(wish.rank)} opens with a victory at rank ${wish.rank - 1}. Your highest is ${describeRank(open)}.`;
      ask(
        "That rank is locked",
        text,
        `Sail at rank ${open}`,
        () => this.muster({ ...wish, rank: open }, done),
        "Back",
      );
    } else if (voyage) {
      const where = logbook.openElsewhere ? ", in another tab or terminal" : "";
      const text = `${voyage.pirate.name} is still at sea${where}. That voyage will be lost when the new pirate boards.`;
      ask("Start a new voyage?", text, "Start anew", recruit, "Keep it");
    } else recruit();
  }

  /** Starts `voyage`, in place of one that has ended or whose id is `replacing`. */
  #embark(voyage: SavedVoyage, replacing?: string): void {
    this.#logbook.refresh();
    this.#logbook.replaceVoyage(voyage, replacing);
    if (this.#logbook.voyage?.id === voyage.id) this.#takeUp();
    else this.#displaced(voyage, true);
  }

  /** Carries on with the saved voyage as it is now, asking first if another copy has it open. */
  resume(): void {
    this.#logbook.refresh();
    const voyage = this.#logbook.underWay;
    if (!voyage || !this.#logbook.openElsewhere) {
      this.#takeUp();
      return;
    }
    openDialog(this.#app, {
      title: "Open elsewhere",
      text: `${voyage.pirate.name}'s voyage is open in another tab or terminal. If you take it over, it stops there and goes on here from its latest save.`,
      choices: [
        { key: "enter", label: "Take it over", press: () => this.#takeOver(voyage) },
        { key: "escape", label: "Leave it there" },
      ],
    });
  }

  /** The player agreed to take this voyage, but the save may have changed while they were asked. */
  #takeOver({ id }: Voyage): void {
    this.#logbook.refresh();
    if (this.#logbook.voyage?.id === id) this.#takeUp();
    else this.resume();
  }

  /** Takes the voyage that its caller has just read, and checked. */
  #takeUp(): void {
    const logbook = this.#logbook;
    const saved = logbook.voyage;
    if (!saved) {
      this.#app.notify("There is no saved voyage any more.");
      return;
    }
    const helm = logbook.takeHelm(saved, (ours, aboard) => this.#displaced(ours, aboard));
    if (saved.phase === "duel") this.#fightOn(helm, saved.fight);
    else this.#show(helm);
  }

  #displaced(ours: SavedVoyage, aboard: boolean): void {
    const logbook = this.#logbook;
    logbook.refresh();
    const { name } = ours.pirate;
    const theirs = logbook.underWay;
    // Its end is in the hall whatever has the save, so its last screens can play out.
    if (fateOf(ours) && theirs?.id !== ours.id) return;
    if (aboard) this.#home();
    const ask = (title: string, text: string, choice: Choice): void =>
      openDialog(this.#app, { title, text, choices: [choice, { key: "escape", label: "Leave it" }] });
    if (logbook.voyage?.id === ours.id) {
      ask("Taken over", `Another tab or terminal has taken up ${name}'s voyage, so it stops here.`, {
        key: "enter",
        label: "Go on from the latest save",
        press: () => this.#takeOver(ours),
      });
    } else if (logbook.hasEnded(ours)) {
      this.#app.notify(`${name}'s voyage has come to its end in another tab or terminal.`);
    } else {
      const lost = theirs ? ` The saved one, of ${describeProgress(theirs)}, is then lost.` : "";
      // On no key that a fight or a menu uses, since it may open at any moment.
      ask(
        "Another voyage",
        `The save now holds a different voyage, and has room for only one. You can keep this one instead, of ${describeProgress(ours)}.${lost}`,
        {
          key: "o",
          label: `Keep this one, ${name}'s`,
          press: () => this.#embark(ours, theirs?.id),
        },
      );
    }
  }

  #leave(helm: Helm): void {
    // In this order, since leaving may open a dialog.
    this.#home();
    helm.leave();
  }

  #show(helm: Helm): void {
    const app = this.#app;
    const { voyage } = helm;
    if (fateOf(voyage)) {
      const { name } = voyage.pirate;
      const again = (): void => this.muster({ rank: voyage.rank, name: name === DEFAULT_NAME ? "" : name });
      app.go(finaleScene(app, this.#logbook, voyage, again, this.#home));
      helm.leave();
      return;
    }
    const stop = stopOf(voyage);
    const context: VoyageContext = {
      app,
      helm,
      goOn: (next) => this.#goOn(helm, next),
      leave: () => this.#leave(helm),
    };
    if (voyage.phase === "chart") app.go(chartScene(context));
    else if (voyage.phase === "spoils") app.go(spoilsScene(context));
    else if (stop?.kind === "port") app.go(portScene(context));
    else if (stop?.kind === "event") app.go(eventScene(context, stop.event));
    else app.go(boardingScene(context, () => app.go(this.#duel(helm, {}))));
  }

  #fightOn(helm: Helm, fight: Fight | undefined): void {
    let scene: Scene;
    try {
      scene = this.#duel(helm, { snapshot: unpackFight(fight) });
    } catch {
      scene = this.#duel(helm, { greeting: AGAIN });
    }
    this.#app.go(scene);
  }

  #duel(helm: Helm, start: Pick<Engagement, "snapshot" | "greeting">): Scene {
    const app = this.#app;
    let { voyage } = helm;
    const lost = describeForfeit(voyage);
    const slow = this.#logbook.settings.speed === "slow";
    const { seed, setup } = nextDuel(voyage);
    return duelScene(app, {
      ...remembered(this.#logbook, setup),
      seed,
      ...start,
      stakes: lost ? `You will forfeit ${lost}.` : "With only one weapon left, that ends your voyage.",
      // It is called only for a tick that is played, so merely opening a fight marks nothing.
      pilot: () => () => {
        if (slow && !voyage.slow) voyage = { ...voyage, slow };
      },
      checkpoint: (snapshot) => helm.suspend(voyage, packFight(snapshot)),
      parting: (begun) =>
        !begun
          ? "It has not begun, so you go back to your kit at no cost."
          : helm.unsaved
            ? "The fight cannot be saved just now, so it waits for you only while the game stays open."
            : "The fight will wait for you. Continue voyage resumes it from this moment.",
      quit: (begun) => (begun ? this.#leave(helm) : this.#goOn(helm, { ...voyage, phase: "boarding" })),
      // Saved at the last blow, so that closing the game before the ending changes nothing.
      decided: (duel) => {
        helm.advance(afterDuel(voyage, resultOf(duel)));
        if (resultOf(duel).won) this.#logbook.graduate();
      },
      ended: (aftermath) =>
        showEnding(app, aftermath, describeResult(voyage, helm.voyage), [
          { key: "enter", label: "Onward", press: () => this.#show(helm) },
        ]),
    });
  }

  #goOn(helm: Helm, next: Voyage): void {
    helm.advance(next);
    this.#show(helm);
  }
}
