import { PAD_BUTTONS } from "../input/keys.ts";

/** Simulated gamepads for a headless game. A state is `{ down: ["a"], axes: [x, y] }`, or undefined if unplugged. */
export function plugIn(app, host) {
  const pads = {
    pass(ms, ...states) {
      const polled = states.flatMap((state, index) => {
        const buttons = PAD_BUTTONS.map((name) => ({
          pressed: state?.down?.includes(name.slice(4)) ?? false,
        }));
        return state ? [{ index, buttons, axes: state.axes ?? [0, 0] }] : [];
      });
      for (let frames = Math.round((ms * 60) / 1000); frames > 0; frames--) {
        app.input.gamepads.poll(polled, 1000 / 60, app.scene.steering !== undefined);
        host.advance(1000 / 60);
      }
    },
    tap(button) {
      pads.pass(50, { down: [button] });
      pads.pass(50, {});
    },
  };
  return pads;
}
