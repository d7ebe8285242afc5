import { viewer } from "../../devtools/viewer/viewer.ts";
import { readRecording } from "../../replay/recording.ts";
import type { AnyGame } from "../../runtime/app.ts";
import { playInTerminal } from "./session.ts";

/** Shows a recording of `game`. It rejects a bad file before touching the terminal. */
export async function watchInTerminal(game: AnyGame, recording: Uint8Array): Promise<void> {
  const { film } = readRecording(recording, game.rules.name);
  await playInTerminal({
    ...game,
    takeOver: game.takeOver?.bind(game),
    start: (app) => app.go(viewer(app, film, recording)),
  });
}
