import { digDungeon, FlowField, joinRegions, neighbor, type Point, type Random } from "keelson";
import { readTiled, toTileMap } from "keelson/maps";
import type { ItemName, KindName } from "./content.ts";
import { ITEMS, Item, KINDS, MONSTERS, TILES, USABLE, walkingCost } from "./content.ts";
import type { Crypt, Floor } from "./crypt.ts";
import vaultText from "./maps/vault.tmx" with { type: "text" };

const LAYOUTS = ["digger", "rogue", "uniform"] as const;
const SIDES = [
  ["n", "s"],
  ["w", "e"],
] as const;

// The vault has floor all round it, so a corridor that it cuts still leads on.
const VAULT = readTiled(vaultText);
const VAULT_MAP = toTileMap(VAULT, "tiles", {
  1: TILES.floor,
  2: TILES.wall,
  3: TILES.marble,
  4: TILES.locked,
});

/** Digs a floor when the hero first comes to it, and fills it. */
export function populate(crypt: Crypt, floor: Floor, dice: Random): void {
  const [{ map, movement }, depth] = [floor, Number(floor.name)];
  const kind = LAYOUTS[(depth - 1) % LAYOUTS.length];
  const { rooms, doors } = digDungeon(map, dice, TILES.floor, TILES.wall, { kind });
  addVault(crypt, floor, dice);
  const isFloor = (cell: Point): boolean => map.at(cell) === TILES.floor;
  // The vault may have taken a doorway's walls.
  const isWalled = (door: Point): boolean =>
    SIDES.some((sides) => sides.every((side) => map.at(neighbor(door, side)) === TILES.wall));
  for (const door of doors) if (isFloor(door) && isWalled(door) && dice.chance(60)) map.set(door, TILES.door);

  // Stairs go in the middle of a room, where they are in nobody's way.
  const [start, ...middles] = dice.shuffle(rooms.map((room) => room.center).filter(isFloor));
  const walk = new FlowField(map, { cost: walkingCost }).flood(start);
  const farthest = middles.reduce((a, b) => (walk.distance(b) > walk.distance(a) ? b : a));
  map.set(farthest, TILES.stairs);
  if (depth === 1) movement.place(crypt.hero, start);
  else map.set(start, TILES.stairsUp);
  const cells = dice.shuffle(rooms.flatMap((room) => room.cells).filter(isFloor));
  const lairs = cells.filter((cell) => walk.distance(cell) > 14);
  for (const lair of lairs.slice(0, Math.min(60, 9 + 3 * depth)))
    movement.place(crypt.addCreature(dice.pick(MONSTERS), depth), lair);
  for (const [index, cell] of cells.slice(-5).entries())
    movement.put(crypt.world.spawn(Item.with({ kind: index === 0 ? "key" : dice.pick(USABLE) })), cell);
}

function addVault(crypt: Crypt, { name: depth, map, movement }: Floor, dice: Random): void {
  const corner = { x: dice.roll(map.width - VAULT.width - 1), y: dice.roll(map.height - VAULT.height - 1) };
  map.stamp(VAULT_MAP, corner);
  joinRegions(map, TILES.floor, { isOpen: (tile) => tile !== TILES.wall });
  for (const { type, name, x, y } of VAULT.objects) {
    const cell = { x: corner.x + x, y: corner.y + y };
    if (!(name in (type === "monster" ? KINDS : ITEMS)))
      throw new Error(`In vault.tmx, "${name}" at ${x},${y} must be an item, or a kind of class monster.`);
    if (type === "monster") movement.place(crypt.addCreature(name as KindName, Number(depth)), cell);
    else movement.put(crypt.world.spawn(Item.with({ kind: name as ItemName })), cell);
  }
}
