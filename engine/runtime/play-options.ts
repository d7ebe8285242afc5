import type { Inspector } from "../devtools/inspector/inspector.ts";
import { isPadButton, type KeyMap, warnOfMistakes } from "../input/keys.ts";
import type { Pointer } from "../input/receiver.ts";
import type { NetSession } from "../net/session.ts";
import type { SavedRun } from "../saves/saved-run.ts";
import type { Screen } from "../screen/screen.ts";
import type { AnyCommand } from "../sim/commands.ts";
import type { Rules } from "../sim/rules.ts";
import { THUMBS } from "../ui/scene.ts";
import type { SceneStack } from "../ui/scene-stack.ts";

/** How a run looks, and how it is controlled. */
export interface PlayOptions<
  Setup,
  Command extends AnyCommand,
  Sim,
  Action extends string,
  OwnAction extends string = never,
> {
  readonly rules: Rules<Setup, Command, Sim>;
  readonly seed: string;
  readonly setup: NoInfer<Setup>;
  /** Starts from this snapshot instead of tick 0. The run is still recorded, and still verifies. */
  readonly snapshot?: Uint8Array;
  /** Stores the run at each `checkpoint`, and deletes it when the world finishes. */
  readonly save?: SavedRun<NoInfer<Setup>>;
  /** Makes a checkpoint whenever this value changes. Return the hit points, and quitting cannot undo a wound. */
  saveOnChange?(sim: Sim): unknown;
  /** Turns the inspector on: `inspectorInDevelopment("0")`. A touch screen gets a button for it. */
  readonly inspector?: Inspector;
  /** The seat that the keys command. The default is 0. */
  readonly seat?: number;
  /**
   * Plays against another machine, in the session's seat. `sim` is then a prediction, and a pause stops both sides.
   * Leave out `snapshot`, `checkpoint`, `save`, `inspector` and `speed`. The game must handle `session.fault`.
   */
  readonly session?: NetSession<Setup, Command, Sim>;
  /**
   * A direction moves, "pause" pauses, the name of a command gives it, and the rest go to `act`. It is read at each
   * key, so with a getter a new binding takes effect at once.
   */
  readonly keys: KeyMap<Action>;
  /**
   * Seats several players at this machine, each with a key map. The first has seat 0 and gamepad 0, and so on. `keys`
   * then has only the actions that they share, such as "pause". Leave out `seat` and `session`.
   */
  readonly players?: readonly KeyMap<OwnAction>[];
  /** Ticks per wall second, as a fraction of the usual 60. It changes no rule. */
  readonly speed?: number;
  /** In a host with no key-up, walk until another key is pressed, and step with Shift. It is read at each key. */
  readonly keepWalking?: boolean;
  /**
   * Ignores commands from keys, buttons and `point` for this many ticks after a pause, and from the key that ends it.
   * Walking, `act` and `play.command` still work. The first key of a new run is not affected.
   */
  readonly settleTicks?: number;
  /** Touch buttons, each a label and an action. The first `thumbs` are large, and act as soon as they are touched. */
  readonly buttons?: readonly (readonly [label: string, action: NoInfer<Action>])[];
  /** How many of `buttons` lie under the right thumb: 2 by default, and 4 at most. The first two are the largest. */
  readonly thumbs?: number;
  /**
   * Paints the run. Animate by `age`, in ticks: it stops in a pause and goes on briefly after the end.
   * In a large window it is also called with a smaller screen, for the recording.
   */
  draw(screen: Screen, sim: Sim, age: number): void;
  /** Paints over a run that is paused, or is waiting for its first key or for its session. There is a default. */
  drawPause?(screen: Screen, sim: Sim, reason: string): void;
  /** Handles an action that is not a command, such as opening help. `seat` says whose key it was. */
  act?(action: Action | OwnAction, seat: number): void;
  /** Handles the mouse or a finger during play. A click during a pause resumes instead. */
  point?(pointer: Pointer): void;
  /** Called before every tick. A bot in the player's seat gives its commands here. */
  pilot?(sim: Sim): void;
  /**
   * Receives a snapshot to save and later give as `snapshot`. It is called every two seconds of play, at each pause,
   * and when the scene is left or the game closed, but never once the world has finished.
   */
  checkpoint?(snapshot: Uint8Array): void;
  /** Called a second after the world finishes, so that the player sees how it ended. */
  ended(sim: Sim, recording: Uint8Array): void;
}

export type AnyOptions = PlayOptions<unknown, AnyCommand, unknown, string, string>;

/** Throws for options that cannot work, and warns of mistakes in the key map. */
export function checkOptions(app: SceneStack, options: AnyOptions): void {
  const { rules, keys, players, inspector, thumbs = THUMBS.usual, settleTicks = 0 } = options;
  if (!Number.isInteger(thumbs) || thumbs < 0 || thumbs > THUMBS.most)
    throw new RangeError(`There cannot be ${thumbs} thumbs: give a whole number from 0 to ${THUMBS.most}.`);
  if (!Number.isInteger(settleTicks) || settleTicks < 0)
    throw new RangeError(`settleTicks cannot be ${settleTicks}: give a whole number, 0 or more.`);
  if (players && (players.length === 0 || options.session || options.seat !== undefined))
    throw new TypeError("Give players one key map for each seat, and leave out seat and session.");
  // Players may share the name of a button, since each has a gamepad.
  const own = (players ?? []).flatMap((map, seat) =>
    Object.entries(map).map(([action, names]) => [
      `${action} of seat ${seat}`,
      names.filter((name) => !isPadButton(name)),
    ]),
  );
  const all = { ...keys, ...Object.fromEntries(own), ...(inspector && { "the inspector": [inspector.key] }) };
  const [mistake] = warnOfMistakes(all, rules.commands);
  // With an inspector the player is the author, and a terminal shows console output only after the game ends.
  if (mistake && inspector) app.showNextFrame(() => app.notify(mistake));
}
