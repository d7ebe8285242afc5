// Type-checked against the installed package: fields, commands and events must be inferred, not `any`.

import { Not, query } from "bitecs";
import {
  type App,
  type BaseFighter,
  Combat,
  type Combatant,
  type CombatEvent,
  type CombatRules,
  type Component,
  component,
  EntityRef,
  type Fields,
  Movement,
  not,
  oneOf,
  Play,
  plainData,
  type RuleSet,
  type Rules,
  SavedSettings,
  type Store,
  type TileMap,
  World,
} from "keelson";

const Torch = component("torch", { fuel: Int16Array });
const world = new World<CombatEvent | { type: "lit"; by: number }, "light">("seed", 9);

world.store(Torch).fuel satisfies Int16Array;
world.listen((event) => event.type === "lit" && (event.by satisfies number));
new Combat(world);
// @ts-expect-error: a torch has no such field
world.add(1, Torch, { oil: 1 });
// @ts-expect-error: no such command
world.command("douse");
// @ts-expect-error: no such event
world.emit({ type: "doused" });
// @ts-expect-error: this world cannot report combat
new Combat(new World<{ type: "lit" }>("seed", 9));

const Monster = component("monster", {
  kind: oneOf({ rat: { bite: 1 }, bat: { bite: 2 } }),
  prey: EntityRef,
  name: plainData<string>(),
  gold: BigInt64Array,
});
const storeOf = <F extends Fields>(component: Component<F>): Store<F> => world.store(component);
storeOf(Monster).kind.get(1).bite satisfies number;
storeOf(Monster).kind.key(1) satisfies "rat" | "bat";
storeOf(Monster).prey satisfies Int32Array;
world.add(1, Monster, { kind: "rat", prey: 2, name: "Nibbles", gold: 5n });
query(world.ecs, [storeOf(Monster), Not(storeOf(Torch))]);
world.query(Monster, not(Torch));
// @ts-expect-error: no such kind
world.add(1, Monster, { kind: "yeti" });
// @ts-expect-error: a name is text
world.add(1, Monster, { name: 7 });

export const said = (rules: Rules): readonly string[] => rules.start("seed", null).world.commands;

const spells = new World<CombatEvent, "wait" | { type: "cast"; x: number }>("seed", 9);
spells.command({ type: "cast", x: 1 }, 1);
new Combat<Combatant & { hide: number }>(spells, {}, { armorClass: ({ hide }) => hide });
// @ts-expect-error: a spell needs its target
spells.command({ type: "cast" });
// @ts-expect-error: internals are not declared
world.assertAlive(1);

type Wizard = BaseFighter<"stick" | "magic"> & { power: number };
const MAGIC: RuleSet<Wizard> = {
  stats: { power: Uint8Array },
  chance: (attacker, _target, { kind }, { stats }) => (kind === "magic" ? stats.power[attacker] : 50),
  unarmed: { name: "staff", kind: "stick", die: 2, reach: 1, windUp: 9 },
};
const magic = (tower: World<CombatEvent<"stick" | "magic">>) => new Combat(tower, {}, MAGIC);
const tower = new World<CombatEvent<"stick" | "magic">>("seed", 9);
tower.use(magic).enlist(1, { hp: 1, power: 2, weapons: [] });
tower.use(magic).gear.wielded(1).kind satisfies "stick" | "magic";
// @ts-expect-error: a wizard has no such stat
tower.use(magic).stats.luck;
// @ts-expect-error: this world has other kinds of weapon
spells.use(magic);
// @ts-expect-error: no such phase
tower.timer("fuse", "late", () => {});

// @ts-expect-error: a rule set must declare each of its stats
({ ...MAGIC, stats: {} }) satisfies RuleSet<Wizard>;
const SHARED: Partial<CombatRules<Combatant>> = { chance: () => 80 };
new Combat<Combatant & { hide: number }>(spells, {}, { ...SHARED, armorClass: ({ hide }) => hide });

export function settingsAreWidened(app: App): boolean {
  const settings = new SavedSettings(app, { sound: true, keys: { fire: ["f"] } });
  settings.change(() => ({ sound: false }));
  // @ts-expect-error
  settings.change(() => ({ sound: "off" }));
  return settings.value.sound;
}

/** A `Movement` can be used in its own hooks, and `solid` can name the game's type of tile. */
export function movementInItsOwnHooks(world: World, map: TileMap<{ solid: boolean; water: boolean }>): void {
  const movement = new Movement(world, map, {
    pace: () => 8,
    solid: (_walker, tile: { solid: boolean; water: boolean }) => !tile.water,
    stepped: (_walker, to) => movement.thingsAt(to).map((thing) => world.despawn(thing)),
  });
}

/** `act` gets the shared actions and the players' own. */
export function actionsOfPlayers(app: App, rules: Rules<null, string, unknown>): unknown {
  return new Play(app, {
    ...{ rules, seed: "", setup: null, draw() {}, ended() {} },
    keys: { pause: ["escape"] },
    players: [{ fire: ["f"] }, { fire: ["k"] }],
    act(action) {
      action satisfies "pause" | "fire";
      return action === "fire";
    },
  });
}
