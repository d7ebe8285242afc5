import { query } from "bitecs";
import { bitecsWorld } from "./bitecs-world.ts";
import * as rules from "./workload.ts";

/** Typed-array stores, timers as countdown fields and not tags, and each query's array kept between ticks. */
export const bitecs: rules.Contestant = (fighters) => {
  const [turn, windUp] = [new Int8Array(fighters + 1), new Int8Array(fighters + 1)];
  const swap = new Int16Array(fighters + 1);
  const Action = { turn, windUp, swap };
  const { world, Stats, Gear } = bitecsWorld(fighters, [Action], (id, tick) => {
    turn[id] = tick + 1;
  });
  const { strength, dexterity, level, ac, hp, maxHp, deaths } = Stats;
  const { held, spare, reload, spareReload, swapTicks } = Gear;
  const armed = query(world, [Stats, Gear]);
  const active = query(world, [Stats, Gear, Action]);
  const hits = new Int32Array(2 * fighters);
  let now = 0;

  function exchange(id: number): void {
    const weapon = held[id];
    const left = reload[id];
    held[id] = spare[id];
    reload[id] = spareReload[id];
    spare[id] = weapon;
    spareReload[id] = left;
  }

  function gearSystem(): void {
    for (let i = 0; i < armed.length; i++) {
      const id = armed[i];
      if (swap[id] > 0) {
        if (--swap[id] === 0) exchange(id);
      } else if (reload[id] > 0 && hp[id] > 0) reload[id]--;
    }
  }

  function turnSystem(): void {
    for (let i = 0; i < active.length; i++) {
      const id = active[i];
      if (--turn[id] > 0) continue;
      turn[id] = rules.TICKS_PER_ROUND;
      if (hp[id] === 0) hp[id] = maxHp[id];
      else if (swap[id] > 0) continue;
      else if (rules.wantsSwap(id, now) && spare[id] >= 0) {
        swap[id] = swapTicks[id];
        if (swap[id] === 0) exchange(id);
      } else if (reload[id] === 0) windUp[id] = rules.WIND_UP[held[id]] + 1;
    }
  }

  function attackSystem(): void {
    let count = 0;
    for (let i = 0; i < active.length; i++) {
      const id = active[i];
      if (windUp[id] === 0 || --windUp[id] > 0) continue;
      const foe = rules.foeOf(id);
      reload[id] = rules.RELOAD[held[id]];
      if (hp[foe] === 0) continue;
      const gun = rules.GUN[held[id]] === 1;
      const chance = rules.chanceToHit(gun, strength[id], dexterity[id], level[id], ac[foe]);
      if (rules.HIT_DICE.rollFor(id, now, 100) > chance) continue;
      hits[count++] = foe;
      hits[count++] = rules.DAMAGE_DICE.rollFor(id, now, rules.DIE[held[id]]);
    }
    for (let i = 0; i < count; i += 2) {
      const id = hits[i];
      hp[id] = Math.max(0, hp[id] - hits[i + 1]);
      if (hp[id] > 0) continue;
      deaths[id]++;
      windUp[id] = swap[id] = 0;
    }
  }

  return {
    world,
    tick() {
      gearSystem();
      turnSystem();
      attackSystem();
      now++;
    },
    vitals: (id) => [hp[id], held[id], reload[id] === 0, swap[id] > 0, deaths[id]],
  };
};
