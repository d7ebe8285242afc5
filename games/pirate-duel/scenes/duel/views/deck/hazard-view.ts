import type { Camera } from "keelson";
import { SIGNS } from "../../../../content/signs.ts";
import type { Duel } from "../../../../rules/duel.ts";
import { firePlugin } from "../../../../rules/hazards/fire.ts";
import { hazardsPlugin } from "../../../../rules/hazards/hazards.ts";
import { propsPlugin } from "../../../../rules/hazards/props.ts";
import { smokePlugin } from "../../../../rules/hazards/smoke.ts";
import { DANGER, FLAME, GOLD, GREY, IMMINENT, SMOKE, WHITE } from "../../../palette.ts";

const FLICKER_TICKS = 15;

/** Draws smoke, fire and danger marks, even out of sight. Pass an `age` of 0 to stop the flicker. */
export function drawHazards(camera: Camera, duel: Duel, age: number): void {
  const { world, movement, deck } = duel;
  const hazards = world.use(hazardsPlugin);
  const beat = Math.floor(age / FLICKER_TICKS);
  for (const cloud of world.use(smokePlugin).clouds())
    camera.draw(movement.position(cloud), SIGNS.smoke, GREY, SMOKE);
  for (const danger of hazards.dangers()) {
    if (world.use(firePlugin).burning(danger))
      camera.draw(danger, SIGNS.fire, (beat + danger.x) % 2 ? WHITE : GOLD, FLAME);
    else camera.draw(danger, hazards.kind(danger.by).mark ?? SIGNS.blast, GOLD, DANGER);
  }
  for (const prop of world.use(propsPlugin).lit()) {
    const cell = movement.position(prop);
    camera.draw(cell, deck.map.at(cell).sprite[0] + SIGNS.blast[0], WHITE, beat % 2 ? IMMINENT : FLAME);
  }
}
