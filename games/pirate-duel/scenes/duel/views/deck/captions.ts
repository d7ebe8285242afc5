import type { Camera, Color, Entity } from "keelson";
import type { Duel, Stance } from "../../../../rules/duel.ts";
import type { DuelEvent } from "../../../../rules/events.ts";
import { onBrink, pushReach } from "../../../../rules/fencing/push.ts";
import { hazardsPlugin } from "../../../../rules/hazards/hazards.ts";
import { BLACK, GOLD, GREEN, GREY, PALE, RED } from "../../../palette.ts";
import type { Veil } from "../veil.ts";

const CAPTION_TICKS = 45;
const FLASH_TICKS = 10;

const CALLS: Readonly<Partial<Record<Stance, string>>> = {
  staggered: "staggered",
  open: "open!",
  shoving: "SHOVE",
  feinting: "FEINT",
  fleeing: "casting off",
  yielding: "quarter!",
};

interface Caption {
  readonly text: string;
  readonly color: Color;
  readonly at: number;
}

/** A word by each fighter: what has just befallen them, or what they are about. */
export class Captions {
  readonly #duel: Duel;
  readonly #viewer: Entity;
  readonly #latest = new Map<Entity, Caption>();

  constructor(duel: Duel, viewer: Entity, told: Duel) {
    this.#duel = duel;
    this.#viewer = viewer;
    told.world.listen((event) => this.#note(event, told));
    told.world.onRestore(() => this.#latest.clear());
  }

  justHurt(fighter: Entity, age: number): boolean {
    const caption = this.#latest.get(fighter);
    return caption?.color === RED && age - caption.at < FLASH_TICKS;
  }

  /** On the side away from the opponent, so that it hides neither. */
  draw(camera: Camera, fighter: Entity, age: number, veil: Veil): void {
    const { movement } = this.#duel;
    const caption = this.#of(fighter, age);
    const cell = movement.position(fighter);
    if (!caption || !camera.shows(cell)) return;
    const opponent = this.#duel.opponent(fighter);
    const other = veil.hides(opponent) ? cell : movement.position(opponent);
    const below = other.y < cell.y || (other.y === cell.y && fighter === this.#viewer);
    const { x, y } = camera.place({ x: cell.x, y: cell.y + (below ? 1 : -1) });
    camera.screen.text(x + 1 - (caption.text.length >> 1), y, caption.text, caption.color, BLACK);
  }

  #of(fighter: Entity, age: number): Omit<Caption, "at"> | undefined {
    const duel = this.#duel;
    const mine = fighter === this.#viewer;
    const stands = duel.roster.stands(fighter) && !duel.world.over;
    const stance = duel.stance(fighter);
    const recent = this.#latest.get(fighter);
    // In a crowd, words over those who are no concern of the viewer's would hide those who are.
    const atViewer = duel.moves.target(fighter) === this.#viewer && !duel.free(fighter);
    if (!mine && !atViewer && fighter !== duel.opponent(this.#viewer) && stance !== "yielding")
      return undefined;
    // A shove must be answered at once, so no older news may hide it.
    if (recent && age - recent.at < CAPTION_TICKS && stance !== "shoving") return recent;
    if (!stands) return undefined;
    const call = mine && duel.moves.feintOrShove.running(fighter) ? duel.moves.move(fighter) : CALLS[stance];
    const text = call ?? this.#peril(fighter);
    return text ? { text, color: GOLD } : undefined;
  }

  /** What the cell under a fighter hides. */
  #peril(fighter: Entity): string | undefined {
    const duel = this.#duel;
    const { world, roster, movement } = duel;
    const hazards = world.use(hazardsPlugin);
    const danger = fighter === this.#viewer && hazards.dangerAt(movement.position(fighter));
    if (danger && hazards.hurts(fighter, danger.by)) return "MOVE!";
    const threat = (foe: Entity): boolean =>
      roster.foes(foe, fighter) &&
      duel.reaches(foe, fighter, world.use(pushReach).apply(foe, 1)) &&
      onBrink(duel, foe, fighter);
    return roster.standing().some(threat) ? "on the brink" : undefined;
  }

  #note(event: DuelEvent, told: Duel): void {
    const caption = (over: Entity, text: string, color: Color): unknown =>
      this.#latest.set(over, { text, color, at: Math.max(told.world.tick, this.#duel.world.tick) });
    if (event.type === "drink") caption(event.fighter, `+${event.healed}`, GREEN);
    if (event.type === "harm") caption(event.fighter, `*-${event.damage}*`, RED);
    if (event.type !== "attack" && event.type !== "foiled") return;
    const target = told.combat.target(event.attacker);
    if (event.type === "attack")
      caption(target, event.hit ? `*-${event.damage}*` : "miss", event.hit ? RED : PALE);
    else if (event.by === "reach") caption(event.attacker, "short", GREY);
    else caption(target, event.by === "parry" ? "PARRY" : "cover", event.by === "parry" ? GOLD : GREEN);
  }
}
