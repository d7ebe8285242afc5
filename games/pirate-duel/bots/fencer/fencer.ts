// The body of every built-in bot that fences. Its style says how well it plays, and how it guesses.

import { distance, type Point, Random } from "keelson";
import { cellBehind, sameCell } from "../../rules/deck.ts";
import type { Knacks } from "../../rules/roster.ts";
import type { Bot, Fight, Foe, Me, Terrain, View } from "../bot.ts";
import { CrewFighter } from "../crew-fighter.ts";
import { type Commands, focus, isGun, STAND, Walker } from "../walking.ts";
import { Guns } from "./guns.ts";
import { kegTrap } from "./keg-trap.ts";
import type { Guesser, Style } from "./style.ts";

/** The share of its hit points at which it may give up. */
const NERVE = 0.25;
/** How long after being left open it tumbles, if it has not seen the foe's blow by then. */
const TUMBLE_TICKS = 42;

export function fencer(style: Style): Bot {
  const bot = (fight: Fight): ReturnType<Bot> => {
    const player = new Fencer(fight, style);
    const boarder = style.crew && new CrewFighter(fight, style.crew);
    let crew = false;
    return (view) => {
      crew ||= view.goal !== undefined || view.foes[0]?.kind !== undefined;
      return crew && boarder ? boarder.play(view) : player.play(view);
    };
  };
  return Object.assign(bot, { period: style.period });
}

class Fencer {
  readonly #style: Style;
  readonly #deck: Terrain;
  readonly #knacks: Knacks;
  readonly #walker: Walker;
  readonly #guns: Guns;
  readonly #dice: Random;
  /** By foe. */
  readonly #guessers = new Map<number, Guesser>();
  readonly #lastResort: "flee" | "yield" | "fight";
  /** What it has decided about the wind-up that it is looking at, or about its own stagger. */
  #guard: boolean | undefined;
  #block: boolean | undefined;
  /** After a move of its own it waits to see how that went, or until this tick. */
  #waitUntil = 0;
  #sureShoves: number;
  /** Its stance, and the tick at which it took it. */
  #stance: Me["stance"] = "ready";
  #stanceAt = 0;
  /** The last tick at which the foe was not off balance. */
  #foeSteadyAt = 0;

  constructor(fight: Fight, style: Style) {
    this.#style = style;
    this.#deck = fight.deck;
    this.#knacks = fight.knacks;
    this.#sureShoves = Number(fight.knacks.bullying ?? 0);
    this.#walker = new Walker(fight);
    this.#guns = new Guns(this.#walker, style.tactical);
    this.#dice = new Random(fight.seed, "fencer");
    const roll = this.#dice.roll(100);
    this.#lastResort = roll <= style.flees ? "flee" : roll <= style.flees + style.yields ? "yield" : "fight";
  }

  play(view: View): Commands {
    const { me, foes, news } = view;
    for (const foe of foes) this.#guesserFor(foe);
    for (const event of news) {
      const other =
        event.type === "notice" ? event.fighter : event.attacker === me.id ? event.target : event.attacker;
      this.#guessers.get(other)?.see(event);
      if (event.type !== "exchange") continue;
      if (event.attacker === me.id) this.#waitUntil = 0;
      if (event.move === "shove" && event.loser === me.id && isGun(me.weapon)) this.#guns.spoiled = true;
    }
    const foe = focus(me, foes);
    const fight = (): Commands => this.#withTarget(view, foe, this.#fight(view, foe));
    if (view.dangers.length === 0 || this.#knacks.fireproof) return fight();
    return this.#evade(view) ?? this.#walker.avoiding(me, fight(), view.dangers);
  }

  /** Steps off the marked cells. This comes before anything else. */
  #evade({ me, foes, dangers }: View): Commands | undefined {
    const safe = (cell: Point): boolean => !dangers.some((danger) => sameCell(danger, cell));
    const cell = safe(me) ? undefined : this.#walker.nearest(me, foes, 6, safe);
    return cell && this.#walker.toward(me, cell);
  }

  #guesserFor(foe: Foe): Guesser {
    const guesser = this.#guessers.get(foe.id) ?? this.#style.guesser(foe, this.#dice);
    this.#guessers.set(foe.id, guesser);
    return guesser;
  }

  #fight(view: View, foe: Foe | undefined): Commands {
    const { tick, me } = view;
    if (!foe || foe.cue === "none") this.#guard = undefined;
    if (me.stance !== "staggered") this.#block = undefined;
    if (me.stance !== this.#stance) [this.#stance, this.#stanceAt] = [me.stance, tick];
    if (foe?.stance !== "staggered" && foe?.stance !== "open") this.#foeSteadyAt = tick;
    if (foe?.stance === "yielding" || me.stance === "fleeing") return STAND;
    if (me.stance === "winding" || me.stance === "shoving") this.#waitUntil = tick + 45;
    if (me.stance === "open")
      return foe && this.#leavesOpening(tick, me, foe) ? this.#walker.away(me, foe) : STAND;
    if (me.stance === "aiming") return foe && distance(me, foe) <= me.reach ? STAND : ["feint"];
    if (me.stance === "staggered") return foe ? this.#blockOrNot(me, foe) : STAND;
    if (me.stance !== "ready" && me.stance !== "swapping") return STAND;
    return (
      (foe?.atMe ? this.#defend(tick, me, foe) : undefined) ??
      this.#guns.takeCover(tick, me, foe) ??
      this.#survive(view, foe) ??
      this.#guns.rearm(me, foe) ??
      (this.#knacks.fireproof ? kegTrap(view, this.#walker) : undefined) ??
      (foe && this.#attack(tick, me, foe)) ??
      (this.#guns.waitsToReload(me, foe) ? STAND : this.#walker.hunt(me, foe))
    );
  }

  /** It tumbles once the foe has begun a move, which then finds nobody. */
  #leavesOpening(tick: number, me: Me, foe: Foe): boolean {
    if (me.tumbles === 0 || me.down) return Boolean(this.#knacks.nimble);
    const late = tick - this.#stanceAt >= TUMBLE_TICKS && distance(me, foe) <= foe.reach + 1;
    return late || (tick - this.#stanceAt > TUMBLE_TICKS / 2 && foe.stance !== "ready" && foe.atMe);
  }

  /** The chance of a feint above which it does not guard. With a tumble in hand, being fooled costs little. */
  #mostRisk(me: Me): number {
    return this.#style.tactical && me.tumbles > 0 ? 0.68 : 0.5;
  }

  #blockOrNot(me: Me, foe: Foe): Commands {
    // It learns of its stagger as a person would, from the foe's being free again.
    if (foe.stance === "parrying") return STAND;
    this.#block ??= this.#guesserFor(foe).feintChance(foe, "staggered") < this.#mostRisk(me);
    return this.#block ? ["parry"] : STAND;
  }

  #defend(tick: number, me: Me, foe: Foe): Commands | undefined {
    const walker = this.#walker;
    const armed = !isGun(me.weapon) && me.stance !== "swapping";
    const beside = walker.threatens(me, foe, 1);
    if (foe.stance === "shoving" && beside) return armed && me.ready ? ["attack"] : walker.away(me, foe);
    if (foe.stance === "aiming" && beside) return tick < this.#waitUntil ? STAND : ["shove"];
    if (foe.cue === "none") return undefined;
    if (!walker.threatens(foe, me, foe.reach)) return STAND;
    this.#guard ??=
      this.#guesserFor(foe).feintChance(foe, "ready") < this.#mostRisk(me) &&
      !this.#dice.chance(this.#style.fumbles);
    if (!this.#guard) return STAND;
    if (!armed) return walker.away(me, foe);
    if (foe.cue === "early") return STAND;
    this.#guard = false;
    return ["parry"];
  }

  /** Rum, and giving up. */
  #survive({ me, loot }: View, foe: Foe | undefined): Commands | undefined {
    const walker = this.#walker;
    if (me.hp <= NERVE * me.maxHp) {
      const { boat } = this.#deck;
      if (this.#lastResort === "yield" && foe) return ["surrender"];
      if (this.#lastResort === "flee" && boat.length > 0)
        return boat.some((cell) => sameCell(cell, me)) ? ["flee"] : walker.toward(me, boat[0]);
    }
    const { tactical } = this.#style;
    const safe = !foe || distance(me, foe) > (tactical ? 1 : 4);
    const thirsty = me.hp <= (tactical ? me.maxHp - 4 : me.maxHp / 2) && foe?.stance !== "open";
    const rum = safe && thirsty && loot.find((spot) => spot.rum && distance(me, spot) < 9);
    if (!rum) return undefined;
    return sameCell(me, rum) ? ["take"] : walker.toward(me, rum);
  }

  /** With several foes in sight, it picks the target before a move. */
  #withTarget({ foes }: View, foe: Foe | undefined, commands: Commands): Commands {
    const strikes = commands[0] === "attack" || commands[0] === "feint" || commands[0] === "shove";
    return foe && strikes && foes.length > 1 ? [{ type: "target", fighter: foe.id }, ...commands] : commands;
  }

  #attack(tick: number, me: Me, foe: Foe): Commands | undefined {
    const { peek = 0 } = this.#style;
    if (!this.#walker.threatens(me, foe, me.reach)) return undefined;
    if (tick < this.#waitUntil) return STAND;
    if (foe.stance === "open" && !isGun(me.weapon)) return this.#useOpening(tick, me, foe);
    if (!me.ready) return STAND;
    if (isGun(me.weapon)) return this.#guns.holdsFire(me, foe) ? STAND : ["attack"];
    if (this.#walker.threatens(me, foe, 1) && this.#wantsToShove(foe)) return ["shove"];
    if (foe.stance === "staggered" && tick - this.#foeSteadyAt < peek) return STAND;
    const helpless = foe.stance === "swapping" || foe.stance === "fleeing" || !foe.loaded;
    if (helpless || foe.stance === "recovering") return ["attack"];
    // Against a loaded gun it keeps its hands free, to shove the aim.
    if (isGun(foe.weapon)) return this.#dice.chance(1) ? ["attack"] : this.#walker.toward(me, foe);
    if (foe.stance !== "staggered" && !this.#begins(foe)) return STAND;
    const guards = this.#guesserFor(foe).guardChance(foe, foe.stance === "staggered" ? "staggered" : "ready");
    // With a block that wins an opening, being parried is no loss.
    const counters = this.#knacks.counter && foe.stance === "ready" && this.#dice.chance(50);
    return !counters && 1 - guards < this.#mostRisk(me) - 0.05 ? ["feint"] : ["attack"];
  }

  /** Whether to start a move at a foe who is on guard. It is safest while they wait for their next round. */
  #begins({ stance, ready }: Foe): boolean {
    const { tactical, boldness } = this.#style;
    return stance === "ready" && ((tactical && !ready) || this.#dice.chance(boldness));
  }

  #wantsToShove(foe: Foe): boolean {
    if (foe.stance === "parrying" || foe.stance === "recovering") return true;
    // A foe who cannot strike would step away from it.
    return (foe.ready || foe.stance === "staggered") && this.#sureShoves-- > 0;
  }

  /** A tactical bot shoves an open foe overboard, or down so as to draw a gun, or steps round to pin them. */
  #useOpening(tick: number, me: Me, foe: Foe): Commands {
    const walker = this.#walker;
    const strike = me.ready ? (["attack"] as const) : STAND;
    if (!this.#style.tactical || foe.down || tick - this.#foeSteadyAt > 24) return strike;
    if (this.#guns.canDraw(me)) return walker.threatens(me, foe, 1) ? ["shove"] : walker.toward(me, foe);
    if (me.reach > 1) return strike;
    const pins = (cell: Point): boolean =>
      distance(cell, foe) === 1 && !this.#deck.open(cellBehind(cell, foe));
    const cell = walker.nearest(me, [foe], 1, pins);
    return cell && !sameCell(cell, me) ? walker.toward(me, cell) : strike;
  }
}
