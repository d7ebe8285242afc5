import { distance, type Point, Random } from "keelson";
import { WIELD } from "../rules/commands.ts";
import { sameCell } from "../rules/deck.ts";
import type { Knacks } from "../rules/roster.ts";
import type { Fight, FighterView, Foe, Me, Terrain, View } from "./bot.ts";
import { FoeModel } from "./foe-model.ts";
import { kegTrap } from "./keg-trap.ts";
import { type Commands, focus, isGun, STAND, Walker } from "./walking.ts";

/** It decides only this often, which makes its timing uneven like a person's. */
const THOUGHT_TICKS = 3;
/** Chances, in per cent. */
const FUMBLES = 4;
const BOLDNESS = 5;
const FLEES = 20;
const YIELDS = 10;
/** The share of its hit points at which it may give up. */
const NERVE = 0.25;

/** Stands in for a good player: it mixes its moves, and reads the captain's habits from what it has seen. */
export function skilled(fight: Fight): (view: View) => Commands {
  const player = new Skilled(fight);
  return (view) => player.play(view);
}
skilled.period = THOUGHT_TICKS;

class Skilled {
  readonly #deck: Terrain;
  readonly #knacks: Knacks;
  readonly #walker: Walker;
  readonly #dice: Random;
  /** By foe. */
  readonly #models = new Map<number, FoeModel>();
  readonly #lastResort: "flee" | "yield" | "fight";
  /** What it has decided about the wind-up that it is looking at, or about its own stagger. */
  #guard: boolean | undefined;
  #block: boolean | undefined;
  /** After a move of its own it waits to see how that went, or until this tick. */
  #waitUntil = 0;
  #shoved = false;
  #sureShoves: number;
  #refuge: { readonly cell: Point; readonly until: number } | undefined;

  constructor(fight: Fight) {
    this.#deck = fight.deck;
    this.#knacks = fight.knacks;
    this.#sureShoves = Number(fight.knacks.bullying ?? 0);
    this.#walker = new Walker(fight);
    this.#dice = new Random(fight.seed, "skilled");
    const roll = this.#dice.roll(100);
    this.#lastResort = roll <= FLEES ? "flee" : roll <= FLEES + YIELDS ? "yield" : "fight";
  }

  play(view: View): Commands {
    const { me, foes, news } = view;
    for (const event of news) {
      const other =
        event.type === "notice" ? event.fighter : event.attacker === me.id ? event.target : event.attacker;
      this.#models.get(other)?.see(event, me.id);
      if (event.type === "exchange" && event.attacker === me.id) this.#waitUntil = 0;
      if (event.type === "exchange" && event.move === "shove" && event.loser === me.id) this.#shoved = true;
    }
    const foe = focus(me, foes);
    for (const one of foes) this.#modelOf(one);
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

  #modelOf({ id, kind }: Foe): FoeModel {
    const model = this.#models.get(id) ?? new FoeModel(this.#dice, kind);
    this.#models.set(id, model);
    return model;
  }

  #fight(view: View, foe: Foe | undefined): Commands {
    const { tick, me } = view;
    if (!foe || foe.cue === "none") this.#guard = undefined;
    if (me.stance !== "staggered") this.#block = undefined;
    if (foe?.stance === "yielding") return STAND;
    if (me.stance === "winding" || me.stance === "shoving") this.#waitUntil = tick + 45;
    if (me.stance === "open" && foe && this.#knacks.nimble) return this.#walker.away(me, foe);
    if (me.stance === "aiming") return foe ? STAND : ["feint"];
    return (
      (foe && (foe.atMe || me.stance === "staggered") ? this.#defend(tick, me, foe) : undefined) ??
      this.#survive(view, foe) ??
      this.#rearm(me, foe) ??
      (this.#knacks.fireproof && me.stance === "ready" ? kegTrap(view, this.#walker) : undefined) ??
      (foe && this.#attack(tick, me, foe)) ??
      this.#walker.hunt(me, foe)
    );
  }

  #defend(tick: number, me: Me, foe: Foe): Commands | undefined {
    const walker = this.#walker;
    const armed = !isGun(me.weapon) && me.stance !== "swapping";
    const beside = walker.threatens(me, foe, 1);
    if (me.stance === "staggered") {
      // It learns of its stagger as a person would, from the foe's being free again.
      if (foe.stance === "parrying") return STAND;
      this.#block ??= this.#modelOf(foe).blowIsReal("staggered");
      return this.#block ? ["parry"] : STAND;
    }
    if (foe.stance === "shoving" && beside) return armed && me.ready ? ["attack"] : walker.away(me, foe);
    if (foe.stance === "aiming") {
      if (beside) return tick < this.#waitUntil ? STAND : ["shove"];
      const cell = this.#refuge?.cell ?? walker.refuge(me, foe);
      if (cell) this.#refuge ??= { cell, until: tick + 57 };
      return undefined;
    }
    if (foe.cue === "none") return undefined;
    if (!walker.threatens(foe, me, foe.reach)) return STAND;
    this.#guard ??= this.#modelOf(foe).blowIsReal("ready") && !this.#dice.chance(FUMBLES);
    if (!this.#guard) return STAND;
    if (!armed) return walker.away(me, foe);
    if (foe.cue === "early" || me.stance === "parrying") return STAND;
    if (me.stance === "ready") this.#guard = false;
    return ["parry"];
  }

  /** Cover, rum, and giving up. */
  #survive({ tick, me, loot }: View, foe: FighterView | undefined): Commands | undefined {
    const walker = this.#walker;
    if (this.#refuge && tick < this.#refuge.until) return walker.toward(me, this.#refuge.cell);
    this.#refuge = undefined;
    if (me.hp <= NERVE * me.maxHp) {
      const { boat } = this.#deck;
      if (this.#lastResort === "yield" && foe) return ["surrender"];
      if (this.#lastResort === "flee" && boat.length > 0)
        return boat.some((cell) => sameCell(cell, me)) ? ["flee"] : walker.toward(me, boat[0]);
    }
    const safe = !foe || distance(me, foe) > 4;
    const rum = safe && me.hp <= me.maxHp / 2 && loot.find((spot) => spot.rum && distance(me, spot) < 9);
    if (!rum) return undefined;
    return sameCell(me, rum) ? ["take"] : walker.toward(me, rum);
  }

  /** If its gun is empty, or its aim was spoiled by a shove, it changes weapon and backs away. */
  #rearm(me: Me, foe: FighterView | undefined): Commands | undefined {
    const avoidsGun = this.#shoved && isGun(me.weapon);
    if (me.loaded && me.stance !== "swapping" && !avoidsGun) return undefined;
    const blade = me.weapons.findIndex(({ name }) => !isGun(name));
    if (avoidsGun && me.loaded && blade < 0) return undefined;
    const slot = blade >= 0 ? blade : me.weapons.findIndex(({ loaded }) => loaded);
    const back = foe ? this.#walker.away(me, foe) : STAND;
    return slot >= 0 && me.stance === "ready" ? [WIELD[slot], ...back] : back;
  }

  /** With several foes in sight, it picks the target before a move. */
  #withTarget({ foes }: View, foe: Foe | undefined, commands: Commands): Commands {
    const strikes = commands[0] === "attack" || commands[0] === "feint" || commands[0] === "shove";
    return foe && strikes && foes.length > 1 ? [{ type: "target", fighter: foe.id }, ...commands] : commands;
  }

  #attack(tick: number, me: Me, foe: Foe): Commands | undefined {
    const walker = this.#walker;
    if (!walker.threatens(me, foe, me.reach)) return undefined;
    if (!me.ready || tick < this.#waitUntil) return STAND;
    if (isGun(me.weapon) || foe.stance === "open") return ["attack"];
    const guarding = foe.stance === "parrying" || foe.stance === "recovering";
    const brink = this.#deck.brink({ x: 2 * foe.x - me.x, y: 2 * foe.y - me.y });
    if ((guarding || (brink && foe.kind && foe.stance === "ready")) && walker.threatens(me, foe, 1))
      return ["shove"];
    if (this.#sureShoves > 0 && walker.threatens(me, foe, 1) && me.stance === "ready") {
      this.#sureShoves--;
      return ["shove"];
    }
    // Against a loaded gun it keeps its hands free, to shove the aim.
    const helpless = foe.stance === "staggered" || foe.stance === "swapping" || !foe.loaded;
    if (!helpless && !this.#dice.chance(isGun(foe.weapon) ? 1 : BOLDNESS)) return STAND;
    // With a block that wins an opening, being parried is no loss.
    if (this.#knacks.counter && foe.stance !== "staggered" && this.#dice.chance(50)) return ["attack"];
    return this.#modelOf(foe).foeWillFlinch(foe.stance === "staggered" ? "staggered" : "ready")
      ? ["feint"]
      : ["attack"];
  }
}
