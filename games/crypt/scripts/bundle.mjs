/**
 * How `npm run web` and `npm run build` both bundle the game.
 * @satisfies {import("esbuild").BuildOptions}
 */
export const BUNDLE = {
  entryPoints: ["browser.ts"],
  bundle: true,
  format: "esm",
  target: "es2022",
  // The inspector calls each system by its function's name.
  keepNames: true,
  metafile: true,
  write: false,
  logLevel: "warning",
};
