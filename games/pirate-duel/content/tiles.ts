import type { Color, Point, Tile } from "keelson";

/** In cells. Both the rules and the map generator use these. */
export const BLAST_RADIUS = 2;
export const LANTERN_RADIUS = 4;

export const PROPS = ["barrel", "keg", "lantern", "east cannon", "west cannon"] as const;
export type PropKind = (typeof PROPS)[number];

/** The cells in front of a cannon that fires east (1) or west (-1), up to the first that `stops` its ball. */
export function cannonLane({ x, y }: Point, way: number, stops: (cell: Point) => boolean): Point[] {
  const cells: Point[] = [];
  for (let cell = { x: x + way, y }; !stops(cell); cell = { x: cell.x + way, y }) cells.push(cell);
  return cells;
}

export interface ShipTile extends Tile {
  /** Two characters, which makes a cell about square. */
  readonly sprite: string;
  readonly ink?: Color;
  readonly ground: "sea" | "hull" | "deck";
  /** In place of the usual colour of its ground. */
  readonly bg?: Color;
  /** What the player is told on pointing at it. */
  readonly about?: string;
  /** A light burns here. By night, those near it are seen from afar. */
  readonly lantern?: boolean;
  /** What the tile means to the duel. */
  readonly role?: "rum" | "spare" | "exit";
  /** The team that comes aboard here. */
  readonly team?: number;
  /** What stands here to be struck. A cannon is named for the way that it fires. */
  readonly prop?: PropKind;
  /** Fire loses heat as it crosses wood, but not tar. It does not spread over anything else. */
  readonly fuel?: "wood" | "tar";
  /** Whoever is shoved this way goes overboard. */
  readonly brink?: boolean;
}

const RAIL = 0xffd787;
const IRON = 0xafafd7;
const STEEL = 0xffffff;
const POWDER = 0xffaf5f;
const FLAME = 0xffd75f;
const CANVAS = 0xffffd7;
const TIMBER = 0xd7af87;
const SAND = 0x766238;
const ROCK = 0x787878;
const DEEP_ROCK = 0x303030;

const planks = (role?: ShipTile["role"]): ShipTile => ({
  sprite: ". ",
  ink: 0x9a7444,
  ground: "deck",
  role,
  fuel: "wood",
});
const hull = (sprite: string): ShipTile => ({ sprite, ink: RAIL, ground: "hull", solid: true });
const afloat = (sprite: string, ink?: Color): ShipTile => ({ sprite, ink, ground: "sea", solid: true });
const cover = (name: string, sprite: string, ink: Color, ground: ShipTile["ground"] = "deck"): ShipTile => ({
  about: `${name}: stops sight and shots`,
  sprite,
  ink,
  ground,
  solid: true,
  opaque: true,
});

const prop = (kind: PropKind, sprite: string, ink: Color, about: string): ShipTile => ({
  about,
  sprite,
  ink,
  ground: "deck",
  solid: true,
  prop: kind,
});
const lowRail = (sprite: string): ShipTile => ({
  ...afloat(sprite, RAIL),
  brink: true,
  about: "A rope for a rail: a shove sends anyone over it",
});

const SHIP: Readonly<Record<string, ShipTile>> = {
  ".": planks(),
  "@": { ...planks(), team: 0 },
  P: { ...planks(), team: 1 },
  "!": planks("rum"),
  "?": planks("spare"),
  "+": { sprite: "++", ink: 0x87875f, ground: "deck" },
  H: { sprite: "vv", ink: RAIL, ground: "deck", about: "The gangway, down to the boat" },
  B: { sprite: "__", ink: RAIL, ground: "hull", role: "exit", about: "The boat: row away from here" },
  "#": cover("A bulkhead", "##", 0xffe7af, "hull"),
  O: { ...cover("A barrel", "()", 0xffe7c7, "hull"), prop: "barrel" },
  K: { ...prop("keg", "XX", POWDER, "A powder keg: light it, and run"), bg: 0x5f1010 },
  L: { ...prop("lantern", "&'", FLAME, "A lantern: smash it, and it starts a fire"), lantern: true },
  E: prop("east cannon", "o=", STEEL, "A loaded cannon: it fires along its row"),
  W: prop("west cannon", "=o", STEEL, "A loaded cannon: it fires along its row"),
  ",": { sprite: ",,", ink: 0xafaf5f, ground: "deck", fuel: "tar", about: "Tarred rope: fire runs along it" },
  x: { sprite: "' ", ink: 0x6c6c6c, ground: "deck" },
  _: lowRail(".."),
  ":": lowRail(" :"),
  M: { ...cover("A mast", "O)", CANVAS), lantern: true },
  "(": cover("A sail", "\\\\", CANVAS),
  ")": cover("A sail", "//", CANVAS),
  c: {
    sprite: "[]",
    ink: IRON,
    ground: "deck",
    solid: true,
    about: "An empty cannon: stops feet, but not shots",
  },
  w: { sprite: "{}", ink: RAIL, ground: "deck", solid: true, about: "The wheel: stops feet, but not shots" },
  "^": afloat("||", IRON),
  "~": { ...afloat("  "), brink: true },
  "-": afloat("--", RAIL),
  "/": afloat(" /", RAIL),
  "=": hull("=="),
  "|": hull("||"),
  "[": hull("+="),
  "1": hull("`-"),
  "2": hull("._"),
  "3": hull("_."),
  "4": hull("-'"),
  ">": { ...hull("=>"), lantern: true },
  "{": hull("\\_"),
  "}": hull("_/"),
};

const sand: ShipTile = { sprite: ". ", ink: 0xafaf87, ground: "deck", bg: SAND };
const rock = (sprite: string, ink: Color, bg: Color): ShipTile => ({
  ...cover("Rock", sprite, ink, "hull"),
  bg,
});

export const LEGEND: Readonly<Record<string, ShipTile>> = {
  ...SHIP,

  // Rigging and fittings.
  m: cover("A mast", "O)", CANVAS),
  f: { ...cover("A sail", "((", 0x87875f, "hull"), bg: 0xffffd7 },
  A: { ...SHIP.H, sprite: "^^" },
  G: { ...hull("[|"), ink: 0x87d7ff },
  I: { sprite: "||", ink: TIMBER, ground: "deck", bg: 0x875f30, about: "A plank: mind the drop" },
  "\\": { ...afloat("\\\\", TIMBER), brink: true },

  // What is left of a wreck.
  F: { ...cover("A fallen mast", "##", 0x5f3a10, "hull"), bg: 0xd7a060 },
  z: { ...afloat("-'", TIMBER), brink: true },
  Z: { ...afloat("_,", TIMBER), brink: true },
  '"': { ...planks(), sprite: '" ', ink: 0x5faf5f },
  R: { ...cover("A reef", "/\\", 0xd7d7d7, "hull"), bg: ROCK },

  // The cave.
  "%": rock("%%", 0xa8a8a8, ROCK),
  "*": rock("  ", ROCK, DEEP_ROCK),
  Y: { ...rock("*/", FLAME, ROCK), about: "A torch on the wall", lantern: true },
  S: { ...cover("A stalagmite", "/\\", 0xeeeeee, "hull"), bg: ROCK },
  $: {
    sprite: "$$",
    ink: 0xffff5f,
    ground: "hull",
    bg: 0xc88a00,
    solid: true,
    about: "A heap of treasure: stops feet, but not shots",
  },
  s: sand,
  a: { ...sand, team: 0 },
  p: { ...sand, team: 1 },
  r: { ...sand, role: "rum" },
  q: { ...sand, role: "spare" },
  o: { ...SHIP.O, bg: 0x875f20 },
  l: { ...SHIP.L, bg: SAND },
  ";": { ...SHIP[","], ink: 0xd7d787, bg: SAND },
};

/** What fire and blows leave of other tiles. Every deck can have these, whatever its legend. */
export const REMAINS = { ashes: LEGEND.x, sand: LEGEND.s, emptyCannon: LEGEND.c };

/** The symbol that means the same on a cave's sand as each of these does on planks. */
export const ON_SAND: Readonly<Record<string, string>> = {
  ".": "s",
  "@": "a",
  P: "p",
  "!": "r",
  "?": "q",
  O: "o",
  L: "l",
  ",": ";",
};
