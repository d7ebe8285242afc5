import * as rules from "./workload.ts";

// A fighter is sixteen words: one cache line.
const STRENGTH = 0;
const DEXTERITY = 1;
const LEVEL = 2;
const AC = 3;
const HP = 4;
const MAX_HP = 5;
const DEATHS = 6;
const HELD = 7;
const SPARE = 8;
const SWAP_TICKS = 9;
const SWAP_AT = 10;
const STRIKE_AT = 11;
const LOADED_AT = 12;
const RELOAD_LEFT = 13;
const SPARE_RELOAD = 14;
const SLOTS = 128;

/**
 * The fastest version in plain JavaScript: no entities, checks or events, and every short cut that this workload
 * allows. Turns recur, so their lists are fixed; a reload is a deadline that nothing waits on; and a
 * change of weapon always ends on a turn.
 */
export const handTuned: rules.Contestant = (fighters) => {
  const data = new Int32Array(16 * (fighters + 1));
  const lists = Array.from({ length: rules.TICKS_PER_ROUND }, (): number[] => []);
  for (let id = 1; id <= fighters; id++) {
    const { strength, dexterity, level, ac, hp, held, spare, swapTicks, firstTurn } = rules.numbersOf(id);
    data.set([strength, dexterity, level, ac, hp, hp, 0, held, spare, swapTicks], 16 * id);
    lists[firstTurn % rules.TICKS_PER_ROUND].push(id);
  }
  const turns = lists.map((list) => Int32Array.from(list));
  // A slot holds at most one list of turns for each length of wind-up.
  const room = rules.WIND_UP.length * Math.max(...lists.map(({ length }) => length));
  const wheel = new Int32Array(SLOTS * room);
  const counts = new Int32Array(SLOTS);
  const hits = new Int32Array(2 * room);
  let now = 0;

  function finishSwap(f: number): void {
    const held = data[f + HELD];
    data[f + HELD] = data[f + SPARE];
    data[f + SPARE] = held;
    data[f + LOADED_AT] = now + data[f + SPARE_RELOAD];
    data[f + SPARE_RELOAD] = data[f + RELOAD_LEFT];
    data[f + SWAP_AT] = 0;
  }

  function turnSystem(): void {
    const due = turns[now % rules.TICKS_PER_ROUND];
    for (let i = 0; i < due.length; i++) {
      const id = due[i];
      const f = 16 * id;
      if (data[f + HP] === 0) {
        data[f + HP] = data[f + MAX_HP];
        data[f + LOADED_AT] = now + data[f + RELOAD_LEFT];
        continue;
      }
      if (data[f + SWAP_AT] > now) continue;
      if (data[f + SWAP_AT] === now) finishSwap(f);
      if (rules.wantsSwap(id, now) && data[f + SPARE] >= 0) {
        data[f + RELOAD_LEFT] = Math.max(0, data[f + LOADED_AT] - now);
        data[f + SWAP_AT] = now + data[f + SWAP_TICKS];
        if (data[f + SWAP_TICKS] === 0) finishSwap(f);
      } else if (data[f + LOADED_AT] <= now) {
        data[f + STRIKE_AT] = now + rules.WIND_UP[data[f + HELD]];
        const slot = data[f + STRIKE_AT] & (SLOTS - 1);
        wheel[slot * room + counts[slot]++] = id;
      }
    }
  }

  function attackSystem(): void {
    const slot = now & (SLOTS - 1);
    let count = 0;
    for (let i = slot * room, end = i + counts[slot]; i < end; i++) {
      const id = wheel[i];
      const f = 16 * id;
      if (data[f + STRIKE_AT] !== now) continue;
      const held = data[f + HELD];
      const foe = 16 * rules.foeOf(id);
      data[f + LOADED_AT] = now + rules.RELOAD[held];
      if (data[foe + HP] === 0) continue;
      const chance = rules.chanceToHit(
        rules.GUN[held] === 1,
        data[f + STRENGTH],
        data[f + DEXTERITY],
        data[f + LEVEL],
        data[foe + AC],
      );
      if (rules.HIT_DICE.rollFor(id, now, 100) > chance) continue;
      hits[count++] = foe;
      hits[count++] = rules.DAMAGE_DICE.rollFor(id, now, rules.DIE[held]);
    }
    counts[slot] = 0;
    for (let i = 0; i < count; i += 2) {
      const f = hits[i];
      data[f + HP] = Math.max(0, data[f + HP] - hits[i + 1]);
      if (data[f + HP] > 0) continue;
      if (data[f + SWAP_AT] === 0) data[f + RELOAD_LEFT] = Math.max(0, data[f + LOADED_AT] - now);
      data[f + DEATHS]++;
      data[f + STRIKE_AT] = data[f + SWAP_AT] = 0;
    }
  }

  return {
    tick() {
      if (now > 0) {
        turnSystem();
        attackSystem();
      }
      now++;
    },
    vitals(id) {
      const f = 16 * id;
      const swapping = data[f + SWAP_AT] > 0;
      const loaded = swapping || data[f + HP] === 0 ? data[f + RELOAD_LEFT] === 0 : data[f + LOADED_AT] < now;
      return [data[f + HP], data[f + HELD], loaded, swapping, data[f + DEATHS]];
    },
  };
};
