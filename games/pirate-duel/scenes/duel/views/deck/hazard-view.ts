import type { Camera } from "keelson";
import type { Duel } from "../../../../rules/duel.ts";
import { BLACK, EMBERS, FLAME, GOLD, PALE, POWDER, SMOKE, WHITE } from "../../../palette.ts";

const WARNINGS = { blast: "><", cannon: "==", fire: "^." };
const FLICKER_TICKS = 15;

/** Smoke, fire and every warning, whether in sight or not: a fuse can be heard. At `age` 0 nothing flickers. */
export function drawHazards(camera: Camera, duel: Duel, age: number): void {
  const { flames, dangers, props, movement, deck } = duel;
  const beat = Math.floor(age / FLICKER_TICKS);
  for (const cloud of flames.smoke()) camera.draw(movement.position(cloud), "oo", PALE, SMOKE);
  for (const danger of dangers.all()) {
    if (flames.burning(danger)) camera.draw(danger, (beat + danger.x) % 2 ? "^*" : "*^", GOLD, FLAME);
    else camera.draw(danger, WARNINGS[danger.by], GOLD, danger.by === "fire" ? EMBERS : POWDER);
  }
  for (const prop of props.lit()) {
    const cell = movement.position(prop);
    camera.draw(cell, `${deck.map.at(cell).sprite[0]}*`, BLACK, beat % 2 ? WHITE : GOLD);
  }
}
