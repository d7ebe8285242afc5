import type { Color } from "keelson";
import { SEASONED, TELL } from "./personalities.ts";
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
  /** What the log says of their change at half health, after "Jack is badly hurt, and". */
  readonly hurtText: string;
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
      "All coat and no courage. He winks before he feints or parries. One scratch, and he runs for the rum.",
    hurtText: "hangs back, and will tumble out of trouble",
    armor: "leather",
    shield: false,
    weapons: ["cutlass"],
    personality: {
      ...SEASONED,
      reaction: 25,
      parries: 50,
      blocks: 20,
      counters: 30,
      routine: ["attack", "attack", "attack", "attack", "attack", "feint"],
      tell: { ...TELL, tells: ["preens", "winks"], swapped: 0, lies: 0, suspects: null },
      wit: 15,
      ploy: "rum",
      whenHurt: { boldness: 8, tumbles: true },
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
    level: 3,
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
      "She circles to put your back to the wall. While she fumes she plays it straight, and losing makes her fume.",
    hurtText: "is too cross to guard, or to feint much",
    armor: "leather",
    shield: false,
    weapons: ["axe", "cutlass"],
    personality: {
      ...SEASONED,
      parries: 25,
      blocks: 20,
      counters: 100,
      routine: ["attack", "attack", "feint", "feint"],
      tell: { ...TELL, tells: ["fumes", "grins"], swapped: 0, lies: 0, temper: 100, suspects: null },
      wit: 15,
      ploy: "wall",
      whenHurt: { routine: ["attack", "attack", "attack", "feint"], parries: 0, blocks: 0 },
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
    level: 5,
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
    rumor: "He falls back to cover to shoot. He announces each move, and on some days he lies throughout.",
    hurtText: "tears up the rules. His word may change",
    armor: "chain",
    shield: false,
    weapons: ["pistol", "cutlass", "pistol", "pistol"],
    personality: {
      ...SEASONED,
      routine: ["attack", "attack", "feint", "feint"],
      tell: { ...TELL, tells: ['"Honest!"', '"A trick!"'], lies: 5 },
      ploy: "snipe",
      reaction: 15,
      boldness: 10,
      tumbles: true,
      whenHurt: { routine: ["attack", "feint", "feint"] },
      dives: 45,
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
    level: 5,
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
      "She holds a doorway with her whip, which trips. Learn which of her two noises goes before a feint.",
    hurtText: "wants her rum, and will press harder",
    armor: "chain",
    shield: true,
    weapons: ["whip", "pistol"],
    personality: {
      ...SEASONED,
      counters: 85,
      routine: ["attack", "attack", "attack", "feint", "feint"],
      tell: { ...TELL, tells: ["hums", "tuts"], lies: 8 },
      ploy: "narrows",
      whenHurt: { ploy: "rum", boldness: 40 },
      boldness: 15,
      flees: 15,
      yields: 30,
    },
    taunts: GRACE,
  },
  {
    id: "zheng-yi-sao",
    name: "Zheng Yi Sao",
    nickname: "Zheng",
    level: 6,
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
      "She slips away to lie in ambush. Her face gives her away, but beat her four times running and it may change.",
    hurtText: "is done with waiting, and will press harder",
    armor: "chain",
    shield: false,
    weapons: ["cutlass", "pistol"],
    personality: {
      ...SEASONED,
      reaction: 15,
      sloppiness: 8,
      blocks: 70,
      counters: 80,
      routine: ["attack", "attack", "feint", "feint", "feint"],
      tell: { ...TELL, tells: ["counts", "smiles"], lies: 22, suspects: 4 },
      tumbles: true,
      ploy: "ambush",
      whenHurt: { patience: 0, boldness: 30 },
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
    level: 7,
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
      "Keep four paces from any blunderbuss, and off the kegs that he lures you to. Hurt him, and his tells change.",
    hurtText: "starts a new act, with new tells",
    armor: "leather",
    shield: false,
    weapons: ["blunderbuss", "axe", "pistol", "cutlass"],
    personality: {
      ...SEASONED,
      reaction: 15,
      counters: 80,
      routine: ["attack", "attack", "attack", "feint", "feint", "feint"],
      tell: { ...TELL, tells: ["roars", "cackles"] },
      ploy: "powder",
      whenHurt: { tumbles: true, boldness: 30, tell: { ...TELL, tells: ["bellows", "whispers"] } },
      dives: 40,
      boldness: 10,
      flees: 0,
      yields: 0,
      weights: { ...weights, arson: 68, drink: 0 },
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
