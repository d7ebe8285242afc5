import { type Area, contains } from "../screen/screen.ts";
import { actionOf } from "./gamepad-keys.ts";
import { ARROWS, isMove, type Key, type KeyMap } from "./keys.ts";
import { type InputReceiver, MENU_BUTTONS } from "./receiver.ts";

/** Presses closer together than this are a double press. */
const DOUBLE_MS = 450;
/** Presses in real-time play are slower and less regular, so the player must stop for longer. */
const PLAY_REST_MS = 1200;
/** What was pressed this recently is still in use when play ends. */
const RECENT_MS = 3000;
/** Nobody can answer a screen this soon after it has interrupted play. */
const REACTION_MS = 400;
const MOST_RECENT = 32;

/** A key, which may be a gamepad's button, or a tap with the area that counts as the same spot. Typing has neither. */
export interface Press {
  readonly key?: Key;
  readonly spot?: Area;
}

interface TimedPress extends Press {
  readonly at: number;
}

/** Presses that are ignored until none of them has come for `restMs`. */
interface Blocked {
  readonly presses: readonly Press[];
  readonly restMs: number;
  until: number;
  /** Set for the press that opened the screen. Any other press shows that the player has moved on. */
  readonly opener?: boolean;
}

/**
 * Filters out the keys, taps and gamepad buttons that were meant for the previous screen. Only what was being pressed
 * there is ignored, and only until the player stops. The arrows always work, since they choose nothing.
 */
export class PressGuard {
  /** A script presses with no time in between, which a person cannot. Set this to accept such presses. */
  scripted = false;
  #now = 0;
  /** The latest presses on this screen. */
  #recent: TimedPress[] = [];
  #latest: TimedPress = { at: -Infinity };
  #blocked: Blocked[] = [];
  /** Whether a key that was not in use yet may still be meant for the play that this screen has interrupted. */
  #tooSoon: (key: Key) => boolean = () => false;
  /** When the screen changed, if no time had passed since the last press. */
  #instantAt: number | undefined;

  update(ms: number): void {
    this.#now += ms;
  }

  /** Call it when the latest press has changed the screen. `play` has the keys of the last screen, if it steered. */
  changedByPlayer(play?: KeyMap): void {
    // The other hand, or another player, may still be fighting. Walking goes on, to move a cursor.
    const fighting = this.#within(DOUBLE_MS).filter(({ key }) => {
      const action = play && key && actionOf(play, key);
      return action !== undefined && !isMove(action);
    });
    const rest = { restMs: DOUBLE_MS, until: this.#now + DOUBLE_MS };
    this.#begin([
      { ...rest, presses: [this.#latest], opener: true },
      { ...rest, presses: fighting.filter((press) => !same(press, this.#latest)) },
    ]);
  }

  /** Call it when `scene` has appeared with no press. */
  changedByItself(play: KeyMap | undefined, scene: InputReceiver | undefined): void {
    // Play that begins by itself, such as the next level, takes every press.
    if (scene?.steering) return void this.#begin([]);
    const now = this.#now;
    const plays = (key: Key): boolean => play !== undefined && actionOf(play, key) !== undefined;
    const block = (presses: readonly TimedPress[], restMs: number): Blocked => ({
      presses,
      restMs,
      until: (presses.at(-1)?.at ?? -Infinity) + restMs,
    });
    const inUse = this.#within(RECENT_MS).filter(({ key, spot }) => spot ?? (key && plays(key)));
    const unfinished = this.#blocked.filter(({ until }) => now < until);
    this.#begin([...unfinished, block(this.#within(DOUBLE_MS), DOUBLE_MS), block(inUse, PLAY_REST_MS)]);
    const offered = (scene?.buttons ?? MENU_BUTTONS)
      .map(({ key }) => key)
      .filter((key) => !ARROWS.includes(key));
    const unread = (): boolean => this.#now < now + REACTION_MS && !(this.scripted && this.#now === now);
    this.#tooSoon = (key) => unread() && offered.includes(key.name) && plays(key);
  }

  /** Whether `press` was in use on the previous screen, and nothing has been accepted since it stopped. */
  isLeftOver(press: Press): boolean {
    return this.#blocking(press).length > 0;
  }

  /** Whether `press` would be ignored now. */
  blocks(press: Press): boolean {
    const [now, { key }] = [this.#now, press];
    if (key?.repeat && this.isLeftOver(press)) return true;
    if (this.scripted && now === this.#instantAt) return false;
    return (key && this.#tooSoon(key)) || this.#blocking(press).some(({ until }) => now < until);
  }

  /** Records a press, and returns whether to act on it. */
  accepts(press: Press): boolean {
    const [now, blocked] = [this.#now, this.blocks(press)];
    this.#latest = { ...press, at: now };
    this.#recent = [...this.#recent.slice(1 - MOST_RECENT), this.#latest];
    const groups = this.#blocking(press);
    if (blocked) for (const group of groups) group.until = Math.max(group.until, now + group.restMs);
    else if (!press.key?.repeat)
      this.#blocked = this.#blocked.filter(
        (group) => now < group.until && !group.opener && !groups.includes(group),
      );
    return !blocked;
  }

  #begin(blocked: Blocked[]): void {
    this.#instantAt = this.#latest.at === this.#now ? this.#now : undefined;
    [this.#recent, this.#blocked, this.#tooSoon] = [[], blocked, () => false];
  }

  #within(ms: number): TimedPress[] {
    return this.#recent.filter(({ at }) => this.#now - at < ms);
  }

  #blocking(press: Press): Blocked[] {
    if (press.key && ARROWS.includes(press.key.name)) return [];
    return this.#blocked.filter(({ presses }) => presses.some((earlier) => same(earlier, press)));
  }
}

function same({ key, spot }: Press, other: Press): boolean {
  if (key && other.key)
    return key.pad === other.key.pad && (key.button ?? key.name) === (other.key.button ?? other.key.name);
  const { x = NaN, y = NaN, width = 0, height = 0 } = other.spot ?? {};
  return spot !== undefined && contains(spot, { x: x + width / 2, y: y + height / 2 });
}
