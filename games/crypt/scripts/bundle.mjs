/**
 * How `npm run web` and `npm run build` both bundle the game.
 * @satisfies {import("esbuild").BuildOptions}
 */
export const BUNDLE = {
  entryPoints: ["browser.ts"],
  bundle: true,
  format: "esm",
  target: "es2022",
  metafile: true,
  write: false,
  logLevel: "warning",
};
