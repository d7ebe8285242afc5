import type { AnyCommand } from "../../sim/commands.ts";
import { type AnyWorld, checkSetup, type Rules, worldOf } from "../../sim/rules.ts";
import { copyPlain } from "../../snapshot/plain.ts";
import { messageOf } from "../../util/errors.ts";
import type { Run } from "../stored-run.ts";
import { EditableSave } from "./edits.ts";
import { writeBack } from "./write-back.ts";

/**
 * Brings a run up to the version of `rules`, by each migration after its `rulesVersion`, which is 0 if it has none.
 * It throws if one fails, and never changes `run`. A `SavedRun` calls it for you.
 */
export function migrateRun<Setup, Command extends AnyCommand>(
  rules: Rules<Setup, Command>,
  run: Run<unknown>,
): Run<Setup> {
  const migrated = migrate(rules, run);
  return { ...migrated, setup: checkSetup(rules, copyPlain(migrated.setup)) };
}

/** Like `migrateRun`, but it leaves the set-up as it is stored. `restored` is given the world that checked the result. */
export function migrate<Setup, Command extends AnyCommand>(
  rules: Rules<Setup, Command>,
  run: Run<unknown>,
  restored?: (world: AnyWorld) => void,
): Run<unknown> {
  const { seed, rulesVersion: from = 0 } = run;
  if (from > rules.version)
    throw new Error(`It is from a newer version of the game, with rules version ${from}. Update this one.`);
  const steps = Object.entries(rules.migrations ?? {}).sort(([a], [b]) => Number(a) - Number(b));
  const [stray] = steps.find(([version]) => !(Number(version) <= rules.version)) ?? [];
  if (stray !== undefined)
    throw new Error(
      `The rules have a migration for "${stray}": its key must be a number up to rules.version, which is ${rules.version}.`,
    );
  const due = steps.filter(([version]) => Number(version) > from);
  if (due.length === 0) return run;

  const save = new EditableSave(run);
  for (const [version, step] of due) {
    try {
      if ((step(save) as unknown) instanceof Promise) throw new TypeError("A step cannot be async.");
      save.endStep();
    } catch (cause) {
      throw new Error(`The migration to version ${version} failed: ${messageOf(cause)}`, { cause });
    }
  }
  const world = worldOf(rules.start(seed, checkSetup(rules, copyPlain(save.setup))));
  world.snapshots.rewind({ capacity: save.ids.last, state: writeBack(save, world) }, [...save.ids.removed]);
  restored?.(world);
  return { seed, setup: save.setup, snapshot: world.snapshot(), rulesVersion: rules.version };
}
