import { digDungeon, FlowField, type Random, type Rules } from "keelson";
import { CarriedBy, ITEM_NAMES, Item, MONSTERS, TILES } from "./content.ts";
import { COMMANDS, type Command, Crypt, type Floor } from "./crypt.ts";
import { addItems } from "./items.ts";
import { MIGRATIONS } from "./migrations.ts";
import { addMonsterMinds } from "./minds.ts";

/** Gives `crypt` its systems. Walking and combat have added their own. */
export function withSystems(crypt: Crypt): Crypt {
  crypt.world.schedule(function obey(): void {
    for (const command of crypt.world.commands) {
      if (command === "attack") {
        const [foe] = crypt.foes();
        if (foe && crypt.reaches(crypt.hero, foe)) crypt.combat.attack(crypt.hero, foe);
      } else if (typeof command === "string") crypt.floor.movement.order(crypt.hero, command);
    }
  });
  addMonsterMinds(crypt);
  addItems(crypt);
  return crypt;
}

/** Digs a floor when the hero first comes to it, and fills it. */
function populate(crypt: Crypt, { name, map, movement }: Floor, dice: Random): void {
  const depth = Number(name);
  digDungeon(map, dice, TILES.floor, TILES.wall);
  const [start, ...rest] = dice.shuffle(map.find((tile) => tile === TILES.floor));
  const walk = new FlowField(map).flood(start);
  const [stairs, ...lairs] = rest.filter((cell) => walk.distance(cell) > 14);
  map.set(stairs, TILES.stairs);
  if (depth === 1) movement.place(crypt.hero, start);
  else map.set(start, TILES.stairsUp);
  for (const lair of lairs.slice(0, Math.min(60, 9 + 3 * depth)))
    movement.place(crypt.addCreature(dice.pick(MONSTERS), depth), lair);
  for (const cell of rest.slice(-5))
    movement.put(crypt.world.spawn(Item.with({ kind: dice.pick(ITEM_NAMES) })), cell);
}

export const RULES: Rules<null, Command, Crypt> = {
  name: "crypt",
  version: 4,
  migrations: MIGRATIONS,
  commands: COMMANDS,
  start(seed) {
    const crypt = withSystems(new Crypt(seed, populate));
    crypt.floors.open("1");
    crypt.lookAround();
    for (const kind of ITEM_NAMES)
      crypt.world.link(crypt.world.spawn(Item.with({ kind })), CarriedBy, crypt.hero);
    return crypt;
  },
};
