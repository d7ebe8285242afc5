import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome.exe"];
const USUAL_PLACES = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
  "C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe",
];

const onPath = (process.env.PATH ?? "")
  .split(delimiter)
  .flatMap((folder) => NAMES.map((name) => join(folder, name)));

export const BROWSER =
  process.env.KEELSON_BROWSER || [...onPath, ...USUAL_PLACES].find((path) => existsSync(path));

export function launch() {
  const args = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-gpu",
  ];
  return chromium.launch({
    executablePath: BROWSER,
    args,
    ignoreDefaultArgs: ["--disable-back-forward-cache"],
  });
}

/** Vitest runs this once, before any test. */
export function setup() {
  if (BROWSER) return undefined;
  const advice = "No Chromium or Chrome was found. Install one, or set KEELSON_BROWSER to its path.";
  if (process.env.KEELSON_REQUIRE_BROWSER) throw new Error(advice);
  return () => console.warn(`The browser tests were skipped. ${advice}`);
}
