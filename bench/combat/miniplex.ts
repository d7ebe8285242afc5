import { World } from "miniplex";
import * as rules from "./workload.ts";

interface Fighter {
  stats: Record<"id" | "strength" | "dexterity" | "level" | "ac" | "hp" | "maxHp" | "deaths", number>;
  gear: Record<"held" | "spare" | "reload" | "spareReload" | "swap" | "swapTicks", number>;
  action: Record<"turn" | "windUp", number>;
}

/** Plain objects of one shape, in queries made once and walked with for...of. */
export const miniplex: rules.Contestant = (fighters) => {
  const world = new World<Fighter>();
  const all = Array.from({ length: fighters }, (_, i) => {
    const { strength, dexterity, level, ac, hp, held, spare, swapTicks, firstTurn } = rules.numbersOf(i + 1);
    return world.add({
      stats: { id: i + 1, strength, dexterity, level, ac, hp, maxHp: hp, deaths: 0 },
      gear: { held, spare, reload: 0, spareReload: 0, swap: 0, swapTicks },
      action: { turn: firstTurn + 1, windUp: 0 },
    });
  });
  const armed = world.with("stats", "gear");
  const active = world.with("stats", "gear", "action");
  const hits = new Int32Array(2 * fighters);
  let now = 0;

  function exchange(gear: Fighter["gear"]): void {
    const { held, reload } = gear;
    gear.held = gear.spare;
    gear.reload = gear.spareReload;
    gear.spare = held;
    gear.spareReload = reload;
  }

  function gearSystem(): void {
    for (const { stats, gear } of armed) {
      if (gear.swap > 0) {
        if (--gear.swap === 0) exchange(gear);
      } else if (gear.reload > 0 && stats.hp > 0) gear.reload--;
    }
  }

  function turnSystem(): void {
    for (const { stats, gear, action } of active) {
      if (--action.turn > 0) continue;
      action.turn = rules.TICKS_PER_ROUND;
      if (stats.hp === 0) stats.hp = stats.maxHp;
      else if (gear.swap > 0) continue;
      else if (rules.wantsSwap(stats.id, now) && gear.spare >= 0) {
        gear.swap = gear.swapTicks;
        if (gear.swap === 0) exchange(gear);
      } else if (gear.reload === 0) action.windUp = rules.WIND_UP[gear.held] + 1;
    }
  }

  function attackSystem(): void {
    let count = 0;
    for (const { stats, gear, action } of active) {
      if (action.windUp === 0 || --action.windUp > 0) continue;
      const foe = all[rules.foeOf(stats.id) - 1].stats;
      gear.reload = rules.RELOAD[gear.held];
      if (foe.hp === 0) continue;
      const gun = rules.GUN[gear.held] === 1;
      const chance = rules.chanceToHit(gun, stats.strength, stats.dexterity, stats.level, foe.ac);
      if (rules.HIT_DICE.rollFor(stats.id, now, 100) > chance) continue;
      hits[count++] = foe.id;
      hits[count++] = rules.DAMAGE_DICE.rollFor(stats.id, now, rules.DIE[gear.held]);
    }
    for (let i = 0; i < count; i += 2) {
      const { stats, gear, action } = all[hits[i] - 1];
      stats.hp = Math.max(0, stats.hp - hits[i + 1]);
      if (stats.hp > 0) continue;
      stats.deaths++;
      action.windUp = gear.swap = 0;
    }
  }

  return {
    tick() {
      gearSystem();
      turnSystem();
      attackSystem();
      now++;
    },
    vitals(id) {
      const { stats, gear } = all[id - 1];
      return [stats.hp, gear.held, gear.reload === 0, gear.swap > 0, stats.deaths];
    },
  };
};
