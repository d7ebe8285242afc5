import { bitecsWorld } from "./bitecs-world.ts";
import * as rules from "./workload.ts";

/** More ticks than the longest timer in the workload, so that no deadline wraps around the wheel. */
const SLOTS = 2048;

/** A deadline for each entity, and a list for each tick. `fire` skips entries whose deadline has changed. */
function timer(entities: number): {
  readonly due: Int32Array;
  start(id: number, at: number): void;
  fire(now: number, each: (id: number) => void): void;
} {
  const due = new Int32Array(entities + 1);
  const lists = Array.from({ length: SLOTS }, (): number[] => []);
  const counts = new Int32Array(SLOTS);
  return {
    due,
    start(id, at) {
      due[id] = at;
      lists[at & (SLOTS - 1)][counts[at & (SLOTS - 1)]++] = id;
    },
    fire(now, each) {
      const slot = now & (SLOTS - 1);
      const list = lists[slot];
      for (let i = 0; i < counts[slot]; i++) {
        const id = list[i];
        if (due[id] !== now) continue;
        due[id] = 0;
        each(id);
      }
      counts[slot] = 0;
    },
  };
}

/**
 * The bitecs contestant with a timing wheel in place of each countdown: the same four timers as Keelson
 * has, and none of its checks, hooks or weapon entities. The difference is the engine's overhead.
 */
export const bitecsWheel: rules.Contestant = (fighters) => {
  const [turn, windUp, reload, swap] = Array.from({ length: 4 }, () => timer(fighters));
  const { world, Stats, Gear } = bitecsWorld(fighters, [], turn.start);
  const { strength, dexterity, level, ac, hp, maxHp, deaths } = Stats;
  const { held, spare, reload: reloadLeft, spareReload, swapTicks } = Gear;
  const hits = new Int32Array(2 * fighters);
  let count = 0;
  let now = 0;

  function pauseReload(id: number): void {
    if (reload.due[id] === 0) return;
    reloadLeft[id] = reload.due[id] - now;
    reload.due[id] = 0;
  }

  function resumeReload(id: number): void {
    if (reloadLeft[id] > 0) reload.start(id, now + reloadLeft[id]);
  }

  function finishReload(id: number): void {
    reloadLeft[id] = 0;
  }

  function finishSwap(id: number): void {
    const weapon = held[id];
    const left = reloadLeft[id];
    held[id] = spare[id];
    reloadLeft[id] = spareReload[id];
    spare[id] = weapon;
    spareReload[id] = left;
    resumeReload(id);
  }

  function takeTurn(id: number): void {
    turn.start(id, now + rules.TICKS_PER_ROUND);
    if (hp[id] === 0) {
      hp[id] = maxHp[id];
      resumeReload(id);
    } else if (swap.due[id] > 0) {
      return;
    } else if (rules.wantsSwap(id, now) && spare[id] >= 0) {
      pauseReload(id);
      if (swapTicks[id] === 0) finishSwap(id);
      else swap.start(id, now + swapTicks[id]);
    } else if (reloadLeft[id] === 0) {
      windUp.start(id, now + rules.WIND_UP[held[id]]);
    }
  }

  function roll(id: number): void {
    const foe = rules.foeOf(id);
    const weapon = held[id];
    reloadLeft[id] = rules.RELOAD[weapon];
    resumeReload(id);
    if (hp[foe] === 0) return;
    const gun = rules.GUN[weapon] === 1;
    const chance = rules.chanceToHit(gun, strength[id], dexterity[id], level[id], ac[foe]);
    if (rules.HIT_DICE.rollFor(id, now, 100) > chance) return;
    hits[count++] = foe;
    hits[count++] = rules.DAMAGE_DICE.rollFor(id, now, rules.DIE[weapon]);
  }

  function damageSystem(): void {
    for (let i = 0; i < count; i += 2) {
      const id = hits[i];
      hp[id] = Math.max(0, hp[id] - hits[i + 1]);
      if (hp[id] > 0) continue;
      deaths[id]++;
      pauseReload(id);
      windUp.due[id] = swap.due[id] = 0;
    }
    count = 0;
  }

  return {
    world,
    tick() {
      reload.fire(now, finishReload);
      swap.fire(now, finishSwap);
      turn.fire(now, takeTurn);
      windUp.fire(now, roll);
      damageSystem();
      now++;
    },
    vitals: (id) => [hp[id], held[id], reloadLeft[id] === 0, swap.due[id] > 0, deaths[id]],
  };
};
