import { digDungeon, type Rules } from "keelson";
import { ITEM_NAMES, MONSTERS, TILES } from "./content.ts";
import { COMMANDS, type Command, Crypt } from "./crypt.ts";
import { addItems } from "./items.ts";
import { addMonsterMinds } from "./minds.ts";

/** Gives `crypt` its systems. Movement and combat have added their own. */
export function withSystems(crypt: Crypt): Crypt {
  const { world, map, movement, combat, hero } = crypt;

  function obey(): void {
    for (const command of world.commands) {
      if (command === "attack") {
        const [foe] = crypt.foes();
        if (foe && crypt.reaches(hero, foe)) combat.attack(hero, foe);
      } else if (typeof command === "string") movement.order(hero, command);
    }
  }

  function takeStairs(): void {
    if (map.at(crypt.here) === TILES.stairs && !world.over) descend(crypt);
  }

  world.schedule(obey);
  addMonsterMinds(crypt);
  addItems(crypt);
  world.schedule("resolve", takeStairs);
  return crypt;
}

function descend(crypt: Crypt): void {
  const { world, map, level, movement, scent, hero } = crypt;
  const dice = world.random("levels");
  for (const entity of world.entities()) if (entity !== hero && movement.has(entity)) world.despawn(entity);
  movement.clear();
  level.depth++;
  level.explored.fill(0);
  digDungeon(map, dice, TILES.floor, TILES.wall);

  const [start, ...rest] = dice.shuffle(map.find((tile) => tile === TILES.floor));
  movement.place(hero, start);
  crypt.lookAround();
  const [stairs, ...lairs] = rest.filter((cell) => scent.distance(cell) > 14);
  map.set(stairs, TILES.stairs);
  for (const lair of lairs.slice(0, Math.min(60, 9 + 3 * level.depth)))
    movement.place(crypt.addCreature(dice.pick(MONSTERS)), lair);
  for (const cell of rest.slice(-5)) crypt.addItem(dice.pick(ITEM_NAMES), cell);
  world.emit({ type: "descended" });
}

export const RULES: Rules<null, Command, Crypt> = {
  name: "crypt",
  version: 3,
  commands: COMMANDS,
  start(seed) {
    const crypt = withSystems(new Crypt(seed));
    descend(crypt);
    for (const item of ITEM_NAMES) crypt.addItem(item);
    return crypt;
  },
};
