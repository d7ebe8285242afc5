import type { Color } from "keelson";
import { SEASONED } from "./personalities.ts";
import type { Personality } from "./personality.ts";
import type { Kit } from "./pirate.ts";
import { ANNE } from "./taunts/anne-bonny.ts";
import { BART } from "./taunts/black-bart.ts";
import { BLACKBEARD } from "./taunts/blackbeard.ts";
import { JACK } from "./taunts/calico-jack.ts";
import type { Taunts } from "./taunts/facts.ts";
import { GRACE } from "./taunts/grace-omalley.ts";
import { ZHENG } from "./taunts/zheng-yi-sao.ts";

/** A captain rolls 3d6 like anyone, and carries as many of the weapons as that strength allows. */
export interface Captain extends Kit {
  readonly id: string;
  readonly name: string;
  /** For the log and speech. Its initial marks the captain on deck. */
  readonly nickname: string;
  readonly level: number;
  readonly color: Color;
  /** Seven rows of up to 15 cells. */
  readonly portrait: readonly string[];
  /** How they fight, and how to beat it. */
  readonly rumor: string;
  readonly personality: Personality;
  readonly taunts: Taunts;
}

const { weights } = SEASONED;

/** The ladder, easiest first. */
export const CAPTAINS: readonly Captain[] = [
  {
    id: "calico-jack",
    name: "Calico Jack",
    nickname: "Jack",
    level: 1,
    color: 0xffaf5f,
    portrait: [
      "     _____  ,%%",
      "  __/_____\\_%'",
      " (___________)",
      "   ( o   - )",
      "    \\ ~^~ /",
      "   .-'---'-.",
      "  /%x%\\_/%x%\\",
    ],
    rumor:
      "All coat and no courage. His blows are honest: parry and strike back, then catch him before the boat.",
    armor: "leather",
    shield: false,
    weapons: ["cutlass"],
    personality: {
      ...SEASONED,
      reaction: 25,
      parries: 25,
      dodges: 10,
      blocks: 0,
      counters: 30,
      routine: ["attack"],
      wit: 4,
      whim: 25,
      dives: 50,
      boldness: 25,
      nerve: 40,
      flees: 65,
      yields: 20,
      weights: { ...weights, rush: 0 },
    },
    taunts: JACK,
  },
  {
    id: "anne-bonny",
    name: "Anne Bonny",
    nickname: "Anne",
    level: 2,
    color: 0xff5f5f,
    portrait: [
      "    .-----.",
      "   /=======\\>o",
      "  (( >   < ))",
      "  ))   '   ((",
      " ((\\ \\___/ /))",
      "  ))'-._.-'((",
      "   /|\\   /|\\",
    ],
    rumor:
      "Two chops of the axe, then a shove. Parry late, and meet the shove with a blow. She never ducks a shot.",
    armor: "leather",
    shield: false,
    weapons: ["axe", "cutlass"],
    personality: {
      ...SEASONED,
      parries: 25,
      dodges: 0,
      blocks: 10,
      counters: 100,
      routine: ["attack", "attack", "shove"],
      wit: 3,
      dives: 0,
      boldness: 100,
      flees: 0,
      yields: 20,
      weights: { ...weights, drink: 0, keepRange: 0 },
    },
    taunts: ANNE,
  },
  {
    id: "black-bart",
    name: "Black Bart",
    nickname: "Bart",
    level: 3,
    color: 0xff87ff,
    portrait: [
      "  \\\\  ___",
      " __\\\\/   \\___",
      " \\__________/",
      "  @( -   - )@",
      "  @ \\  _  / @",
      "   .-'---'-.",
      " r=|   +   |=r",
    ],
    rumor:
      "Dive late from his pistols, or get close and shove his aim. He fences by the book: blow, feint, blow.",
    armor: "leather",
    shield: false,
    weapons: ["pistol", "cutlass", "pistol", "pistol"],
    personality: {
      ...SEASONED,
      parries: 35,
      dodges: 25,
      routine: ["attack", "feint"],
      dives: 80,
      flees: 25,
      yields: 25,
      weights: { ...weights, reload: 45 },
    },
    taunts: BART,
  },
  {
    id: "grace-omalley",
    name: "Grace O'Malley",
    nickname: "Grace",
    level: 4,
    color: 0x5fd787,
    portrait: [
      "   \\^/\\^/\\^/",
      "   |_______|",
      "  /( o   o )\\",
      "  ||   '   ||",
      "  |\\  ---  /|",
      "   .-'---'-.  _",
      "  /:::(*):::\\(_",
    ],
    rumor:
      "Two cracks of the whip, then a feint. Parry to stagger her and close in, or shove her into a wall.",
    armor: "chain",
    shield: true,
    weapons: ["whip", "pistol"],
    personality: { ...SEASONED, parries: 45, dodges: 15, counters: 85, boldness: 15, flees: 15, yields: 30 },
    taunts: GRACE,
  },
  {
    id: "zheng-yi-sao",
    name: "Zheng Yi Sao",
    nickname: "Zheng",
    level: 4,
    color: 0xffff5f,
    portrait: [
      "   --=(_)=--",
      "    .-'''-.",
      "   /_/   \\_\\",
      "   ( -   - )",
      "   o\\  _  /o",
      "   .-'---'-.",
      "  /  \\_o_/  \\",
    ],
    rumor:
      "Parries nearly everything, even when staggered, so feint at her. Her own first move is a feint too.",
    armor: "leather",
    shield: true,
    weapons: ["cutlass", "pistol"],
    personality: {
      ...SEASONED,
      sloppiness: 8,
      parries: 70,
      dodges: 0,
      blocks: 75,
      counters: 80,
      routine: ["feint", "attack", "attack"],
      boldness: 8,
      patience: 180,
      flees: 0,
      yields: 45,
      weights: { ...weights, wait: 15 },
    },
    taunts: ZHENG,
  },
  {
    id: "blackbeard",
    name: "Blackbeard",
    nickname: "Blackbeard",
    level: 6,
    color: 0xffffff,
    portrait: [
      " *   _____   *",
      " )__/ 8-X \\__(",
      " \\___________/",
      "  *( \\o o/ )*",
      "  (###\\_/###)",
      "   \\##===##/",
      "  r=\\#####/=r",
    ],
    rumor:
      "Keep four paces from his blunderbuss, or shove it. Then he fights in fives: blow, blow, feint, blow, shove.",
    armor: "leather",
    shield: false,
    weapons: ["blunderbuss", "cutlass", "pistol", "axe"],
    personality: {
      ...SEASONED,
      reaction: 15,
      parries: 40,
      dodges: 0,
      blocks: 35,
      counters: 80,
      routine: ["attack", "attack", "feint", "attack", "shove"],
      dives: 70,
      boldness: 45,
      flees: 0,
      yields: 0,
    },
    taunts: BLACKBEARD,
  },
];

export const CAPTAIN_IDS = CAPTAINS.map(({ id }) => id);

/** By id or name, in any letter case. */
export function findCaptain(text: string): Captain | undefined {
  const wanted = text.trim().toLowerCase();
  return CAPTAINS.find(({ id, name }) => id === wanted || name.toLowerCase() === wanted);
}
