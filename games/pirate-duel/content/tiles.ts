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
  readonly role?: "rum" | "spare" | "exit" | "wheel";
  /** The team that comes aboard here. */
  readonly team?: number;
  /** What stands here to be struck. A cannon is named for the way that it fires. */
  readonly prop?: PropKind;
  /** Fire loses heat as it crosses wood, but not tar. It does not spread over anything else. */
  readonly fuel?: "wood" | "tar";
  /** Whoever is shoved this way goes overboard. */
  readonly brink?: boolean;
}

// Scenery is dim, so that fighters and threats stand out. Only what can hurt is brighter.
const TIMBER = 0x9c6428;
const COVER = 0xb09878;
const IRON = 0x8787af;
const STEEL = 0xafd7ff;
const POWDER = 0xff6f5f;
const FLAME = 0xffd75f;
const SAND = 0x4a4028;
const ROCK = 0x4c4c4c;
const DEEP_ROCK = 0x1c1c1c;

const planks = (role?: ShipTile["role"]): ShipTile => ({
  sprite: ". ",
  ink: 0x8a6a40,
  ground: "deck",
  role,
  fuel: "wood",
});
/** Floor that does not burn. */
const floor: ShipTile = { ...planks(), fuel: undefined };
const rail: ShipTile = { sprite: "##", ink: TIMBER, ground: "hull", solid: true };
/** It has no ink, so the sea shows through. */
const afloat: ShipTile = { sprite: "  ", ground: "sea", solid: true };
const water: ShipTile = { ...afloat, brink: true };
const gangway: ShipTile = { ...floor, sprite: "\\\\", ink: COVER, about: "The gangway, down to the boat" };
const rope: ShipTile = {
  ...water,
  sprite: '""',
  ink: COVER,
  about: "A rope for a rail: a shove sends anyone over it",
};

const cover = (name: string, sprite: string): ShipTile => ({
  about: `${name}: stops sight and shots`,
  sprite,
  ink: COVER,
  ground: "deck",
  solid: true,
  opaque: true,
});
const wall = (name: string): ShipTile => ({ ...cover(name, "##"), ink: TIMBER, ground: "hull" });
const low = (name: string, ink = IRON): ShipTile => ({
  about: `${name}: stops feet, but not shots`,
  sprite: "[]",
  ink,
  ground: "deck",
  solid: true,
});
const prop = (kind: PropKind, sprite: string, ink: Color, about: string): ShipTile => ({
  about,
  sprite,
  ink,
  ground: "deck",
  solid: true,
  prop: kind,
});

const SHIP: Readonly<Record<string, ShipTile>> = {
  ".": planks(),
  "@": { ...planks(), team: 0 },
  P: { ...planks(), team: 1 },
  "!": planks("rum"),
  "?": planks("spare"),
  "+": floor,
  H: gangway,
  A: gangway,
  B: { ...gangway, ink: 0xd7d7af, ground: "hull", role: "exit", about: "The boat: row away from here" },
  "#": wall("A bulkhead"),
  O: { ...cover("A barrel", "()"), prop: "barrel" },
  K: prop("keg", "{}", POWDER, "A powder keg: light it, and run"),
  L: { ...prop("lantern", "^]", FLAME, "A lantern: smash it, and it starts a fire"), lantern: true },
  E: prop("east cannon", "[=", STEEL, "A loaded cannon: it fires along its row"),
  W: prop("west cannon", "=]", STEEL, "A loaded cannon: it fires along its row"),
  ",": { sprite: ",,", ink: 0x87875f, ground: "deck", fuel: "tar", about: "Tarred rope: fire runs along it" },
  x: { ...floor, ink: 0x585858 },
  _: rope,
  ":": rope,
  m: cover("A mast", "(("),
  M: { ...cover("A mast", "(("), lantern: true },
  "(": cover("A sail", "(("),
  ")": cover("A sail", "(("),
  f: cover("A sail", "(("),
  c: low("An empty cannon"),
  w: { ...low("The wheel", TIMBER), role: "wheel" },
  I: { ...floor, bg: 0x5f4424, about: "A plank: mind the drop" },
  "~": water,
  ...alike("^-/", afloat),
  ...alike("=|[1234G{}", rail),
  ">": { ...rail, lantern: true },
};

const sand: ShipTile = { ...floor, ink: 0x8a8a64, bg: SAND };
const rock = (name: string): ShipTile => ({ ...wall(name), ink: 0x787878, bg: ROCK });

export const LEGEND: Readonly<Record<string, ShipTile>> = {
  ...SHIP,

  // What is left of a wreck.
  F: wall("A fallen mast"),
  ...alike("zZ\\", water),
  '"': planks(),
  R: rock("A reef"),

  // The cave.
  "%": rock("Rock"),
  "*": { ...rock("Rock"), sprite: "  ", bg: DEEP_ROCK },
  Y: { ...rock("A torch on the wall"), sprite: "#^", ink: FLAME, lantern: true },
  S: rock("A stalagmite"),
  $: { ...low("A heap of treasure", 0xaf8700), bg: SAND },
  s: sand,
  a: { ...sand, team: 0 },
  p: { ...sand, team: 1 },
  r: { ...sand, role: "rum" },
  q: { ...sand, role: "spare" },
  o: { ...SHIP.O, bg: SAND },
  l: { ...SHIP.L, bg: SAND },
  ";": { ...SHIP[","], bg: SAND },
};

function alike(symbols: string, tile: ShipTile): Record<string, ShipTile> {
  return Object.fromEntries([...symbols].map((symbol) => [symbol, tile]));
}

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
