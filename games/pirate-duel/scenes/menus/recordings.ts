import {
  type App,
  Menu,
  messageOf,
  parseWith,
  type RecentRecording,
  type Scene,
  TICKS_PER_SECOND,
  wrap,
} from "keelson";
import { chooseCaptain } from "../../duel/choices.ts";
import { SetupSchema } from "../../duel/setup.ts";
import { BACK, drawLines, drawPage } from "../page.ts";

/** Lists the latest recordings, to watch or to keep. */
export function recordingsScene(app: App): Scene {
  let recordings: readonly RecentRecording[] = [];
  let labels: readonly (readonly [full: string, brief: string])[] = [];
  let brief = false;
  let news = "Looking...";
  const withFile = (recording: RecentRecording, use: (file: Uint8Array) => void): void =>
    recording.error === undefined ? use(recording.file) : app.notify(recording.error);
  app.recentRecordings().then(
    (found) => {
      recordings = found;
      labels = found.map((recording) => [describe(recording, false), describe(recording, true)]);
      news = "None yet. Every duel is recorded, and the latest are listed here.";
      app.announce(labels[0]?.[0] ?? news);
    },
    (error) => {
      news = messageOf(error);
      app.announce(news);
    },
  );
  const menu = new Menu(app, () =>
    recordings.map((recording, index) => ({
      label: labels[index][Number(brief)],
      press: () => withFile(recording, (file) => app.watch(file)),
    })),
  );
  return {
    get buttons() {
      return [...BACK, ...(recordings.length > 0 ? [{ label: "Keep a copy", key: "c" }] : [])];
    },
    key(key) {
      if (key.name === "escape" || key.name === "q") app.pop();
      else if (recordings.length === 0) return;
      else if (key.name === "c") withFile(recordings[menu.selected], (file) => app.keep(file));
      else menu.key(key);
    },
    draw(screen) {
      const hint = recordings.length > 0 ? "Enter watches, C keeps a copy for good" : "";
      const page = drawPage(screen, "Recordings", hint, () => app.pop());
      brief = page.width < 78;
      if (recordings.length > 0) menu.draw(page, 1, page.finger ? 0 : 1, page.width - 2, page.height);
      else drawLines(page, 3, 1, wrap(news, page.width - 6));
    },
  };
}

/** A `brief` label omits the year and the player's name. */
function describe(recording: RecentRecording, brief: boolean): string {
  const { time } = recording;
  const date = [time.getFullYear(), time.getMonth() + 1, time.getDate()].slice(brief ? 1 : 0);
  const when = `${date.map(twoDigits).join("-")} ${twoDigits(time.getHours())}:${twoDigits(time.getMinutes())}`;
  if (recording.error !== undefined) return `${when}${brief ? " " : "         "}cannot be read`;
  const seconds = Math.ceil(recording.ticks / TICKS_PER_SECOND);
  const length = `${Math.floor(seconds / 60)}:${twoDigits(seconds % 60)}`;
  return `${when} ${length.padStart(brief ? 5 : 6)}  ${fighters(recording.setup, brief)}`;
}

function fighters(data: unknown, brief: boolean): string {
  try {
    const setup = parseWith(SetupSchema, data);
    const named = setup.captain === undefined ? setup.friend?.name : chooseCaptain(setup.captain).name;
    const captain = named ?? "a crew";
    if (setup.lesson) return "Sparring lesson";
    if (brief) return setup.practice ? "Practice" : captain;
    const kind = setup.practice ? ", practice" : setup.captainSeed === undefined ? "" : ", on a voyage";
    return `${setup.pirate.name} against ${captain}${kind}`;
  } catch {
    // The set-up is from other rules. The recording can still be watched.
  }
  return brief ? "other rules" : "a duel under other rules";
}

function twoDigits(count: number): string {
  return String(count).padStart(2, "0");
}
