/**
 * The ways in which a trinket can bend the tactics. None touches a chance to hit, a die, a reload, a
 * weapon change or the carrying limit. Times are in ticks, and shares in per cent.
 */
export interface Knacks {
  /** Off the time of each step. */
  readonly stride?: number;
  /** Of the end of a stagger or an opening, in which the wearer can already walk. */
  readonly nimble?: number;
  /** Off each wind-up that is not already hurried. */
  readonly haste?: number;
  /** Off each aim, besides. */
  readonly aim?: number;
  /** Off the time spent staggered or open. */
  readonly poise?: number;
  /** Feints a fight that show for what they are. */
  readonly warnings?: number;
  /** Lost guesses a fight that leave no opening. */
  readonly reprieves?: number;
  /** Swigs of rum a fight, each taken on being badly hurt. */
  readonly swigs?: number;
  /** Times a fight that a blade which hits the wearer staggers whoever swung it. */
  readonly barbs?: number;
  /** Shoves a fight that leave a foe open, unless they step away. */
  readonly bullying?: number;
  /** More time after one foe's move, before another may begin. */
  readonly breath?: number;
  /** Common sailors give up at this much health. */
  readonly dread?: number;
  /** More gold carried home. */
  readonly plunder?: number;
  /** A hit drives its victim back a cell. */
  readonly knockback?: boolean;
  /** A parry leaves the foe open, and not just staggered. */
  readonly bind?: boolean;
  /** Blocking a riposte leaves the foe open. */
  readonly counter?: boolean;
  /** A feint that fools nobody leaves no opening. */
  readonly flourish?: boolean;
  /** Whoever shoves the wearer is left open instead. */
  readonly rooted?: boolean;
  /** Fire, blasts and cannon do no harm, smoke hides nothing, and the fuses that they light are short. */
  readonly fireproof?: boolean;
  /** Sees through the dark, and no lantern gives them away. */
  readonly owl?: boolean;
}

export interface Trinket {
  /** What it does, in a line of up to 70 cells. */
  readonly virtue: string;
  readonly knacks: Knacks;
  /** Without this it does nothing, so it is not offered. */
  readonly needs?: "blade" | "gun";
}

/** Keyed by the name that screens and saved files use. The first six are the captains' own. */
export const TRINKETS = {
  "calico slippers": {
    virtue: "You walk a third faster, and find your feet sooner when open.",
    knacks: { stride: 25, nimble: 30 },
  },
  "barbed ring": {
    virtue: "Three times a fight, whoever cuts you is staggered.",
    knacks: { barbs: 3 },
  },
  "diamond cross": { virtue: "Your blows and shots come sooner.", knacks: { haste: 12 } },
  "lead pommel": { virtue: "Your hits drive a foe back, and over any rope.", knacks: { knockback: true } },
  "jade dagger": {
    virtue: "Block a riposte, and the foe is left open.",
    knacks: { counter: true },
    needs: "blade",
  },
  "slow match": {
    virtue: "Fire, smoke and powder spare you, and your fuses are short.",
    knacks: { fireproof: true },
  },

  parrot: { virtue: "It calls out the first two feints of each fight.", knacks: { warnings: 2 } },
  "lucky coin": { virtue: "Twice a fight, a wrong guess does not leave you open.", knacks: { reprieves: 2 } },
  "iron gauntlet": {
    virtue: "Your parry leaves a foe open, with no block.",
    knacks: { bind: true },
    needs: "blade",
  },
  "cork vest": { virtue: "You are staggered or open for a third less time.", knacks: { poise: 35 } },
  "ballast stone": { virtue: "Whoever shoves you bounces off, and is left open.", knacks: { rooted: true } },
  "brass knuckles": {
    virtue: "Three shoves a fight leave the foe open, if they reach.",
    knacks: { bullying: 3 },
  },
  "silk sash": {
    virtue: "A feint that fools nobody no longer leaves you open.",
    knacks: { flourish: true },
    needs: "blade",
  },
  "painted mask": {
    virtue: "A crew hangs back, and leaves you longer with each of them.",
    knacks: { breath: 180 },
  },
  "black flag": { virtue: "Common sailors give up once they are half dead.", knacks: { dread: 50 } },
  "cat's eye": { virtue: "By night you see everyone, and no lantern shows you.", knacks: { owl: true } },
  "hip flask": { virtue: "Once a fight, when badly hurt, you take a swig of rum.", knacks: { swigs: 1 } },
  "powder horn": { virtue: "You aim too quickly for a dive or a shove.", knacks: { aim: 36 }, needs: "gun" },
  "false scales": { virtue: "You carry home half as much gold again.", knacks: { plunder: 50 } },
} as const satisfies Record<string, Trinket>;

export type TrinketName = keyof typeof TRINKETS;

export const TRINKET_NAMES = Object.keys(TRINKETS) as TrinketName[];

/** At once. The rest wait in the sea chest, so that no two pirates fight alike. */
export const MOST_WORN = 4;

/** No two trinkets share a knack, so none is wasted beside another. */
export function knacksOf(trinkets: readonly TrinketName[]): Knacks {
  return Object.assign({}, ...trinkets.map((name) => TRINKETS[name].knacks));
}
