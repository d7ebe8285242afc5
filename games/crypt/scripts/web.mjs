// `npm run web`: serves the game to this machine, and reloads the page whenever a file changes.
// esbuild's own server would leave the old game on the page when a build fails.

import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { readFileSync, watchFile } from "node:fs";
import { createServer } from "node:http";
import { context, formatMessagesSync } from "esbuild";
import { BUNDLE } from "./bundle.mjs";
import { fillPage } from "./page.mjs";

const HOST = "127.0.0.1";
const PORT = 8000;

/** @type {Set<import("node:http").ServerResponse>} */
const tabs = new Set();
let page = "";
let version = "";

/** @param {import("esbuild").BuildResult} result @returns {string} The game's page, or a page of errors. */
function render({ errors, outputFiles, metafile }) {
  try {
    if (errors.length > 0 || !outputFiles || !metafile)
      throw formatMessagesSync(errors, { kind: "error" }).join("");
    return fillPage(readFileSync("index.html", "utf8"), outputFiles[0].text, metafile);
  } catch (problem) {
    const text = String(problem).replaceAll("&", "&amp;").replaceAll("<", "&lt;");
    return `<!doctype html><title>The build failed</title><pre role="alert">${text}</pre>`;
  }
}

/** @param {import("esbuild").BuildResult} result */
function publish(result) {
  version = randomUUID();
  // A tab compares versions, so it also catches up on what changed while it was not connected.
  const reload = `new EventSource("/version").onmessage = ({ data }) => data === "${version}" || location.reload()`;
  page = `${render(result)}<script>${reload}</script>`;
  for (const tab of tabs) tab.write(`data: ${version}\n\n`);
}

const bundler = await context({
  ...BUNDLE,
  sourcemap: "inline",
  plugins: [{ name: "publish", setup: (build) => build.onEnd(publish) }],
});
await bundler.watch();
// `publish` shows any failure.
const rebuild = () => bundler.rebuild().catch(() => {});
watchFile("index.html", { interval: 500 }, rebuild);
await rebuild();

const server = createServer(({ url = "", headers }, response) => {
  // Refuse other host names, which guards against DNS rebinding.
  if (!/^(127\.0\.0\.1|localhost)(:\d+)?$/.test(headers.host ?? "")) response.writeHead(403).end();
  else if (url === "/version") {
    response.writeHead(200, { "content-type": "text/event-stream" }).write(`data: ${version}\n\n`);
    tabs.add(response.on("close", () => tabs.delete(response)));
  } else if (url.split("?")[0] === "/")
    response.writeHead(200, { "content-type": "text/html; charset=utf-8" }).end(page);
  else response.writeHead(404).end();
});

/** @param {number} port @returns {Promise<number>} That port, or the next that is free. */
async function listen(port) {
  try {
    await once(server.listen(port, HOST), "listening");
    return port;
  } catch (error) {
    if (port >= PORT + 100) throw error;
    return listen(port + 1);
  }
}
console.log(`Play at http://${HOST}:${await listen(PORT)}/ and save a file to reload. Ctrl-C stops.`);
