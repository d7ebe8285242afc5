// A fencing bot's own guns, and its cover from the foe's.

import { distance, type Point, swapRounds } from "keelson";
import { WIELD } from "../../rules/commands.ts";
import { sameCell } from "../../rules/deck.ts";
import type { Foe, Me } from "../bot.ts";
import { type Commands, isGun, STAND, type Walker } from "../walking.ts";

/** From first seeing an aim until the shot is past. */
const AIM_TICKS = 57;
const STEP_TICKS = 16;
/** A foe who is this close can shove an aim aside. */
const RUSH_RANGE = 3;
/** The blades, from the one that a tactical bot likes best. */
const BLADES = ["axe", "whip", "cutlass"];

const loadedGun = ({ weapons }: Me): number => weapons.findIndex(({ name, loaded }) => loaded && isGun(name));

export class Guns {
  readonly #walker: Walker;
  readonly #tactical: boolean;
  /** Its aim has been spoiled, so it shoots only at an opening from now on. */
  spoiled = false;
  #dive: { readonly cell: Point; readonly from: number; readonly until: number } | undefined;

  constructor(walker: Walker, tactical: boolean) {
    this.#walker = walker;
    this.#tactical = tactical;
  }

  /** Whether it could draw and fire a gun while a foe is down. */
  canDraw(me: Me): boolean {
    return this.#quick(me) && !isGun(me.weapon) && loadedGun(me) >= 0;
  }

  /** A tactical bot lets a foe who could shoot back fire first, since nobody can dive while aiming. */
  holdsFire(me: Me, foe: Foe): boolean {
    const armed = isGun(foe.weapon) && foe.loaded && foe.stance !== "open";
    return this.#tactical && armed && distance(me, foe) <= foe.reach + RUSH_RANGE;
  }

  /** Whether to stand and let a gun on its belt reload, rather than walk up to the foe. */
  waitsToReload(me: Me, foe: Foe | undefined): boolean {
    const pressing = foe && (foe.reach > me.reach || foe.stance === "open" || foe.stance === "staggered");
    return this.#quick(me) && !pressing && loadedGun(me) < 0 && me.weapons.some(({ loaded }) => !loaded);
  }

  /** It is tactical, and can change weapon while a foe is down. */
  #quick(me: Me): boolean {
    return this.#tactical && swapRounds(me.dexterity) < 2;
  }

  /** Dives out of an aim. A tactical bot waits until the last moment, so that the shot is wasted. */
  takeCover(tick: number, me: Me, foe: Foe | undefined): Commands | undefined {
    if (this.#dive && tick >= this.#dive.until) this.#dive = undefined;
    const cell = !this.#dive && foe?.atMe && foe.stance === "aiming" && this.#walker.refuge(me, foe);
    if (cell) {
      const spare = this.#tactical ? AIM_TICKS - 12 - STEP_TICKS * distance(me, cell) : 0;
      this.#dive = { cell, from: tick + spare, until: tick + AIM_TICKS };
    }
    if (!this.#dive) return undefined;
    return tick < this.#dive.from || sameCell(me, this.#dive.cell)
      ? STAND
      : this.#walker.toward(me, this.#dive.cell);
  }

  /** Changes weapon when another is better, and keeps away from the foe until it has one that it can use. */
  rearm(me: Me, foe: Foe | undefined): Commands | undefined {
    const slot = me.stance === "swapping" ? -1 : this.#wantedSlot(me, foe);
    const changes = slot >= 0 && (me.weapons[slot].name !== me.weapon || !me.loaded);
    if (!changes && me.loaded && me.stance !== "swapping") return undefined;
    const step = foe ? this.#keepDistance(me, foe) : STAND;
    return changes ? [WIELD[slot], ...step] : step;
  }

  /** A foe whom its shot has knocked down is worth walking up to, for a blow. */
  #keepDistance(me: Me, foe: Foe): Commands {
    if (this.#tactical && foe.down)
      return distance(me, foe) > 1 && !me.loaded ? this.#walker.toward(me, foe) : STAND;
    return distance(me, foe) < 7 ? this.#walker.away(me, foe) : STAND;
  }

  #wantedSlot(me: Me, foe: Foe | undefined): number {
    const names = me.weapons.map(({ name }) => name);
    const blade = names.findIndex((name) => !isGun(name));
    if (foe?.down && this.canDraw(me)) return loadedGun(me);
    if (!isGun(me.weapon))
      return this.#tactical && !foe && me.hp === me.maxHp
        ? names.indexOf(BLADES.find((name) => names.includes(name)) ?? "")
        : -1;
    if (!me.loaded) return blade >= 0 ? blade : loadedGun(me);
    if (!foe || foe.stance === "open") return -1;
    const rushed = this.#tactical && distance(me, foe) < Math.min(RUSH_RANGE, me.reach) && !isGun(foe.weapon);
    return this.spoiled || rushed ? blade : -1;
  }
}
