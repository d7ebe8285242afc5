// Bots with one fixed answer to each cue. They are how we know that no single trick wins.

import { distance, type Point } from "keelson";
import { WIELD } from "../rules/commands.ts";
import type { Bot, FighterView, Me } from "./bot.ts";
import { type Commands, focus, isGun, STAND, Walker } from "./walking.ts";

/** `back` is a step away, `duck` a dash to where the foe's weapon cannot touch, and `close` a step in. */
export const REPLIES = ["none", "attack", "parry", "feint", "shove", "back", "duck", "close"] as const;
export type Reply = (typeof REPLIES)[number];

/** What the foe is seen to be doing, or of the bot itself: `reeling` is its stagger, and `resting` its wait for the next round. */
export const SIGNS = [
  "idle",
  "early",
  "now",
  "shoving",
  "aiming",
  "guarding",
  "staggered",
  "open",
  "reeling",
  "resting",
] as const;
type Sign = (typeof SIGNS)[number];

export interface Trick {
  /** Where it fights: wherever it stands, at a post, wherever the foe is, or as far off as its weapon allows. */
  readonly footwork: "stand" | Point | "chase" | "kite";
  /** A sign that is left out gets no reply. */
  readonly replies: Readonly<Partial<Record<Sign, Reply>>>;
  /** Ticks from first seeing a gun aimed to the reply, since a late dive wastes the shot. */
  readonly nerve?: number;
  /** It keeps an empty gun in hand to reload it. */
  readonly reloads?: boolean;
}

const ACTIONS = { attack: ["attack"], parry: ["parry"], feint: ["feint"], shove: ["shove"] } as const;

export function oneTrick({ footwork, replies, nerve = 0, reloads = false }: Trick): Bot {
  return (fight) => {
    const walker = new Walker(fight);
    let aimedAt = -Infinity;
    let aiming = false;
    let hideUntil = 0;

    function walk(me: Me, foe: FighterView | undefined): Commands {
      if (footwork === "stand") return STAND;
      if (typeof footwork === "object") return walker.toward(me, footwork);
      const near = foe !== undefined && walker.threatens(me, foe, me.reach);
      if (footwork === "kite" && foe && !me.ready)
        return distance(me, foe) < 7 ? walker.away(me, foe) : STAND;
      return near ? STAND : walker.hunt(me, foe);
    }

    function carryOut(reply: Reply, sign: Sign, me: Me, foe: FighterView): Commands | undefined {
      if (reply === "none") return undefined;
      if (reply === "back") return walker.away(me, foe);
      if (reply === "close") return walker.toward(me, foe);
      if (reply === "duck") return walker.toward(me, walker.refuge(me, foe) ?? me);
      if (reply === "parry") return walker.threatens(foe, me, foe.reach) ? ACTIONS.parry : undefined;
      const possible = reply === "shove" ? me.stance === "ready" : me.ready;
      if (walker.threatens(me, foe, reply === "shove" ? 1 : me.reach))
        return possible ? ACTIONS[reply] : undefined;
      return sign === "open" || sign === "staggered" ? walker.toward(me, foe) : undefined;
    }

    return ({ tick, me, foes }) => {
      const foe = focus(me, foes);
      if (!me.loaded && !reloads && me.stance === "ready") {
        const slot = me.weapons.findIndex(({ loaded }) => loaded);
        if (slot >= 0) return [WIELD[slot]];
      }
      if (foe?.stance === "aiming" && !aiming) aimedAt = tick;
      aiming = foe?.stance === "aiming";
      if (me.stance !== "ready" && me.stance !== "swapping" && me.stance !== "staggered") return STAND;
      if (!foe) return tick < hideUntil ? STAND : walk(me, foe);
      const sign = signOf(me, foe);
      const reply = sign === "aiming" && tick < aimedAt + nerve ? "none" : (replies[sign] ?? "none");
      if (reply === "duck") hideUntil = tick + 54;
      // A gun cannot feint, so it fires.
      return (
        carryOut(reply === "feint" && isGun(me.weapon) ? "attack" : reply, sign, me, foe) ?? walk(me, foe)
      );
    };
  };
}

function signOf(me: Me, { cue, stance }: FighterView): Sign {
  if (me.stance === "staggered") return "reeling";
  if (cue !== "none") return cue;
  if (stance === "parrying" || stance === "recovering") return "guarding";
  if (stance === "shoving" || stance === "aiming" || stance === "staggered" || stance === "open")
    return stance;
  return me.ready ? "idle" : "resting";
}
