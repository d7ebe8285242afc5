import { type App, randomSeed } from "keelson";
import { describeRank } from "../../content/ranks.ts";
import { RULES } from "../../duel/rules.ts";
import { DEFAULT_NAME } from "../../rules/pirate-stats.ts";
import { hallEntryOf, highestUnlockedRank, unlockedBuilds } from "../../voyage/hall-of-fame.ts";
import type { Recruit } from "../../voyage/recruits.ts";
import type { SaveSet } from "../../voyage/saving/save-set.ts";
import { afterDuel, nextDuel, resultOf } from "../../voyage/stops/fights.ts";
import {
  createVoyage,
  describeProgress,
  fateOf,
  stopOf,
  type Voyage,
  type VoyageParams,
} from "../../voyage/voyage.ts";
import { type DuelOptions, duelScene } from "../duel/duel-scene.ts";
import { showEnding } from "../duel/ending.ts";
import { savedOptions } from "../duel/saved-options.ts";
import { NameField } from "../name-field.ts";
import { ask } from "../page.ts";
import { boardingScene } from "./boarding.ts";
import { chartScene } from "./chart.ts";
import { finaleScene } from "./finale.ts";
import { hallScene } from "./hall-of-fame.ts";
import { recruitsScene, type VoyageRequest } from "./recruits.ts";
import type { VoyageContext } from "./status.ts";
import { eventScene, parleyScene, portScene, spoilsScene } from "./stops.ts";
import { describeForfeit, describeResult } from "./text.ts";

const AGAIN = "The fight you left cannot go on, so it starts again at no cost.";

export function newVoyageId(): string {
  return randomSeed() + randomSeed();
}

export interface VoyageFlow {
  startNew(request: VoyageRequest, done?: () => void): void;
  resume(agreed?: string): void;
}

/** Leads a voyage from screen to screen, saving at every step. `home` goes to the title screen. */
export function voyageFlow(app: App, saves: SaveSet, home: () => void): VoyageFlow {
  /** Whether one of the voyage's screens is showing. */
  let sailing = false;
  /** The voyage was begun here, and has not yet reached storage. */
  let unstored = false;
  /** The next recruit's name. */
  let typedName = new NameField();

  /** Opens the recruits, asking first if the rank is locked or a voyage is under way. Calls `done` on leaving. */
  function startNew(request: VoyageRequest, done: () => void = () => {}): void {
    saves.refresh();
    const open = highestUnlockedRank(saves.hallEntries);
    const voyage = saves.underWay;
    const start = (params: VoyageParams, recruit: Recruit): void => {
      done();
      typedName = new NameField();
      begin(createVoyage(newVoyageId(), params, recruit), voyage?.id);
    };
    const back = (): void => {
      done();
      app.pop();
    };
    const recruit = (): void =>
      app.push(
        recruitsScene(app, {
          request,
          typedName,
          open,
          unlocked: unlockedBuilds(saves.hallEntries),
          start,
          back,
        }),
      );
    if (request.rank !== undefined && request.rank > open) {
      const text = `${describeRank(request.rank)} opens with a victory at rank ${request.rank - 1}. Your highest is ${describeRank(open)}.`;
      const press = (): void => startNew({ ...request, rank: open }, done);
      ask(app, "That rank is locked", text, { label: `Sail at rank ${open}`, press }, "Back", done);
    } else if (voyage) {
      const where = saves.voyage.file.heldElsewhere ? ", in another tab or terminal" : "";
      const text = `${voyage.pirate.name} is still at sea${where}. That voyage will be lost when the new pirate boards.`;
      ask(app, "Start a new voyage?", text, { label: "Start anew", press: recruit }, "Keep it", done);
    } else recruit();
  }

  /** Resumes the saved voyage. If another copy of the game has it open, asks first unless its id is `agreed`. */
  function resume(agreed?: string): void {
    saves.refresh();
    const voyage = saves.voyage.progress;
    if (!voyage) {
      app.notify("There is no saved voyage any more.");
    } else if (saves.voyage.file.heldElsewhere && voyage.id !== agreed) {
      const text = `${voyage.pirate.name}'s voyage is open in another tab or terminal. If you take it over, it stops there and goes on here from its latest save.`;
      const press = (): void => resume(voyage.id);
      ask(app, "Open elsewhere", text, { label: "Take it over", press }, "Leave it there");
    } else {
      unstored = false;
      const context = takeOver(voyage);
      const { run } = saves.voyage;
      if (voyage.phase !== "duel") show(context);
      else if (run?.rulesVersion === RULES.version) fight(context, { snapshot: run.snapshot });
      else fight(context, { greeting: AGAIN });
    }
  }

  /** Starts `voyage`. If another is under way this asks first, unless that one's id is `agreed`. */
  function begin(voyage: Voyage, agreed?: string): void {
    saves.refresh();
    const other = saves.underWay;
    if (other && other.id !== agreed) {
      home();
      offerToKeep(voyage, other);
      return;
    }
    takeOver(voyage).goOn(voyage.phase === "duel" ? { ...voyage, phase: "boarding" } : voyage);
    unstored = true;
  }

  /** Takes ownership of the save. The screens use a copy in memory, which another process cannot change. */
  function takeOver(first: Voyage): VoyageContext {
    let voyage = first;
    const context: VoyageContext = {
      app,
      get voyage() {
        return voyage;
      },
      get unsaved() {
        return saves.voyage.file.trouble !== undefined;
      },
      save: (next) => {
        voyage = next;
        saves.saveVoyage(next, next.phase === "duel");
      },
      goOn: (next) => {
        context.save(next);
        show(context);
      },
      leave: () => {
        home();
        release(context);
      },
    };
    sailing = true;
    saves.voyage.takeOver({
      lost: () => onLost(voyage),
      restart: () => fight(context, { greeting: AGAIN }),
      saved: () => {
        unstored = false;
        if (!sailing) saves.voyage.release();
      },
    });
    return context;
  }

  /** While saving fails, keep ownership until `saved` is called, so as to notice another voyage taking the save. */
  function release({ unsaved }: VoyageContext): void {
    sailing = false;
    if (!unsaved) saves.voyage.release();
  }

  function onLost(ours: Voyage): void {
    // A finished voyage reaches the hall of fame whoever owns the save, so its last screens can stay open.
    if (fateOf(ours)) return;
    const { name } = ours.pirate;
    const theirs = saves.underWay;
    if (sailing) home();
    sailing = false;
    if (theirs?.id === ours.id) {
      const text = `Another tab or terminal has taken up ${name}'s voyage, so it stops here.`;
      const press = (): void => resume(ours.id);
      ask(app, "Taken over", text, { label: "Go on from the latest save", press }, "Leave it");
    } else if (unstored) offerToKeep(ours, theirs);
    else app.notify(`${name}'s voyage has come to its end in another tab or terminal.`);
  }

  function offerToKeep(ours: Voyage, theirs: Voyage | undefined): void {
    const lost = theirs ? ` The saved one, of ${describeProgress(theirs)}, is then lost.` : "";
    const text = `The save now holds a different voyage, and has room for only one. You can keep this one instead, of ${describeProgress(ours)}.${lost}`;
    const press = (): void => begin(ours, theirs?.id);
    // This dialog may open at any moment, so it uses a key that no fight or menu does.
    const keep = { key: "o", label: `Keep this one, ${ours.pirate.name}'s`, press };
    ask(app, "Another voyage", text, keep, "Leave it");
  }

  function show(context: VoyageContext): void {
    const { voyage } = context;
    const [entry, stop] = [hallEntryOf(voyage), stopOf(voyage)];
    if (entry) {
      const request = { rank: voyage.rank, name: entry.name === DEFAULT_NAME ? "" : entry.name };
      const actions = [
        { key: "enter", label: "Sail again", press: () => startNew(request) },
        { key: "f", label: "Hall of fame", press: () => app.push(hallScene(app, saves)) },
      ];
      app.go(finaleScene(app, saves.settings, entry, actions, home));
      release(context);
    } else if (voyage.phase === "chart") app.go(chartScene(context));
    else if (voyage.phase === "parley") app.go(parleyScene(context));
    else if (voyage.phase === "spoils") app.go(spoilsScene(context));
    else if (stop?.kind === "port") app.go(portScene(context));
    else if (stop?.kind === "event") app.go(eventScene(context));
    else app.go(boardingScene(context, () => fight(context, {})));
  }

  function fight(context: VoyageContext, start: Pick<DuelOptions, "snapshot" | "greeting">): void {
    const before = context.voyage;
    const lost = describeForfeit(before);
    const slow = saves.settings.speed === "slow";
    const { seed, setup } = nextDuel(before);
    context.save({ ...before, phase: "duel" });
    const scene = duelScene(app, {
      ...savedOptions(saves, setup),
      seed,
      ...start,
      save: saves.voyage,
      surrenderText: lost ? `You will forfeit ${lost}.` : "With only one weapon left, that ends your voyage.",
      // This runs only when a tick is played, so opening a fight does not mark the voyage as slow.
      pilot: () => () => {
        if (slow && !context.voyage.slow) context.save({ ...context.voyage, slow });
      },
      quitText: (begun) =>
        !begun
          ? "It has not begun, so you go back to your kit at no cost."
          : context.unsaved
            ? "The fight cannot be saved just now, so it waits for you only while the game stays open."
            : "The fight will wait for you. Continue voyage resumes it from this moment.",
      quit: (begun) => (begun ? context.leave() : context.goOn({ ...before, phase: "boarding" })),
      // Saved at the last blow, so that closing the game before the ending changes nothing.
      decided: (duel) => {
        context.save(afterDuel(context.voyage, resultOf(duel)));
        if (resultOf(duel).won) saves.markTaught();
      },
      ended: (finished) =>
        showEnding(app, finished, describeResult(before, context.voyage), [
          { key: "enter", label: "Onward", press: () => show(context) },
        ]),
    });
    app.go(scene);
  }

  return { startNew, resume };
}
