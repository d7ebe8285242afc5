// The programs from outside npm that tests and tools use. Each is undefined if it is missing.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/**
 * Finds a program in the environment variable `setting`, then on the PATH, then in `usualPlaces`.
 * @param {string} setting @param {string[]} names @param {string[]} usualPlaces
 */
function find(setting, names, usualPlaces) {
  const onPath = (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)));
  return process.env[setting] || [...onPath, ...usualPlaces].find((path) => existsSync(path));
}

export const BROWSER = find(
  "KEELSON_BROWSER",
  ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome.exe"],
  [
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
    "C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe",
  ],
);

export const FIREFOX = find(
  "KEELSON_FIREFOX",
  ["firefox-esr", "firefox", "firefox.exe"],
  ["/Applications/Firefox.app/Contents/MacOS/firefox", "C:\\Program Files\\Mozilla Firefox\\firefox.exe"],
);

export const ASCIINEMA = find("KEELSON_ASCIINEMA", ["asciinema"], []);
