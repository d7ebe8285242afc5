import type { Color, Tile } from "keelson";

export interface ShipTile extends Tile {
  /** Two characters, which makes a cell about square. */
  readonly sprite: string;
  readonly ink?: Color;
  readonly ground: "sea" | "hull" | "deck";
  /** What the player is told on pointing at it. */
  readonly about?: string;
  /** A lantern hangs here. It lights the picture, and changes nothing that a fighter sees. */
  readonly lantern?: boolean;
  /** What the tile means to the duel. */
  readonly role?: "rum" | "spare" | "exit";
  /** The team that comes aboard here. */
  readonly team?: number;
}

const RAIL = 0xffd787;
const IRON = 0xafafd7;
const CANVAS = 0xffffd7;

const planks = (role?: ShipTile["role"]): ShipTile => ({ sprite: ". ", ink: 0x9a7444, ground: "deck", role });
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

export const LEGEND: Readonly<Record<string, ShipTile>> = {
  ".": planks(),
  "@": { ...planks(), team: 0 },
  P: { ...planks(), team: 1 },
  "!": planks("rum"),
  "?": planks("spare"),
  "+": { sprite: "++", ink: 0x87875f, ground: "deck" },
  H: { sprite: "vv", ink: RAIL, ground: "deck", about: "The gangway, down to the boat" },
  B: { sprite: "__", ink: RAIL, ground: "hull", role: "exit", about: "The boat: row away from here" },
  "#": cover("A bulkhead", "##", 0xffe7af, "hull"),
  O: cover("A barrel", "()", 0xffe7c7, "hull"),
  M: { ...cover("A mast", "O)", CANVAS), lantern: true },
  "(": cover("A sail", "\\\\", CANVAS),
  ")": cover("A sail", "//", CANVAS),
  c: { sprite: "[]", ink: IRON, ground: "deck", solid: true, about: "A cannon: stops feet, but not shots" },
  w: { sprite: "{}", ink: RAIL, ground: "deck", solid: true, about: "The wheel: stops feet, but not shots" },
  "^": afloat("||", IRON),
  "~": afloat("  "),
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

/** The bulkhead's one door is the choke point, and the masts hide the fighters from each other at first. */
export const SHIP = `
  ~~~~~~~~~~~~~^~~~~~^~~~~~^~~~~~~~~~~~~~~
  ~~[=======================12~~~~~~~~~~~~
  ~~|.......#..c..?..c.....c..12~~~~~~~~~~
  ~~|.!..O..#...........OO......12~~~~~~~~
  ~~|.......#..O..............O...12~~~~~~
  ~~|....(..#......(........(.......12~~~~
  ~~|wP..M.........M..++....M......@..>--~
  ~~|....)..#......)........).......34~~~~
  ~~|.......#..........O..........34~~~~~~
  ~~|OO.....#..OO......O......!.34~~~~~~~~
  ~~|.......#..c.....c.....c..34~~~~~~~~~~
  ~~[============HH=========34~~~~~~~~~~~~
  ~~~~~~~~~~~~~^{BB}~^~~~~~^~~~~~~~~~~~~~~
  ~~~~~~~~~~~~~~~//~~~~~~~~~~~~~~~~~~~~~~~
`;
