import type { App } from "../../../runtime/app.ts";

/** Returns a function to call before each frame, since a browser fires no events for a gamepad's buttons. */
export function gamepadPoller(app: App): (ms: number) => void {
  let warned = false;
  // A page still sees the gamepads while the player uses them in another window.
  addEventListener("blur", () => app.input.ignoreGamepads(true));
  addEventListener("focus", () => app.input.ignoreGamepads(false));
  return (ms) => {
    const pads = connectedPads();
    const standard = pads.filter(({ mapping }) => mapping === "standard");
    app.input.gamepads.poll(standard, ms, app.scene?.steering !== undefined);
    if (warned || !pads.some((pad) => !standard.includes(pad) && pad.buttons.some(({ pressed }) => pressed)))
      return;
    warned = true;
    app.notify("This browser does not know the layout of that gamepad, so it cannot be used.");
  };
}

function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // A page on plain HTTP, or in a frame, may not be allowed any.
    return [];
  }
}
