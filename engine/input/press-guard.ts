import { type Area, contains } from "../screen/screen.ts";
import { actionOf } from "./gamepad-keys.ts";
import { ARROWS, isMove, type Key, type KeyMap } from "./keys.ts";
import { type InputReceiver, MENU_BUTTONS } from "./receiver.ts";

/** Presses closer together than this are a double press. */
const DOUBLE_MS = 450;
/** Presses in real-time play are slower and less regular, so the player must stop for longer than a round. */
const PLAY_REST_MS = 1600;
/** What was pressed this recently is still in use when play ends. */
const RECENT_MS = 3000;
/** Nobody can answer a screen this soon after it has interrupted play. */
const REACTION_MS = 400;

/** A key, which may be a gamepad's button, or a tap with the area that counts as the same spot. Typing has neither. */
export interface Press {
  readonly key?: Key;
  readonly spot?: Area;
}

interface TimedPress extends Press {
  readonly at: number;
}

/** Presses that are ignored `until` a time. Each one that comes puts that off to `restMs` later. */
interface Block {
  covers(press: Press): boolean;
  until: number;
  readonly restMs: number;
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
  #blocks: Block[] = [];
  /** When the screen changed, if a script may have changed it. */
  #instantAt: number | undefined;

  update(ms: number): void {
    this.#now += ms;
  }

  /** Ignores the latest press for as long as it keeps coming, or with `briefly` only a double press. */
  blockLatest(briefly = false): void {
    const latest = this.#latest;
    const [until, restMs] = [this.#now + DOUBLE_MS, briefly ? 0 : DOUBLE_MS];
    this.#blocks.push({ covers: (press) => same(latest, press), until, restMs, opener: true });
    if (latest.at === this.#now) this.#instantAt = this.#now;
  }

  /** Call it when the latest press has opened `scene`. `play` has the keys of the last screen, if it steered. */
  changedByPlayer(play: KeyMap | undefined, scene: InputReceiver | undefined): void {
    const opener = this.#latest;
    const fights = ({ key }: Press): boolean => {
      const action = play && key && actionOf(play, key);
      return action !== undefined && !isMove(action);
    };
    const otherHand = this.#within(DOUBLE_MS).filter((press) => fights(press) && !same(press, opener));
    const otherPlayer = (press: Press): boolean => fights(press) && press.key?.pad !== opener.key?.pad;
    this.#recent = [];
    this.#blocks = [
      untilRest(otherHand, DOUBLE_MS),
      { covers: otherPlayer, until: this.#now + PLAY_REST_MS, restMs: PLAY_REST_MS },
    ];
    // The button that resumes play may also be the one that attacks.
    if (scene?.steering) this.#blocks = [];
    this.blockLatest(scene?.steering !== undefined);
  }

  /** Call it when `scene` has appeared with no press. */
  changedByItself(play: KeyMap | undefined, scene: InputReceiver | undefined): void {
    const now = this.#now;
    const plays = ({ key }: Press): boolean => !!play && !!key && actionOf(play, key) !== undefined;
    const offered = ({ key }: Press): boolean =>
      (scene?.buttons ?? MENU_BUTTONS).some((button) => button.key === key?.name);
    const inUse = this.#within(RECENT_MS).filter((press) => press.spot ?? plays(press));
    this.#blocks = [
      ...this.#blocks.filter(({ until }) => now < until),
      untilRest(this.#within(DOUBLE_MS), DOUBLE_MS),
      untilRest(inUse, PLAY_REST_MS),
      { covers: (press) => plays(press) && offered(press), until: now + REACTION_MS, restMs: 0 },
    ];
    // Play that begins by itself, such as the next level, takes every press.
    if (scene?.steering) this.#blocks = [];
    this.#instantAt = this.#latest.at === now || this.#recent.length === 0 ? now : undefined;
    this.#recent = [];
  }

  /** Whether `press` was in use on the previous screen, and nothing has been accepted since it stopped. */
  isLeftOver(press: Press): boolean {
    return this.#covering(press).length > 0;
  }

  /** Whether `press` would be ignored now. */
  blocks(press: Press): boolean {
    if (press.key?.repeat) return this.isLeftOver(press);
    if (this.scripted && this.#now === this.#instantAt) return false;
    return this.#covering(press).some(({ until }) => this.#now < until);
  }

  /** Records a press, and returns whether to act on it. */
  accepts(press: Press): boolean {
    const [now, blocked, covering] = [this.#now, this.blocks(press), this.#covering(press)];
    this.#latest = { ...press, at: now };
    this.#recent = [...this.#within(RECENT_MS).filter((earlier) => !same(earlier, press)), this.#latest];
    if (blocked)
      for (const block of covering.filter(({ until }) => now < until))
        block.until = Math.max(block.until, now + block.restMs);
    else if (!press.key?.repeat)
      this.#blocks = this.#blocks.filter(
        (block) => now < block.until && !block.opener && !covering.includes(block),
      );
    return !blocked;
  }

  #within(ms: number): TimedPress[] {
    return this.#recent.filter(({ at }) => this.#now - at < ms);
  }

  #covering(press: Press): Block[] {
    return press.key && ARROWS.includes(press.key.name)
      ? []
      : this.#blocks.filter((block) => block.covers(press));
  }
}

/** Blocks all of `presses` until none of them has come for `restMs`. */
function untilRest(presses: readonly TimedPress[], restMs: number): Block {
  const covers = (press: Press): boolean => presses.some((earlier) => same(earlier, press));
  return { covers, until: (presses.at(-1)?.at ?? -Infinity) + restMs, restMs };
}

function same({ key, spot }: Press, other: Press): boolean {
  if (key && other.key)
    return key.pad === other.key.pad && (key.button ?? key.name) === (other.key.button ?? other.key.name);
  const { x = NaN, y = NaN, width = 0, height = 0 } = other.spot ?? {};
  return spot !== undefined && contains(spot, { x: x + width / 2, y: y + height / 2 });
}
