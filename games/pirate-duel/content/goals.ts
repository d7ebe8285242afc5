import type { Ship } from "./legs.ts";

/** A way to win a fight with a crew, other than beating them all. It begins with work at one place on deck. */
export interface Goal {
  /** For the chart. */
  readonly summary: string;
  /** What the screen says during the work, in up to 24 cells. */
  readonly task: string;
  readonly site: "far" | "wheel" | "boat";
  /** The work goes on while the pirate is within this many cells of the site. */
  readonly reach: number;
  readonly seconds: number;
  /** The work goes on while the pirate fights, too. */
  readonly oneHanded?: boolean;
  /** What the screen says once the work is done, if the pirate must then row away. */
  readonly escape?: string;
  /** After this many seconds the fight is lost, as by an escape, and the ending says `told`. */
  readonly deadline?: { readonly seconds: number; readonly told: string };
  /** For the ending, if it was met. */
  readonly told: string;
  /** The places that can have it. */
  readonly places: readonly (Ship | "cave")[];
}

const ENTRIES = {
  chest: {
    summary: "Unchain the chest, drag it to the boat and row away.",
    task: "Unchain the chest",
    site: "far",
    reach: 1,
    seconds: 6,
    escape: "Row off with the chest",
    told: "You row off with the chest, and they are left with the chain.",
    places: ["sloop", "galleon", "lashed", "wreck", "cave"],
  },
  prisoner: {
    summary: "Cut the prisoner loose, and keep their blows off him.",
    task: "Cut the prisoner loose",
    site: "far",
    reach: 1,
    seconds: 12,
    told: "The prisoner is loose, and knows where they all live. The crew gives up.",
    places: ["galleon", "lashed", "wreck", "cave"],
  },
  wheel: {
    summary: "Hold the wheel until she runs aground.",
    task: "Hold the wheel",
    site: "wheel",
    reach: 2,
    seconds: 18,
    oneHanded: true,
    told: "She runs aground under full sail, and the crew gives up.",
    places: ["sloop", "galleon", "lashed"],
  },
  burning: {
    summary: "She is on fire, and sinking. Cut the boat free and row away.",
    task: "Cut the boat free",
    site: "boat",
    reach: 2,
    seconds: 10,
    escape: "Row clear of the fire",
    deadline: { seconds: 45, told: "She sinks under you, prize and all, and you swim for it." },
    told: "You row clear with your pockets full, and your eyebrows gone.",
    places: ["sloop", "galleon", "lashed"],
  },
} satisfies Record<string, Goal>;

export type GoalName = keyof typeof ENTRIES;

export const GOALS: Readonly<Record<GoalName, Goal>> = ENTRIES;

export const GOAL_NAMES = Object.keys(GOALS) as GoalName[];
