import { type AnyGame, App } from "../../runtime/app.ts";
import { LOST_FOCUS } from "../../ui/scene.ts";
import { messageOf } from "../../util/errors.ts";
import { Canvas } from "./canvas.ts";
import { closeCopyDialog } from "./copy-dialog.ts";
import { fitToWindow } from "./fit.ts";
import { touchButtons } from "./input/buttons.ts";
import { textField } from "./input/field.ts";
import { gamepadPoller } from "./input/gamepads.ts";
import { listenToKeys } from "./input/keyboard.ts";
import { listenToPointer } from "./input/pointer.ts";
import { listenToTouchPad } from "./input/touch-pad.ts";
import { type Guard, Page } from "./page.ts";
import { recentRecordings } from "./recent-recordings.ts";
import { Speaker } from "./speaker.ts";
import { BrowserStorage } from "./storage.ts";
import { TileChoice } from "./tiles/choice.ts";
import type { BrowserOptions } from "./tiles/options.ts";
import { loadTileset } from "./tiles/tileset.ts";
import { download, readRecordingUpload, readSavesUpload, shareLink } from "./transfer.ts";

/** Fills the page with `game`. It adds all the elements and styles it needs, and resolves once running. */
export async function playInBrowser(game: AnyGame, options: BrowserOptions = {}): Promise<void> {
  const { name } = game.rules;
  const { tiles, problem } = options.tiles || options.font ? await loadTiles(name, options) : {};
  const page = new Page(game.title, !game.smallest);
  const canvas = new Canvas();
  const speaker = new Speaker();
  const storage = new BrowserStorage(name);
  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  const app: App = new App(game, {
    storage,
    recent: recentRecordings(name),
    hasKeyUp: true,
    tiles,
    get calm() {
      return reducedMotion.matches;
    },
    get touch() {
      return page.touch;
    },
    now: () => performance.now(),
    draw: (screen, changed) => canvas.paint(screen, changed),
    sound: (sound) => void speaker.play(sound),
    announce: (text) => page.announce(text),
    keep: async (recording) => download(name, "keel", recording.slice()),
    page: {
      isHidden: () => document.hidden,
      // Any file, since iOS greys out those with an extension that it does not know.
      pickRecording: () => page.pick("", (file) => watchFile(app, file)),
      exportSaves: async (text) => download(`${name}-saves`, "json", text),
      importSaves: (use) => page.pick(".json", (file) => use(readSavesUpload(file))),
      shareLink,
      hideSharedLink: closeCopyDialog,
    },
  });
  const guard = crashGuard(app, page);
  page.stage.append(canvas.element);
  await storage.open(() => guard(() => app.writes.round()));
  const fit = fitToWindow(app, page, canvas, tiles, guard);
  await guard(() => app.start());
  if (problem) app.showNextFrame(() => app.notify(problem));
  const followScene = listenToPlayer(app, page, canvas, fit, guard);
  listenToWindow(app, storage, guard);
  page.stage.focus();

  const pollGamepads = gamepadPoller(app, page);
  let last: number | undefined;
  const frame = (now: number): Promise<void> =>
    guard(() => {
      const ms = now - (last ?? now);
      pollGamepads(ms);
      app.frame(ms);
      last = now;
      followScene();
      requestAnimationFrame(frame);
    });
  requestAnimationFrame(frame);
}

async function loadTiles(
  game: string,
  options: BrowserOptions,
): Promise<{ tiles?: TileChoice; problem?: string }> {
  try {
    return { tiles: new TileChoice(game, await loadTileset(options)) };
  } catch (error) {
    console.error(error);
    return { problem: `Playing in ASCII. ${messageOf(error)}` };
  }
}

/** The first error in game code stops the game, and offers the recording so far. */
function crashGuard(app: App, page: Page): (work: () => unknown) => Promise<void> {
  let crashed = false;
  return async (work) => {
    if (crashed) return;
    try {
      await work();
    } catch (error) {
      crashed = true;
      app.writes.close();
      const recording = app.currentRecording();
      page.showCrash(messageOf(error), recording && (() => app.host.keep(recording)));
      console.error(error);
    }
  };
}

/** Returns a function that updates the page's controls to match the top scene. */
function listenToPlayer(app: App, page: Page, canvas: Canvas, fit: () => void, guard: Guard): () => void {
  const followScene = (): void => {
    field.refresh();
    if (refreshButtons()) fit();
  };
  // Update the page at once, since the next key may come before the next frame.
  const handle: Guard = (work) =>
    guard(() => {
      work();
      followScene();
    });
  const refreshButtons = touchButtons(app, page, handle);
  const field = textField(app, page, handle);
  listenToKeys(app.input, page.field, handle);
  listenToTouchPad(app, page.pad, handle);
  listenToPointer(app, canvas, (report) =>
    handle(() => {
      const { scene } = app;
      if (app.input.point(report) && app.scene === scene) field.focus();
    }),
  );
  return followScene;
}

function listenToWindow(app: App, storage: BrowserStorage, guard: Guard): void {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    const file = event.dataTransfer?.files[0];
    if (file) watchFile(app, file);
  });
  addEventListener("blur", () => guard(() => app.interrupt(LOST_FOCUS)));
  // A phone may kill a hidden tab without another event, so this is the last reliable chance to save.
  document.addEventListener("visibilitychange", () =>
    guard(() => {
      app.interrupt("the tab was hidden");
      app.writes.round();
    }),
  );
  // A page in the back/forward cache may return, or may be discarded without another event.
  addEventListener("pagehide", ({ persisted }) =>
    guard(() => {
      if (!persisted) return app.close();
      app.interrupt("the page was left");
      app.recordings.storeCurrent({ mayResume: true });
      app.writes.round();
    }),
  );
  // A separate listener, so that the promises which the first one started have settled.
  addEventListener("pagehide", () => storage.keepLastWrites());
}

function watchFile(app: App, file: File): void {
  readRecordingUpload(file).then(
    (bytes) => app.watch(bytes),
    (error) => app.notify(messageOf(error)),
  );
}
