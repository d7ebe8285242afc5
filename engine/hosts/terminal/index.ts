import { viewer } from "../../devtools/viewer/viewer.ts";
import { readRecording } from "../../replay/recording.ts";
import type { AnyGame } from "../../runtime/app.ts";
import { TerminalSession } from "./session.ts";
import { hasTerminal } from "./tty.ts";

export { saveCast } from "./cast-file.ts";
export { hasTerminal };

/**
 * Plays `game` until the player quits, and restores the terminal however it ends. If the game
 * throws, this rejects with an error that also says where the recording so far was saved.
 */
export async function playInTerminal(game: AnyGame): Promise<void> {
  if (!hasTerminal()) throw new Error(`${game.title} needs a terminal: run it with no pipe or redirection.`);
  await new TerminalSession(game).run();
}

/** Shows a recording of `game`. It rejects a bad file before touching the terminal. */
export async function watchInTerminal(game: AnyGame, recording: Uint8Array): Promise<void> {
  const { film } = readRecording(recording, game.rules.name);
  await playInTerminal({
    ...game,
    takeOver: game.takeOver?.bind(game),
    start: (app) => app.go(viewer(app, film, recording)),
  });
}
