import type { Screen } from "keelson";
import { statusRows } from "./views/status-view.ts";

const SIDEBAR_COLUMNS = 32;
/** Room for the longest line of speech, with its speaker. */
const SPEECH_CELLS = 80;
const LOG_ROWS = { least: 3, usual: 5, most: 14 };

/** There is a sidebar only if the whole ship fits beside it. */
type Panels = Record<"status" | "deck" | "speech" | "log" | "keyBar", Screen> & { sidebar?: Screen };

interface LayoutOptions {
  /** A warning takes the log's last row. */
  readonly warning?: boolean;
  readonly keyRows?: number;
  readonly sidebar?: boolean;
}

/** The deck gets its rows first, and shares spare rows with the log. */
export function layOut(
  screen: Screen,
  ship: { width: number; height: number },
  { warning, keyRows = 1, sidebar = true }: LayoutOptions = {},
): Panels {
  const beside = sidebar && screen.width >= 2 * ship.width + SIDEBAR_COLUMNS;
  const width = screen.width - (beside ? SIDEBAR_COLUMNS : 0);
  const status = statusRows(width);
  const speech = width >= SPEECH_CELLS ? 1 : width > SPEECH_CELLS * 0.6 ? 2 : 3;
  const keyBar = screen.finger && !warning ? 0 : keyRows;
  const shared = screen.height - status - speech - keyBar;
  const spare = shared - ship.height;
  const wanted = Math.min(spare, (spare + LOG_ROWS.usual) >> 1);
  const log = Math.max(LOG_ROWS.least, Math.min(LOG_ROWS.most, wanted));

  let y = 0;
  const next = (height: number, shown = height, across = width): Screen => {
    y += height;
    return screen.panel({ x: 0, y: y - height, width: across, height: shown });
  };
  return {
    status: next(status),
    deck: next(shared - log),
    speech: next(speech),
    log: next(log, warning ? log - Math.ceil(SPEECH_CELLS / width) : log),
    keyBar: next(keyBar, keyBar, screen.width),
    sidebar: beside
      ? screen.panel({ x: width, y: 0, width: SIDEBAR_COLUMNS, height: screen.height - keyBar })
      : undefined,
  };
}
