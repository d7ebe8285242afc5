/**
 * The ways in which a trinket can bend the tactics. None touches a chance to hit, a die, a reload, a
 * weapon change or the carrying limit. Times are in ticks, and shares in per cent.
 */
export interface Knacks {
  /** Off the time of each step. */
  readonly stride?: number;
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
  /** More repeats that it takes for a foe to notice a habit. */
  readonly disguise?: number;
  /** Common sailors give up at this much health. */
  readonly dread?: number;
  /** More gold carried home. */
  readonly plunder?: number;
  /** A hit spoils the wind-up or aim of whoever takes it. */
  readonly barbs?: boolean;
  /** A hit drives its victim back a cell. */
  readonly knockback?: boolean;
  /** A parry leaves the foe open, and not just staggered. */
  readonly bind?: boolean;
  /** Blocking a riposte staggers the foe in turn. */
  readonly counter?: boolean;
  /** A feint that fools nobody leaves no opening. */
  readonly flourish?: boolean;
  /** Any shove that lands leaves its victim open. */
  readonly bully?: boolean;
  /** Whoever shoves the wearer is left open instead. */
  readonly rooted?: boolean;
  /** Fire, blasts and cannon do no harm, and smoke hides nothing. */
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
  "calico slippers": { virtue: "You walk a third faster.", knacks: { stride: 25 } },
  "barbed ring": { virtue: "Your hits spoil whatever the foe had begun.", knacks: { barbs: true } },
  "diamond cross": { virtue: "Your blows and shots come sooner.", knacks: { haste: 12 } },
  "lead pommel": { virtue: "Your hits drive a foe back, and over any rope.", knacks: { knockback: true } },
  "jade dagger": {
    virtue: "Block a riposte, and the foe staggers in turn.",
    knacks: { counter: true },
    needs: "blade",
  },
  "slow match": {
    virtue: "Fire and powder cannot hurt you, nor smoke blind you.",
    knacks: { fireproof: true },
  },

  parrot: { virtue: "It calls out the first two feints of each fight.", knacks: { warnings: 2 } },
  "lucky coin": { virtue: "Twice a fight, a wrong guess does not leave you open.", knacks: { reprieves: 2 } },
  "iron gauntlet": {
    virtue: "Your parry leaves a foe open, with no block.",
    knacks: { bind: true },
    needs: "blade",
  },
  "cork vest": { virtue: "You are staggered or open for half as long.", knacks: { poise: 50 } },
  "ballast stone": { virtue: "Whoever shoves you bounces off, and is left open.", knacks: { rooted: true } },
  "brass knuckles": { virtue: "Any shove of yours that lands leaves the foe open.", knacks: { bully: true } },
  "silk sash": {
    virtue: "A feint that fools nobody no longer leaves you open.",
    knacks: { flourish: true },
    needs: "blade",
  },
  "painted mask": { virtue: "Foes are slow to notice your habits.", knacks: { disguise: 3 } },
  "black flag": { virtue: "Common sailors give up once they are half dead.", knacks: { dread: 50 } },
  "cat's eye": { virtue: "By night you see everyone, and no lantern shows you.", knacks: { owl: true } },
  "hip flask": { virtue: "Once a fight, when badly hurt, you take a swig of rum.", knacks: { swigs: 1 } },
  "powder horn": { virtue: "You aim too quickly for a dive or a shove.", knacks: { aim: 36 }, needs: "gun" },
  "false scales": { virtue: "You carry home half as much gold again.", knacks: { plunder: 50 } },
} as const satisfies Record<string, Trinket>;

export type TrinketName = keyof typeof TRINKETS;

export const TRINKET_NAMES = Object.keys(TRINKETS) as TrinketName[];

/** No two trinkets share a knack, so none is wasted beside another. */
export function knacksOf(trinkets: readonly TrinketName[]): Knacks {
  return Object.assign({}, ...trinkets.map((name) => TRINKETS[name].knacks));
}
