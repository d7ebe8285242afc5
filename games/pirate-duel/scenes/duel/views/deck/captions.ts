import type { Camera, Color, Entity } from "keelson";
import { duelWeaponOf } from "../../../../content/weapons.ts";
import type { Duel, Stance } from "../../../../rules/duel.ts";
import type { DuelEvent } from "../../../../rules/events.ts";
import { attackPushes, onBrink } from "../../../../rules/fencing/push.ts";
import { hazardsPlugin } from "../../../../rules/hazards/hazards.ts";
import { tellOf } from "../../../../rules/mind/tells.ts";
import { BLACK, GOLD, GREEN, GREY, PALE, RED, WHITE } from "../../../palette.ts";
import type { HiddenFoeFilter } from "../hidden-foe-filter.ts";
import { playersOf } from "../sight.ts";

const CAPTION_TICKS = 45;
const FLASH_TICKS = 10;

const STANCE_CAPTIONS: Readonly<Partial<Record<Stance, string>>> = {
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

export interface Captions {
  justHurt(fighter: Entity, age: number): boolean;
  draw(camera: Camera, fighter: Entity, age: number): void;
}

/** Draws a word beside each fighter that says what has just happened to them, or what they are doing. */
export function captionsView(
  duel: Duel,
  viewer: Entity,
  foeFilter: HiddenFoeFilter,
  confirmed: Duel,
): Captions {
  const { world, roster, movement } = duel;
  const hazards = world.use(hazardsPlugin);
  const crowd = roster.everyone().some((fighter) => roster.isCrew(fighter));
  const players = playersOf(duel, viewer);
  const latest = new Map<Entity, Caption>();
  confirmed.world.listen(onEvent);
  confirmed.world.onRestore(() => latest.clear());

  function justHurt(fighter: Entity, age: number): boolean {
    const caption = latest.get(fighter);
    return caption?.color === RED && age - caption.at < FLASH_TICKS;
  }

  /** Draws on the side away from the opponent, so that the words hide neither fighter. A tell has the nearer row. */
  function draw(camera: Camera, fighter: Entity, age: number): void {
    const cell = movement.position(fighter);
    if (!camera.shows(cell)) return;
    const opponent = duel.opponent(fighter);
    const other = foeFilter.hides(opponent) ? cell : movement.position(opponent);
    const down = other.y < cell.y || (other.y === cell.y && fighter === players[0]) ? 1 : -1;
    const tell = roster.stands(fighter) && !world.over ? tellOf(duel, fighter)?.tell : undefined;
    const words = [tell && { text: tell, color: WHITE }, captionOf(fighter, age)].filter((word) => !!word);
    for (const [row, { text, color }] of words.entries()) {
      const { x, y } = camera.place({ x: cell.x, y: cell.y + down * (row + 1) });
      camera.screen.text(x + 1 - (text.length >> 1), y, text, color, BLACK);
    }
  }

  function captionOf(fighter: Entity, age: number): Omit<Caption, "at"> | undefined {
    const mine = fighter === viewer;
    const stands = roster.stands(fighter) && !world.over;
    const stance = duel.shownStance(fighter, viewer);
    const recent = latest.get(fighter);
    // In a crowd, words would hide the marks, and look like more sailors.
    if (crowd) return recent?.color === RED && age - recent.at < CAPTION_TICKS ? recent : undefined;
    // The player must react to a shove at once, so its caption replaces a recent one.
    if (recent && age - recent.at < CAPTION_TICKS && stance !== "shoving") return recent;
    if (!stands) return undefined;
    if (stance === "open" && duel.guard.down(fighter)) return { text: "down!", color: GOLD };
    const call =
      mine && duel.moves.feintOrShove.running(fighter) ? duel.moves.move(fighter) : STANCE_CAPTIONS[stance];
    const text = call ?? dangerWarning(fighter);
    return text ? { text, color: GOLD } : undefined;
  }

  /** A warning if the fighter stands on a hazard or could be driven overboard. */
  function dangerWarning(fighter: Entity): string | undefined {
    const danger = players.includes(fighter) && hazards.dangerAt(movement.position(fighter));
    if (danger && hazards.hurts(fighter, danger.by)) return "MOVE!";
    const threat = (foe: Entity): boolean =>
      roster.foes(foe, fighter) && duel.reaches(foe, fighter, pushReach(foe)) && onBrink(duel, foe, fighter);
    return roster.standing().some(threat) ? "on the brink" : undefined;
  }

  function pushReach(fighter: Entity): number {
    const { kind, throws, reach } = duelWeaponOf(duel.weapon(fighter));
    return world.use(attackPushes).apply(fighter, kind === "blade" || throws !== undefined) ? reach : 1;
  }

  function onEvent(event: DuelEvent): void {
    const caption = (over: Entity, text: string, color: Color): unknown =>
      latest.set(over, { text, color, at: Math.max(confirmed.world.tick, world.tick) });
    if (event.type === "drink") caption(event.fighter, `+${event.healed}`, GREEN);
    if (event.type === "tumble") caption(event.fighter, "tumble", GREEN);
    if (event.type === "harm") caption(event.fighter, `-${event.damage}`, RED);
    if (event.type !== "attack" && event.type !== "foiled") return;
    const target = confirmed.combat.target(event.attacker);
    if (event.type === "attack")
      caption(target, event.hit ? `-${event.damage}` : "miss", event.hit ? RED : PALE);
    else if (event.by === "reach") caption(event.attacker, "short", GREY);
    else caption(target, event.by === "parry" ? "PARRY" : "cover", event.by === "parry" ? GOLD : GREEN);
  }

  return { justHurt, draw };
}
