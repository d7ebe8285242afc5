import { playHeadless } from "keelson/headless";
import { toy } from "./toy.ts";

/** A game of one scene, which takes any screen. */
export async function sketch(scene) {
  const game = {
    ...toy({ smallest: { width: 20, height: 10 } }),
    start(app) {
      game.app = app;
      app.go({ draw() {}, key() {}, ...scene });
    },
  };
  return { host: await playHeadless(game), app: game.app };
}
