import { type App, type Entity, MessageLog, type Screen, wrap } from "keelson";
import { GOALS } from "../../../../content/goals.ts";
import { SAILORS } from "../../../../content/sailors.ts";
import type { Action, Settings } from "../../../../content/settings.ts";
import { lessonStep } from "../../../../duel/lesson.ts";
import { volleysPlugin } from "../../../../rules/crew/volleys.ts";
import type { Duel } from "../../../../rules/duel.ts";
import { actorOf, type DuelEvent, isHazard, type Refusal } from "../../../../rules/events.ts";
import { footworkPlugin } from "../../../../rules/footwork.ts";
import { hazardsPlugin } from "../../../../rules/hazards/hazards.ts";
import { propsPlugin } from "../../../../rules/hazards/props.ts";
import { lootPlugin } from "../../../../rules/loot.ts";
import { tellOf } from "../../../../rules/mind/tells.ts";
import { captainOf, readingTicks } from "../../../../rules/talk/talk.ts";
import { drawLines, plural } from "../../../page.ts";
import { AMBER, BLACK, BONE, CYAN, GOLD, GREEN, PALE, RED, WHITE } from "../../../palette.ts";
import { appearanceOf } from "../appearance.ts";
import { HiddenFoeFilter } from "../hidden-foe-filter.ts";
import { keyPrompt } from "../key-bar.ts";
import { BOTH, playersOf } from "../sight.ts";
import {
  describeFeintOrShove,
  describeHazard,
  describeOpening,
  describeTrinketUse,
  describeWarning,
  type LogEntry,
  nameOfProp,
  WARNING,
} from "./log-text.ts";

/** Says how a fighter's player does `action`, as in "Press G". */
type Prompt = (action: Action, fighter: Entity) => string;

/** Shows the viewer the latest speech and the last few events. */
export class LogView {
  /** What a foe said as the duel ended, for the ending screen. */
  lastWords = "";
  /** Every line that the player has been shown. */
  readonly heard: string[] = [];
  readonly #app: App;
  readonly #duel: Duel;
  readonly #viewer: Entity;
  readonly #settings: Settings;
  readonly #press: Prompt;
  readonly #log: MessageLog;
  #speech = { text: "", color: PALE, until: 0, warning: false };
  /** What each player was last told of. */
  readonly #adviceSubjects = new Map<Entity, Entity | "boat">();
  /** Advice that is given once a fight. */
  readonly #advised = new Set<string>();

  constructor(app: App, duel: Duel, viewer: Entity, settings: Settings, prompt?: Prompt) {
    this.#app = app;
    this.#duel = duel;
    this.#viewer = viewer;
    this.#settings = settings;
    this.#log = new MessageLog(app);
    this.#press = prompt ?? ((action) => keyPrompt(app, settings, action));
    const open = (): void =>
      this.#add([
        lessonStep(duel)
          ? `${this.#press("quit", viewer)} to skip the lesson.`
          : describeOpening(duel, viewer),
        PALE,
      ]);
    open();
    duel.world.onRestore(() => {
      this.#log.clear();
      open();
      this.#speech.until = 0;
      this.lastWords = "";
    });
    const foeFilter = new HiddenFoeFilter(duel, viewer);
    duel.world.listen((event) => {
      const known = foeFilter.filter(event);
      if (known?.type === "taunt") this.#showSpeech(known.fighter, known.text, known.warning);
      else if (known) this.#add(this.#describe(known));
    });
  }

  draw(speech: Screen, log: Screen, age: number): void {
    for (const player of playersOf(this.#duel, this.#viewer)) {
      this.#adviseOnCell(player);
      this.#adviseOnFoes(player);
    }
    const { text, color, until, warning } = this.#speech;
    if (age < until && !this.#duel.world.over) {
      if (warning) speech.fill({ x: 0, y: 0, width: speech.width, height: speech.height }, AMBER);
      const x = warning ? 0 : 1;
      drawLines(speech, x, 0, wrap(text, speech.width - x), warning ? BLACK : color);
    }
    this.#log.draw(log);
  }

  #showSpeech(speaker: Entity, text: string, warning: boolean): void {
    const duel = this.#duel;
    if (lessonStep(duel)) return;
    this.heard.push(text);
    if (duel.endings.result) {
      if (duel.roster.foes(speaker, this.#viewer)) this.lastWords = text;
      return;
    }
    const { nickname, color } = appearanceOf(duel, speaker, this.#viewer);
    const shown = warning ? `${WARNING}${nickname}: ${text}` : `${nickname}: "${text}"`;
    this.#speech = {
      text: shown,
      color,
      until: duel.world.tick + (warning ? 1 : 2) * readingTicks(text),
      warning,
    };
    this.#app.announce(`${nickname}: ${text}`);
  }

  #add(entry: LogEntry | undefined): void {
    // Skip advice that repeats the last line, or a held key would fill the log with it.
    if (entry && !(entry[1] === CYAN && entry[0] === this.#log.latest)) this.#log.add(...entry);
  }

  /** Says what to press on reaching the spare weapon, the boat or a fuse. */
  #adviseOnCell(player: Entity): void {
    const { world, deck, movement, combat } = this.#duel;
    const [loot, props] = [world.use(lootPlugin), world.use(propsPlugin)];
    const cell = movement.position(player);
    const item = loot.at(cell);
    const under =
      deck.map.at(cell).role === "exit" ? "boat" : loot.isRum(item) ? 0 : item || props.beside(cell);
    if (under === this.#adviceSubjects.get(player)) return;
    this.#adviceSubjects.set(player, under);
    const press = (action: Action): string => this.#press(action, player);
    if (under === "boat")
      this.#add(this.#adviceTo(player, `You are in the boat. ${press("flee")} to row away.`));
    else if (props.has(under))
      this.#advise(this.#adviceTo(player, `${press("take")} to light the ${nameOfProp(props.kind(under))}.`));
    else if (under)
      this.#add(this.#adviceTo(player, `${press("take")} to take the ${combat.gear.weapon(under).name}.`));
  }

  /** Describes each kind of sailor when it is first seen, and explains tells, tumbles and how to change target. */
  #adviseOnFoes(viewer: Entity): void {
    const duel = this.#duel;
    const seen = duel.roster
      .standing()
      .filter((one) => duel.roster.foes(one, viewer) && duel.sees(viewer, one));
    for (const kind of seen.map((foe) => duel.roster.kind(foe)))
      if (kind) this.#advise([`${SAILORS[kind].name}: ${SAILORS[kind].trick}`, BONE]);
    if (seen.some((foe) => tellOf(duel, foe) && duel.reaches(viewer, foe, 4)))
      this.#advise(["Watch the tell. Straight is a blow or no guard; sly is a feint or a parry.", CYAN]);
    if (duel.world.use(footworkPlugin).canTumble(viewer))
      this.#advise(this.#adviceTo(viewer, "Move now, to tumble clear."));
    if (seen.filter((foe) => duel.reaches(viewer, foe, duel.weapon(viewer).reach)).length > 1)
      this.#advise([`Your target is between > and <. ${this.#press("target", viewer)} to change it.`, CYAN]);
    if (duel.world.use(volleysPlugin).isMarked(duel.movement.position(viewer)))
      this.#advise(["You are marked! Step off, or walk into a sailor to trade places.", CYAN]);
  }

  #advise(entry: LogEntry): void {
    if (!this.#advised.has(entry[0])) this.#add(entry);
    this.#advised.add(entry[0]);
  }

  /** On a shared screen, advice starts with the name of the player that it is for. */
  #adviceTo(player: Entity, text: string): LogEntry {
    return [this.#viewer === BOTH ? `${this.#duel.roster.pirate(player).name}: ${text}` : text, CYAN];
  }

  #describe(event: DuelEvent): LogEntry | undefined {
    const { combat, roster } = this.#duel;
    const viewer = this.#viewer;
    const actor = actorOf(event);
    const nameOf = (fighter: Entity): string => appearanceOf(this.#duel, fighter, viewer).nickname;
    if (isHazard(event)) return describeHazard(event, this.#duel.world.use(hazardsPlugin), viewer, nameOf);
    if (!actor || this.#isIrrelevant(event, actor)) return undefined;
    const nickname = nameOf(actor);
    const mine = actor === viewer;
    const does = (you: string, they = `${you}s`): string => (mine ? `You ${you}` : `${nickname} ${they}`);
    const whose = mine ? "Your" : `${nickname}'s`;
    const dice = (text: string): string => (this.#settings.dice ? ` [${text}]` : "");
    switch (event.type) {
      case "attack": {
        const roll = dice(`rolled ${event.roll}, needs ${event.chance} or less`);
        if (!event.hit) return [`${whose} ${event.weapon} misses.${roll}`, PALE];
        return [
          `${whose} ${event.weapon} hits ${event.target === viewer ? "you" : nameOf(event.target)} for ${event.damage}!${roll}`,
          viewer !== BOTH && roster.foes(event.target, viewer) ? GREEN : RED,
        ];
      }
      case "foiled": {
        if (event.by === "reach") return [`${whose} ${event.weapon} falls short.`, PALE];
        if (event.by === "cover") return [`${whose} ${event.weapon} is stopped by cover.`, PALE];
        const target = combat.target(actor);
        if (roster.isCrew(target)) return [`${nameOf(target)} parries. Strike while he swings.`, PALE];
        if (!this.#duel.offBalance(actor))
          return [`${target === viewer ? "You block" : `${nameOf(target)} blocks`} the riposte.`, GOLD];
        if (target === viewer) return [`You parry, and ${nickname} staggers. Strike now!`, GOLD];
        return [`${nameOf(target)} parries, and ${mine ? "you stagger" : `${nickname} staggers`}!`, GOLD];
      }
      case "exchange":
        return describeFeintOrShove(event, viewer, nameOf);
      case "notice":
      case "ploy":
      case "badlyHurt": {
        const captain = captainOf(this.#duel, actor);
        return captain && (event.type !== "notice" || event.foe === viewer)
          ? describeWarning(captain, event)
          : undefined;
      }
      case "traded":
        return [`${does("trade")} places with ${nameOf(event.sailor)}.`, GOLD];
      case "goal": {
        const next = event.stage === "worked" && GOALS[event.goal].escape;
        return next
          ? [`Done! ${next}: reach the boat. ${this.#press("flee", viewer)} to row.`, GREEN]
          : undefined;
      }
      case "driven":
        return [`${does("give")} ground.`, PALE];
      case "down":
        return [
          `${does("are", "is")} knocked down!`,
          viewer === BOTH || roster.foes(actor, viewer) ? GOLD : RED,
        ];
      case "tumble":
        return [`${does("tumble")} clear.`, mine ? GREEN : PALE];
      case "lowered":
        return [`${does("hold")} fire.`, PALE];
      case "swap":
        return [`${does("reach", "reaches")} for the ${combat.gear.weapon(event.item).name}.`, PALE];
      case "reloaded":
        return [`${whose} ${combat.gear.weapon(event.item).name} is loaded.`, GOLD];
      case "drink":
        return [`${does("down")} the rum, for ${plural(event.healed, "hit point")}.`, GREEN];
      case "take":
        return [`${does("take")} the ${event.weapon}.`, PALE];
      case "fleeing":
        return [`${does("tug")} at the boat's rope...`, GOLD];
      case "yielding":
        return [`${does("call")} for quarter...`, GOLD];
      case "escape": {
        const roll = dice(`rolled ${event.roll}, needs ${combat.stats.dexterity[actor]} or less`);
        if (event.success) return [`${does("row")} away!${roll}`, GOLD];
        return [`The knot holds! ${does("keep")} tugging...${roll}`, GOLD];
      }
      case "beaten":
        if (roster.isPrisoner(actor)) return [`${nickname} is dead. Now you must beat the crew.`, RED];
        if (!roster.kind(actor) || event.by === "escape") return undefined;
        return [`${nickname} ${event.by === "death" ? "falls" : "gives up"}.`, WHITE];
      case "trinket":
        return describeTrinketUse(event.trinket, mine, nickname);
      case "refused":
        return mine || viewer === BOTH ? this.#adviceTo(actor, this.#explain(event.why, actor)) : undefined;
      default:
        return undefined;
    }
  }

  /** Whether to omit an event. Of fencing that does not involve the viewer, only hits are logged. */
  #isIrrelevant(event: DuelEvent, actor: Entity): boolean {
    // A volley has many attacks, and most meet nobody.
    if (event.type === "foiled" && event.by !== "parry" && this.#duel.roster.isCrew(actor)) return true;
    const fencing =
      event.type === "exchange" || event.type === "foiled" || (event.type === "attack" && !event.hit);
    return fencing && ![BOTH, actor, this.#duel.moves.target(actor)].includes(this.#viewer);
  }

  #explain(why: Refusal, player: Entity): string {
    const hasSpare = this.#duel.combat.gear.carried(player).length > 1;
    const change = hasSpare ? ` ${this.#press("swap", player)} to change weapon.` : "";
    const advice: Record<Refusal, string> = {
      empty: `Your gun is still reloading.${change}`,
      "no shot": "Nobody is in sight to shoot.",
      "too far": "Too far to shoot: get closer.",
      "no blade": `A gun cannot parry.${change}`,
      "no feint": `A gun cannot feint.${change}`,
      "too early": "Too early: your guard had dropped. Wait for the xx.",
      "too late": "Too late: the blow had landed. Parry as soon as you see xx.",
      "mid-swing": "You cannot do that in the middle of a swing.",
      "one weapon": "You have no other weapon.",
      "one target": "There is nothing else to aim at.",
      "nothing here": "There is nothing here to take.",
      "no footwork": "Trading places takes half a tumble, which attacks earn. Step aside!",
      "no exit": "To run away, first reach the boat.",
    };
    return advice[why];
  }
}
