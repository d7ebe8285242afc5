import type { Entity } from "../ecs/component.ts";
import type { Weapon } from "./tables.ts";

/** What `Combat` reports. Include it in the events of any world that fights. `Kind` is the kinds of weapon. */
export type CombatEvent<Kind extends string = Weapon["kind"]> =
  | {
      /** An attack was rolled. One that the referee stops is not. */
      readonly type: "attack";
      readonly attacker: Entity;
      readonly target: Entity;
      readonly weapon: string;
      /** 0 for the unarmed. */
      readonly item: Entity;
      readonly kind: Kind;
      readonly chance: number;
      readonly roll: number;
      readonly hit: boolean;
      readonly damage: number;
    }
  /** A change of weapon has begun, and takes `ticks`. */
  | { readonly type: "swap"; readonly fighter: Entity; readonly ticks: number; readonly item: Entity }
  | { readonly type: "reloaded"; readonly fighter: Entity; readonly item: Entity };
