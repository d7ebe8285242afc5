import type { App } from "../../../runtime/app.ts";
import { closeCopyDialog, isCopyDialogOpen } from "../copy-dialog.ts";
import type { Page } from "../page.ts";

/** Returns a function to call before each frame, since a browser fires no events for a gamepad's buttons. */
export function gamepadPoller(app: App, page: Page): (ms: number) => void {
  let focused = true;
  /** How many gamepads had a button down at the last frame. */
  let pressedBefore = 0;
  // A page still sees the gamepads while the player uses them in another window.
  for (const type of ["focus", "blur"])
    addEventListener(type, () => {
      focused = type === "focus";
    });
  return (ms) => {
    const { input } = app;
    const pads = connectedPads();
    const pressed = pads.filter(({ buttons }) => buttons.some((button) => button.pressed));
    const wasInUse = input.usingGamepad;
    const copying = isCopyDialogOpen();
    input.gamepadsMuted = !focused || copying;
    input.gamepads.poll(pads.filter(isStandard), ms, app.scene?.steering !== undefined);
    if (input.usingGamepad && !wasInUse) page.showTouch(false);
    if (focused && pressed.length > pressedBefore) {
      if (copying) closeCopyDialog();
      if (!pressed.some(isStandard))
        app.notify("This browser does not know the layout of that gamepad, so it cannot be used.");
    }
    pressedBefore = pressed.length;
  };
}

function isStandard({ mapping }: Gamepad): boolean {
  return mapping === "standard";
}

function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // A page on plain HTTP, or in a frame, may not be allowed any.
    return [];
  }
}
