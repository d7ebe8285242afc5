import { addComponents, addEntity, createWorld, query } from "bitecs";
import * as rules from "./workload.ts";

/** Typed-array stores, timers as countdown fields and not tags, and each query's array kept between ticks. */
export const bitecs: rules.Contestant = (fighters) => {
  const bytes = (): Int8Array => new Int8Array(fighters + 1);
  const words = (): Int16Array => new Int16Array(fighters + 1);
  const Stats = {
    strength: bytes(),
    dexterity: bytes(),
    level: bytes(),
    ac: bytes(),
    hp: words(),
    maxHp: words(),
    deaths: new Int32Array(fighters + 1),
  };
  const Gear = {
    held: bytes(),
    spare: bytes(),
    reload: words(),
    spareReload: words(),
    swap: words(),
    swapTicks: words(),
  };
  const Action = { turn: bytes(), windUp: bytes() };
  const { strength, dexterity, level, ac, hp, maxHp, deaths } = Stats;
  const { held, spare, reload, spareReload, swap, swapTicks } = Gear;
  const { turn, windUp } = Action;

  const world = createWorld();
  for (let i = 0; i < fighters; i++) {
    const id = addEntity(world);
    addComponents(world, id, Stats, Gear, Action);
    const numbers = rules.numbersOf(id);
    for (const [field, store] of Object.entries({
      strength,
      dexterity,
      level,
      ac,
      hp,
      held,
      spare,
      swapTicks,
    })) {
      store[id] = numbers[field as keyof rules.Numbers];
    }
    maxHp[id] = numbers.hp;
    turn[id] = numbers.firstTurn + 1;
  }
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
      const chance = rules.chanceToHit(
        rules.GUN[held[id]] === 1,
        strength[id],
        dexterity[id],
        level[id],
        ac[foe],
      );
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
