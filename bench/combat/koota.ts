import { createQuery, createWorld, getStore, trait } from "koota";
import * as rules from "./workload.ts";

const Stats = trait({
  id: 0,
  foe: 0,
  strength: 0,
  dexterity: 0,
  level: 0,
  ac: 0,
  hp: 0,
  maxHp: 0,
  deaths: 0,
});
const Gear = trait({ held: 0, spare: 0, reload: 0, spareReload: 0, swap: 0, swapTicks: 0 });
const Action = trait({ turn: 0, windUp: 0 });
const FIGHTERS = createQuery(Stats, Gear, Action);

/** `useStores` on a query made once, and that query run once a tick for all three systems. */
export const koota: rules.Contestant = (fighters) => {
  const world = createWorld();
  const entities = Array.from({ length: fighters }, (_, i) => {
    const { strength, dexterity, level, ac, hp, held, spare, swapTicks, firstTurn } = rules.numbersOf(i + 1);
    const stats = Stats({ id: i + 1, strength, dexterity, level, ac, hp, maxHp: hp });
    return world.spawn(stats, Gear({ held, spare, swapTicks }), Action({ turn: firstTurn + 1 }));
  });
  for (const [i, entity] of entities.entries())
    entity.set(Stats, { foe: entities[rules.foeOf(i + 1) - 1].id() });
  const { id, foe, strength, dexterity, level, ac, hp, maxHp, deaths } = getStore(world, Stats);
  const { held, spare, reload, spareReload, swap, swapTicks } = getStore(world, Gear);
  const { turn, windUp } = getStore(world, Action);
  const hits = new Int32Array(2 * fighters);
  const slots = new Int32Array(fighters);
  let now = 0;

  function exchange(e: number): void {
    const weapon = held[e];
    const left = reload[e];
    held[e] = spare[e];
    reload[e] = spareReload[e];
    spare[e] = weapon;
    spareReload[e] = left;
  }

  function gearSystem(): void {
    for (let i = 0; i < slots.length; i++) {
      const e = slots[i];
      if (swap[e] > 0) {
        if (--swap[e] === 0) exchange(e);
      } else if (reload[e] > 0 && hp[e] > 0) reload[e]--;
    }
  }

  function turnSystem(): void {
    for (let i = 0; i < slots.length; i++) {
      const e = slots[i];
      if (--turn[e] > 0) continue;
      turn[e] = rules.TICKS_PER_ROUND;
      if (hp[e] === 0) hp[e] = maxHp[e];
      else if (swap[e] > 0) continue;
      else if (rules.wantsSwap(id[e], now) && spare[e] >= 0) {
        swap[e] = swapTicks[e];
        if (swap[e] === 0) exchange(e);
      } else if (reload[e] === 0) windUp[e] = rules.WIND_UP[held[e]] + 1;
    }
  }

  function attackSystem(): void {
    let count = 0;
    for (let i = 0; i < slots.length; i++) {
      const e = slots[i];
      if (windUp[e] === 0 || --windUp[e] > 0) continue;
      reload[e] = rules.RELOAD[held[e]];
      if (hp[foe[e]] === 0) continue;
      const gun = rules.GUN[held[e]] === 1;
      const chance = rules.chanceToHit(gun, strength[e], dexterity[e], level[e], ac[foe[e]]);
      if (rules.HIT_DICE.rollFor(id[e], now, 100) > chance) continue;
      hits[count++] = foe[e];
      hits[count++] = rules.DAMAGE_DICE.rollFor(id[e], now, rules.DIE[held[e]]);
    }
    for (let i = 0; i < count; i += 2) {
      const e = hits[i];
      hp[e] = Math.max(0, hp[e] - hits[i + 1]);
      if (hp[e] > 0) continue;
      deaths[e]++;
      windUp[e] = swap[e] = 0;
    }
  }

  function systems(_: unknown, found: readonly { id(): number }[]): void {
    for (let i = 0; i < found.length; i++) slots[i] = found[i].id();
    gearSystem();
    turnSystem();
    attackSystem();
  }

  return {
    tick() {
      world.query(FIGHTERS).useStores(systems);
      now++;
    },
    vitals(fighter) {
      const e = entities[fighter - 1].id();
      return [hp[e], held[e], reload[e] === 0, swap[e] > 0, deaths[e]];
    },
  };
};
