import type { Kit } from "./pirate.ts";

/** The cells that a sailor's attack marks. `rules/crew/shapes.ts` works them out. */
export type Shape = "cell" | "arc" | "flanks" | "lane" | "cone";

/** A kind of common sailor. Each rolls 3d6 like anyone. Its initial marks it on deck. */
export interface SailorType extends Kit {
  readonly name: string;
  /** How they fight, in a line of up to 66 cells. */
  readonly trick: string;
  readonly shape: Shape;
  /** The kind that bots are shown, for a sailor who is one of those with other arms. */
  readonly like?: "deckhand" | "sniper" | "monkey";
  /** How many cells their blow throws its victim back, hit or miss. */
  readonly throws?: number;
  /** Their blow sets the marked cells alight. */
  readonly burns?: boolean;
  /** They parry whenever they are free to. */
  readonly guards?: boolean;
  /** They light any keg or cannon that would catch their foe. */
  readonly lightsFuses?: boolean;
}

const RAGS = { armor: "none", shield: false, weapons: ["cutlass"], shape: "cell" } as const;

const TYPES = {
  deckhand: { ...RAGS, name: "Deckhand", trick: "Swings at the cell where you stand." },
  hewer: {
    ...RAGS,
    name: "Hewer",
    trick: "Sweeps an axe across three cells.",
    weapons: ["axe"],
    shape: "arc",
    like: "deckhand",
  },
  wrestler: {
    ...RAGS,
    name: "Wrestler",
    trick: "Throws whoever he catches three paces, and over any rope.",
    throws: 3,
  },
  flogger: {
    ...RAGS,
    name: "Flogger",
    trick: "Cracks a whip down a line of three, at the first one in it.",
    weapons: ["whip"],
    shape: "lane",
    like: "deckhand",
  },
  sniper: {
    ...RAGS,
    name: "Sniper",
    trick: "Shoots down a long line, at the first one or thing in it.",
    weapons: ["pistol"],
    shape: "lane",
  },
  cheat: {
    ...RAGS,
    name: "Cheat",
    trick: "Swings beside you, where you would have stepped.",
    shape: "flanks",
  },
  turtle: {
    ...RAGS,
    name: "Turtle",
    trick: "Parries any blow, unless you begin it during his own.",
    shield: true,
    guards: true,
  },
  monkey: {
    ...RAGS,
    name: "Monkey",
    trick: "Lights the keg or cannon near you, whoever else is there.",
    lightsFuses: true,
  },
  lamplighter: {
    ...RAGS,
    name: "Lamplighter",
    trick: "Sweeps three cells, and leaves them burning.",
    shape: "arc",
    burns: true,
    like: "monkey",
  },
  roarer: {
    ...RAGS,
    name: "Roarer",
    trick: "Empties a blunderbuss into a wedge. Put a friend of his in it.",
    weapons: ["blunderbuss"],
    shape: "cone",
    like: "sniper",
  },
} satisfies Record<string, SailorType>;

export type SailorKind = keyof typeof TYPES;

export const SAILORS: Readonly<Record<SailorKind, SailorType>> = TYPES;

export const SAILOR_KINDS = Object.keys(SAILORS) as SailorKind[];
