import { padKeysIn, TYPING_BUTTONS } from "../input/gamepad-keys.ts";
import { ARROWS, isPadButton, keyLabel, keyName } from "../input/keys.ts";
import type { Screen } from "../screen/screen.ts";
import { GROUND, keyBar } from "../screen/widgets.ts";
import type { Scene } from "./scene.ts";

/**
 * Draws `scene` with gamepad buttons in place of keys, in every `keyBar` and `button`. If the `top` scene offers
 * something that none of those has shown, the last row lists what it offers.
 */
export function drawWithPadHints(scene: Scene, screen: Screen, top: boolean): void {
  const padKeys = [...padKeysIn(scene)].filter(([button]) => isPadButton(button));
  const shown = new Set<string | undefined>();
  screen.buttonLabel = (label) => {
    const name = keyName(label);
    const [button] = padKeys.find(([, key]) => key === name) ?? [];
    shown.add(name);
    return label === "Arrows" ? "Stick" : button && keyLabel(button);
  };
  scene.draw(screen);
  const { buttons = [], field, steering } = scene;
  const offered = buttons.filter(({ key }) => !ARROWS.includes(key));
  if (top && !steering && (field || offered.some(({ key }) => !shown.has(key)))) {
    screen.fill({ x: 0, y: screen.height - 1, width: screen.width, height: 1 }, GROUND);
    keyBar(screen, [
      ...offered.map(({ key, label }) => `${keyLabel(key)} ${label}`),
      ...(field ? [...TYPING_BUTTONS].map(([button, hint]) => `${keyLabel(button)} ${hint}`) : []),
    ]);
  }
  screen.buttonLabel = undefined;
}
