import type { Plugin } from "vitest/config";

const NAMED_IMPORT = /^import \{(.+)\} from ("(?:\.|keelson|bitecs)[^"]*");$/gm;

/**
 * Vitest calls a getter or two at each use of an import, a third of a simulation's time. This reads
 * each import once, as its file loads. That is the same thing while no files import each other in a circle
 * and no export is reassigned.
 */
export const bindImports: Plugin = {
  name: "bind-imports",
  enforce: "post",
  transform(source, id) {
    if (!id.endsWith(".ts")) return undefined;
    const code = source.replace(
      NAMED_IMPORT,
      (_, names, from, at) =>
        `import * as $${at} from ${from}; const {${names.replaceAll(" as ", ": ")}} = $${at};`,
    );
    // Every line keeps its number, so the source map still holds.
    return { code, map: null };
  },
};
