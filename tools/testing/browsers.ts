import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

/** The program named in the environment, or else the first on the PATH or in a usual place. */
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

/** Playwright drives only a Firefox of its own making, so this is Puppeteer. */
export async function launchFirefox(downloads) {
  const { launch } = await import("puppeteer-core");
  return launch({
    browser: "firefox",
    executablePath: FIREFOX,
    timeout: 80_000,
    extraPrefsFirefox: { "browser.download.folderList": 2, "browser.download.dir": downloads },
  });
}

/** Vitest runs this once, before any test. */
export function setup() {
  const advice = [
    !BROWSER && "No Chromium or Chrome was found. Install one, or set KEELSON_BROWSER to its path.",
    !FIREFOX && "No Firefox was found. Install it, or set KEELSON_FIREFOX to its path.",
  ].filter(Boolean);
  if (advice.length === 0) return undefined;
  if (process.env.KEELSON_REQUIRE_BROWSER) throw new Error(advice.join(" "));
  return () => console.warn(`Some browser tests were skipped. ${advice.join(" ")}`);
}
