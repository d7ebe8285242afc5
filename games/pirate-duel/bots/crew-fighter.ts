// How the skilled and expert bots fight a crew: they keep off the marks, work at the goal, and strike in between.

import { distance, neighbor, type Point, Random, towards } from "keelson";
import { GOALS } from "../content/goals.ts";
import { BLAST_RADIUS } from "../content/tiles.ts";
import { WEAPONS, type WeaponName } from "../content/weapons.ts";
import { WIELD } from "../rules/commands.ts";
import { TRADE_TUMBLES } from "../rules/crew/crowd.ts";
import { cellBehind, sameCell } from "../rules/deck.ts";
import type { Fight, Foe, Me, Terrain, View } from "./bot.ts";
import { type Commands, isGun, STAND, Walker } from "./walking.ts";

export interface CrewStyle {
  /** The chance, in per cent, that it overlooks a volley. */
  readonly slips: number;
  /** It trades places to put sailors under each other's blows, shoves them overboard, and lights kegs. */
  readonly cunning: boolean;
}

/** A cunning bot leaves a mark this long before it lands, so that a sailor who takes its place cannot. */
const LATE_TICKS = 12;
/** Below this dexterity it beats the crew rather than try to row. */
const LEAST_ROWING_DEXTERITY = 5;

const among = (cells: readonly Point[], cell: Point): boolean => cells.some((at) => sameCell(at, cell));

export class CrewFighter {
  readonly #style: CrewStyle;
  readonly #deck: Terrain;
  readonly #walker: Walker;
  readonly #dice: Random;
  readonly #fireproof: boolean;
  /** The latest volley that it has seen, by the tick at which that lands. */
  #volley = { until: 0, overlooked: false };
  /** After a shove or a fuse it starts no other until this tick, since it has yet to see the result. */
  #trickAt = 0;

  constructor(fight: Fight, style: CrewStyle) {
    this.#style = style;
    this.#deck = fight.deck;
    this.#walker = new Walker(fight);
    this.#dice = new Random(fight.seed, "crew fighter");
    this.#fireproof = Boolean(fight.knacks.fireproof);
  }

  play(seen: View): Commands {
    const view = this.#noticed(seen);
    const { tick, me, marks, dangers, goal } = view;
    const prisoner = goal?.name === "prisoner" && goal.stage === "work" ? [goal] : [];
    const unsafe = [...marks, ...dangers, ...prisoner];
    if (among(dangers, me)) return this.#escape(view, unsafe);
    if (!among(marks, me)) return this.#walker.avoiding(me, this.#act(view, unsafe), unsafe);
    const early = this.#style.cunning && marks[0].until - tick > LATE_TICKS;
    return (early && this.#whileMarked(view, unsafe)) || this.#escape(view, unsafe);
  }

  /** The view without the threats that are over, harmless or overlooked. */
  #noticed(view: View): View {
    const until = view.marks[0]?.until;
    if (until !== undefined && until !== this.#volley.until)
      this.#volley = { until, overlooked: this.#dice.chance(this.#style.slips) };
    const marks = this.#volley.overlooked || this.#volley.until < view.tick ? [] : view.marks;
    const dangers = view.dangers.filter(({ by }) => !this.#fireproof || by === "wave");
    return { ...view, marks, dangers };
  }

  /** It stays on a mark to finish a move, to make one that there is time for, or to trade places late. */
  #whileMarked(view: View, unsafe: readonly Point[]): Commands | undefined {
    const { tick, me, marks } = view;
    const hasTime = marks[0].until - tick > WEAPONS[me.weapon as WeaponName].windUp + LATE_TICKS;
    const commands = hasTime ? this.#act(view, unsafe) : STAND;
    if (commands.length > 0 && !String(commands[0]).startsWith("step")) return commands;
    const trades = me.footwork >= TRADE_TUMBLES && marks.filter((mark) => sameCell(mark, me)).length > 1;
    return trades || me.stance !== "ready" ? STAND : undefined;
  }

  /** Takes the best step off a marked cell, which may be into a sailor. */
  #escape(view: View, unsafe: readonly Point[]): Commands {
    const { me, foes, marks, goal } = view;
    const worth = (cell: Point): number => {
      const sailor = foes.find((foe) => sameCell(foe, cell));
      const blows = sailor ? marks.filter((mark) => sameCell(mark, me) && mark.by !== sailor.id).length : 0;
      const trade = !sailor
        ? 0
        : this.#style.cunning && me.footwork >= TRADE_TUMBLES
          ? 4 * blows - sailor.hp / 10
          : -9;
      const working = this.#pursues(view) && goal && this.#walker.threatens(goal, cell, goal.reach);
      // The dice break ties.
      return trade + (working ? 3 : 0) + this.#dice.roll(10) / 10;
    };
    const steps = this.#walker.around(me).filter((cell) => !among(unsafe, cell));
    const worths = steps.map(worth);
    const best = steps[worths.indexOf(Math.max(...worths))];
    const way = best && towards(me, best);
    if (way) return [`step ${way}`];
    const far = this.#walker.nearest(me, [], 6, (cell) => !among(unsafe, cell));
    return far ? this.#walker.toward(me, far) : STAND;
  }

  #act(view: View, unsafe: readonly Point[]): Commands {
    const { me, foes } = view;
    if (me.stance !== "ready" && me.stance !== "swapping") return STAND;
    const standing = foes.filter(({ stance }) => stance !== "yielding");
    return (
      this.#rearm(me) ??
      this.#drink(view, unsafe) ??
      (this.#style.cunning ? this.#trick(view, standing, unsafe) : undefined) ??
      this.#work(view, standing, unsafe) ??
      this.#strike(me, standing) ??
      this.#approach(view, standing, unsafe)
    );
  }

  #rearm(me: Me): Commands | undefined {
    const blade = me.weapons.findIndex(({ name }) => !isGun(name));
    return !me.loaded && me.stance === "ready" && blade >= 0 ? [WIELD[blade]] : undefined;
  }

  #drink(view: View, unsafe: readonly Point[]): Commands | undefined {
    const { me, loot } = view;
    const rum = me.hp <= me.maxHp - 4 && loot.find((spot) => spot.rum && distance(me, spot) < 12);
    if (!rum) return undefined;
    return sameCell(me, rum) ? ["take"] : this.#walkTo(view, unsafe, (cell) => sameCell(cell, rum), rum);
  }

  /** Shoves a sailor into the sea or into harm, or lights a keg that has two of them by it. */
  #trick({ tick, me, props }: View, foes: readonly Foe[], unsafe: readonly Point[]): Commands | undefined {
    if (tick < this.#trickAt) return undefined;
    const harmful = (cell: Point): boolean =>
      this.#deck.brink(cell) || (among(unsafe, cell) && !among(foes, cell));
    const victim = foes.find((foe) => distance(me, foe) === 1 && harmful(cellBehind(me, foe)));
    const keg = props.find((prop) => prop.kind === "keg" && distance(me, prop) <= 1);
    const caught = keg ? foes.filter((foe) => distance(keg, foe) <= BLAST_RADIUS).length : 0;
    if (!victim && caught < 2) return undefined;
    this.#trickAt = tick + 60;
    return victim ? [{ type: "target", fighter: victim.id }, "shove"] : ["take"];
  }

  #pursues({ me, goal }: View): boolean {
    if (!goal || goal.stage === "lost") return false;
    return GOALS[goal.name].escape === undefined || me.dexterity >= LEAST_ROWING_DEXTERITY;
  }

  #work(view: View, foes: readonly Foe[], unsafe: readonly Point[]): Commands | undefined {
    const { me, goal } = view;
    if (!goal || !this.#pursues(view)) return undefined;
    const rowing = goal.stage === "row";
    const there = (cell: Point): boolean =>
      rowing ? among(this.#deck.boat, cell) : this.#walker.threatens(goal, cell, goal.reach);
    if (!there(me)) return this.#walkTo(view, unsafe, there, goal);
    if (rowing) return ["flee"];
    return (GOALS[goal.name].oneHanded && this.#strike(me, foes)) || STAND;
  }

  #strike(me: Me, foes: readonly Foe[]): Commands | undefined {
    const near = foes.filter((foe) => this.#walker.threatens(me, foe, me.reach));
    if (near.length === 0) return undefined;
    const guarded = (foe: Foe): boolean =>
      foe.kind === "turtle" && foe.stance !== "open" && foe.cue !== "early" && !isGun(me.weapon);
    const [target] = near.filter((foe) => !guarded(foe)).sort((a, b) => a.hp - b.hp);
    return me.ready && target ? [{ type: "target", fighter: target.id }, "attack"] : STAND;
  }

  #approach(view: View, foes: readonly Foe[], unsafe: readonly Point[]): Commands {
    const { me } = view;
    const [foe] = foes;
    if (!foe) return view.foes.length > 0 ? STAND : this.#walker.hunt(me, undefined);
    return this.#walkTo(view, unsafe, (cell) => this.#walker.threatens(cell, foe, me.reach), foe) ?? STAND;
  }

  /** A step towards `landmark`, or if a foe or a mark is in the way, towards the nearest cell that is `wanted`. */
  #walkTo(
    { me, foes }: View,
    unsafe: readonly Point[],
    wanted: (cell: Point) => boolean,
    landmark: Point,
  ): Commands | undefined {
    const obstacles = [...foes, ...unsafe];
    const direct = this.#deck.way(
      me,
      this.#deck.open(landmark) ? landmark : this.#walker.around(landmark)[0],
    );
    const way =
      direct && !among(obstacles, neighbor(me, direct))
        ? direct
        : this.#walker.firstStep(me, obstacles, wanted);
    return way && [`step ${way}`];
  }
}
