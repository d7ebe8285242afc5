import type { CombatEvent, Entity, Point, Store } from "keelson";
import {
  Combat,
  component,
  distance,
  EntityRef,
  FlowField,
  MOVES,
  Movement,
  oneOf,
  Sight,
  TileMap,
  World,
} from "keelson";
import type { CreatureStats, ItemName, KindName, WeaponKind } from "./content.ts";
import { COMBAT_RULES, ITEM_NAMES, ITEMS, KINDS, TILES, WEAPONS } from "./content.ts";

export const Creature = component("creature", { kind: oneOf(KINDS) });
/** It lies on the map until it has a carrier. */
export const Item = component("item", { kind: oneOf(ITEMS), carrier: EntityRef });

export const COMMANDS = [...MOVES, "attack"] as const;
type Use = { type: "use"; item: ItemName; at: Point };
export type Command = (typeof COMMANDS)[number] | Use;

type Event =
  | CombatEvent<WeaponKind>
  | { type: "descended" }
  | { type: "slain" | "burned"; who: Entity }
  | { type: "take" | "use"; item: ItemName; at: Point };

const TORCH_RADIUS = 9;

/** A command with data may come from a file, so its shape is checked. */
function validate({ type, item, at }: Use): boolean {
  return type === "use" && ITEM_NAMES.includes(item) && Number.isInteger(at.x) && Number.isInteger(at.y);
}

/** A run's state, and the queries that its systems share. It knows no screen and no keys. */
export class Crypt {
  readonly world: World<Event, Command>;
  readonly map: TileMap<typeof TILES.floor>;
  readonly level: { depth: number; explored: Uint8Array };
  readonly creatures: Store<typeof Creature.fields>;
  readonly items: Store<typeof Item.fields>;
  readonly sight: Sight;
  readonly scent: FlowField;
  readonly combat: Combat<CreatureStats>;
  readonly movement: Movement;
  readonly hero: Entity;

  constructor(seed: string, map = new TileMap(80, 32, TILES.wall)) {
    this.world = new World(seed, 1000, { commands: COMMANDS, validate });
    this.map = map.declare(TILES);
    this.level = this.world.state("level", { depth: 0, explored: new Uint8Array(map.width * map.height) });
    this.creatures = this.world.store(Creature);
    this.items = this.world.store(Item);
    this.sight = new Sight(map);
    this.scent = new FlowField(map);
    this.combat = new Combat(this.world, { allows: this.reaches, slain: this.#slay }, COMBAT_RULES);
    this.combat.gear.declare(WEAPONS);
    this.movement = new Movement(this.world, map, {
      pace: (who) => (this.combat.windingUp(who) ? 0 : this.creatures.kind.get(who).pace),
      stepped: (who) => who === this.hero && this.lookAround(),
      bumped: (who, _cell, foe) => who === this.hero && foe !== 0 && this.combat.attack(who, foe),
    });
    this.hero = this.addCreature("hero");
    // Sight and scent are worked out from the state, so a snapshot need not hold them.
    this.world.onRestore(() => this.lookAround());
  }

  /** Where the hero is. */
  get here(): Point {
    return this.movement.position(this.hero);
  }

  /** Makes a creature, which has yet to be placed. The deeper it is met, the tougher. */
  addCreature(kind: KindName): Entity {
    const { hp, hide, weapon } = KINDS[kind];
    const who = this.world.spawn();
    this.combat.enlist(who, { hp: hp + this.level.depth, hide, weapons: [weapon] });
    this.world.add(who, Creature, { kind });
    return who;
  }

  /** Puts an item on the floor, or with no `cell` in the hero's pack. */
  addItem(kind: ItemName, cell?: Point): void {
    const item = this.world.spawn();
    this.world.add(item, Item, { kind, carrier: cell ? 0 : this.hero });
    if (cell) this.movement.put(item, cell);
  }

  /** The hero's items of one kind. */
  carried(name: ItemName): Entity[] {
    const { kind, carrier } = this.items;
    return this.world.query(Item).filter((item) => carrier[item] === this.hero && kind.key(item) === name);
  }

  /** The monsters in sight, nearest first. */
  foes(): Entity[] {
    const gap = (who: Entity): number => distance(this.here, this.movement.position(who));
    const seen = this.world.query(Creature).filter((who) => this.sight.sees(this.movement.position(who)));
    return seen.filter((who) => who !== this.hero).sort((a, b) => gap(a) - gap(b));
  }

  lookAround(): void {
    this.scent.flood(this.here);
    const seen = this.sight.look(this.here, TORCH_RADIUS).cells();
    for (const cell of seen) this.level.explored[this.map.index(cell)] = 1;
  }

  /** Every fight involves the hero, and sight is symmetric, so the hero's field of view serves both sides. */
  readonly reaches = (attacker: Entity, target: Entity): boolean => {
    const [from, to] = [this.movement.position(attacker), this.movement.position(target)];
    const inSight = this.sight.sees(from) && this.sight.sees(to);
    return inSight && distance(from, to) <= this.combat.gear.wielded(attacker).reach;
  };

  readonly #slay = (who: Entity): void => {
    this.world.emit({ type: "slain", who });
    if (who === this.hero) this.world.finish();
    else this.world.despawn(who);
  };
}
