import type { Migrations } from "keelson";

/** Each step brings a run that was saved by an earlier version of the rules up to its own. */
export const MIGRATIONS: Migrations = {
  3(save) {
    for (const [who, { ac }] of save.withComponent("keelson.armorClass"))
      save.add(who, "keelson.stats", { hide: ac });
    save.dropField("keelson.armorClass", "ac");
  },
  4(save) {
    save.mapToLevel(String(save.states.level.depth), { explored: save.states.level.explored });
    delete save.states.level;
    save.names.hero = 1;
    for (const [item, { carrier }] of save.withComponent("item"))
      if (carrier) save.add(item, "carried by", { target: carrier });
    save.dropField("item", "carrier");
    for (const [, fire] of save.withComponent("fire")) fire.until = Number(fire.until) - save.tick;
    save.renameField("fire", "until", "ticksLeft");
  },
};
