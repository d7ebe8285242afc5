import { declaredAs, declaredNames } from "../ecs/component.ts";
import type { AnyWorld } from "../sim/rules.ts";
import { TIMER } from "../sim/timer.ts";
import { Catalog } from "../snapshot/catalog.ts";

/** In words, everything with a name that a save of this game could hold, whether or not one does. */
export function declarationsOf(world: AnyWorld): string[] {
  const components = declaredNames().flatMap((name) => {
    const { fields = {} } = world.tables.named(name)?.component ?? declaredAs(name) ?? {};
    const inFields = Object.entries(fields).flatMap(([key, field]) => [
      `field ${name}.${key}`,
      ...("keys" in field ? field.keys.map((entry) => `"${entry}" in ${name}.${key}`) : []),
    ]);
    return [`component ${name}`, ...inFields];
  });
  const timers = world.sections.names().filter((name) => name.startsWith(TIMER));
  const content = world.parts<Catalog<object>>(Catalog).flatMap((catalog) => catalog.declaredNames());
  const all = [...components, ...timers, ...content.map((name) => `tile or weapon ${name}`)];
  return [...new Set(all)].filter((text) => !text.includes(" keelson.")).sort();
}
