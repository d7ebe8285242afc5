import type { Pirate } from "./pirate.ts";
import type { Answer, FencingMove, TargetState } from "./vocabulary.ts";

export interface Step {
  /** `{attack}` and its like become the key or the button. It must fit one row of 80 with its number. */
  readonly text: string;
  /** What the partner does meanwhile, over and over. */
  readonly partner: "wait" | "attack" | "feint" | "shove" | "parry" | "guard";
  /** The exchange that ends it, and whether the pupil begins that. Without one, it ends on reaching the partner. */
  readonly until?: readonly [
    by: "pupil" | "partner",
    Partial<{ move: FencingMove; against: TargetState; answer: Answer; landed: boolean }>,
  ];
}

export const STEPS: readonly Step[] = [
  { text: "You are the @. Walk up to Jack, the J, with {move}.", partner: "wait" },
  { text: "{attack} to swing at him.", partner: "wait", until: ["pupil", { move: "blow", landed: true }] },
  {
    text: "His turn. {parry} to parry when :: turns to xx.",
    partner: "attack",
    until: ["partner", { move: "blow", answer: "parry", landed: false }],
  },
  {
    text: "A parry staggers him. Parry, then {attack} to strike back.",
    partner: "attack",
    until: ["pupil", { move: "blow", against: "staggered" }],
  },
  {
    text: "Swing, and he will parry. Then {parry} at once to block his reply.",
    partner: "parry",
    until: ["partner", { move: "blow", against: "staggered", answer: "parry", landed: false }],
  },
  {
    text: "He parries everything. {feint} to feint, then strike while he is open.",
    partner: "parry",
    until: ["pupil", { move: "blow", against: "open" }],
  },
  {
    text: "Now he only feints. Do not parry or step: stand firm, then strike.",
    partner: "feint",
    until: ["pupil", { move: "blow", against: "open" }],
  },
  {
    text: "He hides behind his guard. {shove} to shove through it.",
    partner: "guard",
    until: ["pupil", { move: "shove", answer: "parry" }],
  },
  {
    text: "A shove loses to a blow. When you see SHOVE, {attack}.",
    partner: "shove",
    until: ["partner", { move: "shove", answer: "strike" }],
  },
];

export const FAREWELL = "Well fought! Real captains notice what you repeat, so mix your moves.";

export const PUPIL: Pirate = {
  name: "Recruit",
  strength: 12,
  dexterity: 12,
  hp: 18,
  level: 1,
  armor: "leather",
  shield: false,
  weapons: ["cutlass"],
};
