import type { Rules } from "keelson";
import { CarriedBy, Item, USABLE } from "./content.ts";
import { COMMANDS, type Command, Crypt } from "./crypt.ts";
import { populate } from "./floors.ts";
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

export const RULES: Rules<null, Command, Crypt> = {
  name: "crypt",
  version: 4,
  migrations: MIGRATIONS,
  commands: COMMANDS,
  start(seed) {
    const crypt = withSystems(new Crypt(seed, populate));
    crypt.floors.open("1");
    crypt.lookAround();
    for (const kind of USABLE)
      crypt.world.link(crypt.world.spawn(Item.with({ kind })), CarriedBy, crypt.hero);
    return crypt;
  },
};
