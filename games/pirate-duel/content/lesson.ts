import type { Pirate } from "./pirate.ts";
import type { PropKind } from "./tiles.ts";
import type { Answer, FencingMove, TargetState } from "./vocabulary.ts";

/** The fields that an event must have. It is an exchange, unless it has a `type`. */
type EventPattern =
  | Partial<{ move: FencingMove; against: TargetState; answer: Answer; landed: boolean }>
  | { readonly type: "swap" | "down" | "overboard" };

export interface Step {
  /** `{attack}` and its like become the key or the button. It must fit one row of 80 with its number. */
  readonly text: string;
  /** What the partner does meanwhile, over and over. To `stay` is to keep to where he began, and to `lie` is to be down. */
  readonly partner: "stay" | "shoot" | "lie" | "wait" | "attack" | "feint" | "shove" | "parry" | "guard";
  /** The event that ends it and whom that is about, or the prop that must be used up. Without it, the pupil must reach the partner. */
  readonly until?: readonly [about: "pupil" | "partner", EventPattern] | PropKind;
}

export interface Lesson {
  readonly steps: readonly Step[];
  /** Shown on the deck after the last step, and then in the closing dialog. */
  readonly farewell: string;
  readonly summary: string;
  readonly pupil: Pirate;
}

const BLADES: readonly Step[] = [
  { text: "You are the @. Walk up to Jack, the J, with {move}.", partner: "stay" },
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

const GUNS: readonly Step[] = [
  {
    text: "Let him aim. When -- turns to ==, step out of his sight.",
    partner: "shoot",
    until: ["partner", { move: "shot", answer: "dodge" }],
  },
  {
    text: "Pistol in hand, step out and {attack}. Hit or miss, he falls.",
    partner: "stay",
    until: ["pupil", { move: "shot", landed: true }],
  },
  {
    text: "A gun cannot parry. {swap} to draw your cutlass.",
    partner: "stay",
    until: ["pupil", { type: "swap" }],
  },
  {
    text: "{feint} to feint him open, then {shove} to shove him down.",
    partner: "parry",
    until: ["partner", { type: "down" }],
  },
  {
    text: "That buys time. {swap} for your pistol, and shoot.",
    partner: "lie",
    until: ["pupil", { move: "shot", landed: true }],
  },
];

const HAZARDS: readonly Step[] = [
  {
    text: "Beside the keg {}, {take} to light it. Then get off the %% marks.",
    partner: "stay",
    until: "keg",
  },
  { text: "A cannon =] fires along its row. Behind it, {take}.", partner: "stay", until: "west cannon" },
  {
    text: 'Put him between you and the "" rope, and {shove} to shove him over.',
    partner: "stay",
    until: ["partner", { type: "overboard" }],
  },
];

const PUPIL: Pirate = {
  name: "Recruit",
  strength: 12,
  dexterity: 12,
  hp: 18,
  level: 1,
  armor: "leather",
  shield: false,
  weapons: ["cutlass"],
};

export const LESSON_PARTS = ["blades", "guns", "hazards"] as const;
export type LessonPart = (typeof LESSON_PARTS)[number];

export const LESSONS: Readonly<Record<LessonPart, Lesson>> = {
  blades: {
    steps: BLADES,
    farewell: "Well fought! Real captains have tells, and learn your habits.",
    summary:
      "A parry beats a blow, a feint beats a parry, and standing firm beats a feint. A shove beats a guard, and loses to a blow.\n\nThe word by a captain is a tell. Jack preens before a blow, and winks before a feint or a parry.",
    pupil: PUPIL,
  },
  guns: {
    steps: GUNS,
    farewell: "Well shot! In a real duel, nobody reloads it for you.",
    summary:
      "Dive late from a gun, or shove it aside. Your own reloads on your belt in 15 seconds of standing.\n\nTo draw it while a foe is down, you need a dexterity of 12 after armour.",
    pupil: { ...PUPIL, dexterity: 14, weapons: ["pistol", "cutlass"] },
  },
  hazards: {
    steps: HAZARDS,
    farewell: "Splash! Captains know all of this too.",
    summary:
      "Danger is always marked first, so step off the marks.\n\nA foe who misses still drives you back, so keep walls and ropes behind your foe, and not behind you.",
    pupil: PUPIL,
  },
};
