import { chromium } from "playwright-core";
import { ASCIINEMA, BROWSER, FIREFOX } from "../installed.mjs";

export { BROWSER, FIREFOX };

/** Features that start extra processes for each new profile. No test uses them. */
const PRELOADS = [
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  "PreloadTopChromeWebUI",
  "SpareRendererForSitePerProcess",
];

/** Our --disable-features replaces Playwright's, so it repeats that list. The first row would use the network. */
const PLAYWRIGHT_DISABLED =
  `MediaRouter OptimizationHints NetworkTimeServiceQuerying PreconnectToSearch AimEnabled LensOverlay
  HttpsUpgrades HttpsFirstBalancedModeAutoEnable PaintHolding ThirdPartyStoragePartitioning
  DestroyProfileOnBrowserClose AvoidUnnecessaryBeforeUnloadCheckSync`.split(/\s+/);

const OPTIONS = {
  executablePath: BROWSER,
  args: [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-gpu",
    `--disable-features=${[...PRELOADS, ...PLAYWRIGHT_DISABLED]}`,
  ],
  ignoreDefaultArgs: ["--disable-back-forward-cache"],
};

export const launch = () => chromium.launch(OPTIONS);

/** A Chromium whose profile is on the disk. `kill` ends all its processes with no warning. */
export async function launchOnDisk(profile, viewport) {
  const context = await chromium.launchPersistentContext(profile, { ...OPTIONS, viewport });
  const session = await context.browser().newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const { id } = processInfo.find(({ type }) => type === "browser");
  const kill = async () => {
    const closed = context.waitForEvent("close");
    // Playwright starts it in a process group of its own.
    process.kill(-id, "SIGKILL");
    await closed;
  };
  return { context, kill };
}

/** Uses Puppeteer, because Playwright can drive only its own build of Firefox. */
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
    !ASCIINEMA && "No asciinema was found. Install it, or set KEELSON_ASCIINEMA to its path.",
  ].filter(Boolean);
  if (advice.length === 0) return undefined;
  if (process.env.KEELSON_REQUIRE_BROWSER) throw new Error(advice.join(" "));
  return () => console.warn(`Some tests were skipped. ${advice.join(" ")}`);
}
