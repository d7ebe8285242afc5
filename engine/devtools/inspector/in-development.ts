import { Inspector } from "./inspector.ts";

/**
 * An `Inspector`, except in a build for players, where it is undefined and the inspector's code is left out.
 * Such a build has NODE_ENV set to "production", as esbuild does when it minifies a page.
 */
export function inspectorInDevelopment(key: string): Inspector | undefined {
  // biome-ignore lint/style/noRestrictedGlobals: a bundler replaces this expression
  return process.env.NODE_ENV === "production" ? undefined : new Inspector(key);
}
