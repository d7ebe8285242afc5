import type { CombatEvent, Entity, Level, Point, Random, Store } from "keelson";
import { Combat, distance, FlowField, Levels, MOVES, Sight, TileMap, World } from "keelson";
import type { CreatureStats, ItemName, KindName, Tile, WeaponKind } from "./content.ts";
import {
  CarriedBy,
  COMBAT_RULES,
  Creature,
  Item,
  KINDS,
  TILES,
  USABLE,
  WEAPONS,
  walkingCost,
} from "./content.ts";

export const COMMANDS = [...MOVES, "attack"] as const;
type Use = { type: "use"; item: ItemName; at: Point };
export type Command = (typeof COMMANDS)[number] | Use;

type Event =
  | CombatEvent<WeaponKind>
  | { type: "stairs"; down: boolean }
  | { type: "lock"; opened: boolean }
  | { type: "slain" | "burned"; who: Entity }
  | { type: "take" | "use"; item: ItemName; at: Point };

/** A floor's name is its depth. */
export type Floor = Level<Tile, { explored: Uint8Array }>;
type Populate = (crypt: Crypt, floor: Floor, dice: Random) => void;

const TORCH_RADIUS = 9;

/** A command with data may come from a file, so its shape is checked. */
function validate({ type, item, at }: Use): boolean {
  return type === "use" && USABLE.includes(item) && Number.isInteger(at.x) && Number.isInteger(at.y);
}

/** A run's state, and the queries that its systems share. It knows no screen and no keys. */
export class Crypt {
  readonly world: World<Event, Command>;
  readonly floors: Levels<Tile, Floor["state"]>;
  readonly creatures: Store<typeof Creature.fields>;
  readonly items: Store<typeof Item.fields>;
  readonly combat: Combat<CreatureStats>;
  sight!: Sight;
  scent!: FlowField;

  constructor(seed: string, populate: Populate, blank = new TileMap(80, 32, TILES.wall)) {
    this.world = new World(seed, 100_000, { commands: COMMANDS, validate });
    this.creatures = this.world.store(Creature);
    this.items = this.world.store(Item);
    this.combat = new Combat(this.world, { allows: this.reaches, slain: this.#slay }, COMBAT_RULES);
    this.combat.gear.declare(WEAPONS);
    this.floors = new Levels(this.world, {
      tiles: TILES,
      map: () => blank,
      state: (_name, { width, height }) => ({ explored: new Uint8Array(width * height) }),
      populate: (floor, dice) => populate(this, floor, dice),
      pace: (who) => (this.combat.windingUp(who) ? 0 : this.creatures.kind.get(who).pace),
      solid: (who, tile) => tile.solid && this.creatures.kind.key(who) !== "wraith",
      stepped: (who, to) => who === this.hero && this.#arrive(this.floor.map.at(to)),
      bumped: (who, cell, occupant) => this.#bump(who, cell, occupant),
    });
    this.world.name(this.addCreature("hero", 0), "hero");
    // Sight and scent are worked out from the state, so a snapshot need not hold them.
    this.world.onRestore(() => this.lookAround());
  }

  get hero(): Entity {
    return this.world.named("hero");
  }

  /** The hero's floor. All others sleep. */
  get floor(): Floor {
    return this.floors.of(this.hero) as Floor;
  }

  /** Where the hero is. */
  get here(): Point {
    return this.at(this.hero);
  }

  readonly at = (who: Entity): Point => this.floor.movement.position(who);

  /** Makes a creature, which has yet to be placed. The deeper it is met, the tougher. */
  addCreature(kind: KindName, depth: number): Entity {
    const { hp, hide, weapon } = KINDS[kind];
    const who = this.world.spawn(Creature.with({ kind }));
    this.combat.enlist(who, { hp: hp + depth, hide, weapons: [weapon] });
    return who;
  }

  /** The hero's items of one kind. */
  carried(name: ItemName): Entity[] {
    return this.world.sourcesOf(this.hero, CarriedBy).filter((item) => this.items.kind.key(item) === name);
  }

  /** Despawns one of the hero's items. It lasts until the tick ends, so it is also taken out of the pack. */
  useUp(item: Entity): void {
    this.world.unlink(item, CarriedBy);
    this.world.despawn(item);
  }

  /** The monsters in sight, nearest first. */
  foes(): Entity[] {
    const gap = (who: Entity): number => distance(this.here, this.at(who));
    const seen = this.world.query(Creature).filter((who) => this.sight.sees(this.at(who)));
    return seen.filter((who) => who !== this.hero).sort((a, b) => gap(a) - gap(b));
  }

  lookAround(): void {
    const { map, state } = this.floor;
    this.scent = new FlowField(map, { cost: walkingCost }).flood(this.here);
    this.sight = new Sight(map).look(this.here, TORCH_RADIUS);
    for (const cell of this.sight.cells()) state.explored[map.index(cell)] = 1;
  }

  /** Every fight involves the hero, and sight is symmetric, so the hero's field of view serves both sides. */
  readonly reaches = (attacker: Entity, target: Entity): boolean => {
    const [from, to, { reach }] = [this.at(attacker), this.at(target), this.combat.gear.wielded(attacker)];
    return this.sight.sees(from) && this.sight.sees(to) && distance(from, to) <= reach;
  };

  /** The hero attacks whoever is in the way. Anybody can open a door, but only the hero has keys. */
  #bump(who: Entity, cell: Point, occupant: Entity): boolean {
    const { map, movement } = this.floor;
    const foe = map.at(cell).solid ? movement.occupant(cell) : occupant; // a wraith may be in a wall
    if (foe) return who === this.hero && this.combat.attack(who, foe);
    if (map.at(cell) === TILES.locked && who === this.hero) {
      const [key] = this.carried("key");
      this.world.emit({ type: "lock", opened: key !== undefined });
      if (!key) {
        movement.order(who, "halt"); // or a held key would try the lock on every tick
        return true;
      }
      this.useUp(key);
    } else if (map.at(cell) !== TILES.door) return false;
    map.set(cell, TILES.doorway);
    this.lookAround();
    return true;
  }

  #arrive(tile: Tile): void {
    if (tile === TILES.stairs || tile === TILES.stairsUp) {
      const [{ name }, down] = [this.floor, tile === TILES.stairs];
      const next = this.floors.wake(String(Number(name) + (down ? 1 : -1)));
      const [landing] = next.map.find((other) => other === (down ? TILES.stairsUp : TILES.stairs));
      this.floors.move(this.hero, next.name, landing);
      this.floors.sleep(name);
      this.world.emit({ type: "stairs", down });
    }
    this.lookAround();
  }

  readonly #slay = (who: Entity): void => {
    this.world.emit({ type: "slain", who });
    if (who === this.hero) this.world.finish();
    else this.world.despawn(who);
  };
}
