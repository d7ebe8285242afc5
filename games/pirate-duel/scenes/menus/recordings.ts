import {
  type App,
  Menu,
  type MenuItem,
  messageOf,
  type RecentRecording,
  type Scene,
  TICKS_PER_SECOND,
  wrap,
} from "keelson";
import { chooseCaptain } from "../../duel/choices.ts";
import { RULES } from "../../duel/rules.ts";
import { drawLines, drawPage } from "../page.ts";

/** The latest duels, to watch or to keep. */
export function recordingsScene(app: App): Scene {
  let recordings: readonly RecentRecording[] = [];
  let items: readonly MenuItem[] = [];
  let news = "Looking...";
  const withFile = (recording: RecentRecording, use: (file: Uint8Array) => void): void =>
    recording.error === undefined ? use(recording.file) : app.notify(recording.error);
  app.recentRecordings().then(
    (found) => {
      recordings = found;
      items = found.map((recording) => ({
        label: describe(recording),
        press: () => withFile(recording, (file) => app.watch(file)),
      }));
      news = "None yet. Every duel is recorded, and the latest are listed here.";
      app.announce(items[0]?.label ?? news);
    },
    (error) => {
      news = messageOf(error);
      app.announce(news);
    },
  );
  const menu = new Menu(app, () => items);
  return {
    buttons: [
      { label: "Watch", key: "enter" },
      { label: "Back", key: "escape" },
      { label: "Keep a copy", key: "c" },
    ],
    key(key) {
      if (key.name === "escape" || key.name === "q") app.pop();
      else if (items.length === 0) return;
      else if (key.name === "c") withFile(recordings[menu.selected], (file) => app.keep(file));
      else menu.key(key);
    },
    draw(screen) {
      drawPage(screen, "Recordings", items.length > 0 ? "Enter watches, C keeps a copy for good" : "", () =>
        app.pop(),
      );
      if (items.length > 0) menu.draw(screen, 2, 2, 76);
      else drawLines(screen, 4, 2, wrap(news, 72));
    },
  };
}

function describe(recording: RecentRecording): string {
  const { time } = recording;
  const day = [time.getFullYear(), time.getMonth() + 1, time.getDate()].map(twoDigits).join("-");
  const when = `${day} ${twoDigits(time.getHours())}:${twoDigits(time.getMinutes())}`;
  if (recording.error !== undefined) return `${when}         cannot be read`;
  const seconds = Math.ceil(recording.ticks / TICKS_PER_SECOND);
  const length = `${Math.floor(seconds / 60)}:${twoDigits(seconds % 60)}`;
  return `${when} ${length.padStart(6)}  ${fighters(recording.setup)}`;
}

function fighters(data: unknown): string {
  try {
    const setup = RULES.parseSetup?.(data);
    if (setup)
      return `${setup.pirate.name} against ${chooseCaptain(setup.captain).name}${setup.captainSeed === undefined ? "" : ", on a voyage"}`;
  } catch {
    // Its film plays all the same.
  }
  return "a duel under other rules";
}

function twoDigits(count: number): string {
  return String(count).padStart(2, "0");
}
