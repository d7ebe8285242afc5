// The game's content. A new monster or item is one more entry here.

import { type BaseFighter, component, oneOf, type RuleSet, relation, type Weapon } from "keelson";

export const TILES = {
  floor: { name: "flagstones", glyph: ".", color: 0xd7af87, solid: false, opaque: false },
  wall: { name: "a wall", glyph: "#", color: 0xd7af87, solid: true, opaque: true },
  stairs: { name: "stairs down", glyph: ">", color: 0x5fffff, solid: false, opaque: false },
  stairsUp: { name: "stairs up", glyph: "<", color: 0x5fffff, solid: false, opaque: false },
  marble: { name: "marble", glyph: ",", color: 0xafd7ff, solid: false, opaque: false },
  door: { name: "a door", glyph: "+", color: 0xffaf5f, solid: true, opaque: true },
  doorway: { name: "an open door", glyph: "'", color: 0xffaf5f, solid: false, opaque: false },
  locked: { name: "a locked door", glyph: "=", color: 0xffd700, solid: true, opaque: true },
};
export type Tile = typeof TILES.floor;

/** How many steps it is worth to a monster to enter a tile. */
export const walkingCost = (tile: Tile): number => (tile === TILES.door ? 3 : tile.solid ? Infinity : 1);

export type WeaponKind = "melee" | "bow";

export const WEAPONS = {
  mace: { name: "mace", kind: "melee", die: 6, reach: 1, windUp: 6 },
  claw: { name: "claw", kind: "melee", die: 4, reach: 1, windUp: 30 },
  bow: { name: "arrow", kind: "bow", die: 5, reach: 7, windUp: 50, reloadRounds: 1 },
} satisfies Record<string, Weapon<WeaponKind>>;

// How much a mind likes each of the tactics in minds.ts.
const MELEE = { strike: 0.8, flee: 1, chase: 0.5 };
const RANGED = { strike: 0.8, retreat: 1, flee: 1, chase: 0.5 };
const GHOST = { strike: 1, haunt: 0.5 };

/** `hide` comes off the damage of each hit, and `pace` is ticks to a step. */
export const KINDS = {
  hero: { glyph: "@", color: 0xffffff, hp: 30, hide: 1, pace: 7, weapon: WEAPONS.mace, mind: {} },
  ghoul: { glyph: "g", color: 0x87d787, hp: 3, hide: 0, pace: 16, weapon: WEAPONS.claw, mind: MELEE },
  archer: { glyph: "a", color: 0xffffaf, hp: 2, hide: 0, pace: 22, weapon: WEAPONS.bow, mind: RANGED },
  wraith: { glyph: "w", color: 0xafafff, hp: 5, hide: 1, pace: 24, weapon: WEAPONS.claw, mind: GHOST },
};
export type KindName = keyof typeof KINDS;

/** Each floor's monsters are drawn from this list. */
export const MONSTERS: readonly KindName[] = ["ghoul", "ghoul", "ghoul", "archer"];

/** One with a `range` is thrown. It `burns` the cells around where it lands for so many ticks. */
export const ITEMS = {
  potion: { glyph: "!", color: 0xff87d7, range: 0, heals: 15, burns: 0 },
  flask: { glyph: "*", color: 0xffaf00, range: 7, heals: 0, burns: 240 },
  key: { glyph: "(", color: 0xffd700, range: 0, heals: 0, burns: 0 },
};
export type ItemName = keyof typeof ITEMS;
export const ITEM_NAMES = Object.keys(ITEMS) as ItemName[];
/** These are used by the action of the same name. A key is used by walking into its door. */
export const USABLE: readonly ItemName[] = ["potion", "flask"];

export const Creature = component("creature", { kind: oneOf(KINDS) });
export const Item = component("item", { kind: oneOf(ITEMS) });
export const CarriedBy = relation("carried by", { cascade: true });

export type CreatureStats = BaseFighter<WeaponKind> & { readonly hide: number };

/** The crypt's own combat rules, with one stat. */
export const COMBAT_RULES: RuleSet<CreatureStats> = {
  stats: { hide: Uint8Array },
  chance: (_attacker, _target, weapon) => (weapon.kind === "bow" ? 70 : 85),
  damage: (_attacker, target, weapon, roll, { stats }) => Math.max(1, roll(weapon.die) - stats.hide[target]),
  roundTicks: (_attacker, weapon) => weapon.windUp + 30,
  unarmed: WEAPONS.claw,
};
