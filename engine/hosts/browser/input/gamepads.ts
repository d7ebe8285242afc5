import type { App } from "../../../runtime/app.ts";

/** Returns a function to call before each frame, since a browser fires no events for a gamepad's buttons. */
export function gamepadPoller(app: App): (ms: number) => void {
  let connected = 0;
  return () => {
    const { length } = (navigator.getGamepads?.() ?? []).filter(Boolean);
    if (length < connected) app.interrupt("a gamepad was unplugged");
    connected = length;
  };
}
