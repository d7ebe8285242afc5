import { resolve } from "node:path";
import envPaths from "env-paths";

/** Where Keelson games keep their data: `$KEELSON_HOME`, or else the platform's per-user directory. */
export function dataDirectory(): string {
  const home = process.env.KEELSON_HOME;
  return home ? resolve(home) : envPaths("keelson", { suffix: "" }).data;
}
