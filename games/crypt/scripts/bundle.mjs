/**
 * How `npm run web` and `npm run build` both bundle the game.
 * @satisfies {import("esbuild").BuildOptions}
 */
export const BUNDLE = {
  entryPoints: ["browser.ts"],
  bundle: true,
  format: "esm",
  target: "es2022",
  // The inspector shows each system by the name of its function.
  keepNames: true,
  metafile: true,
  write: false,
  logLevel: "warning",
};
