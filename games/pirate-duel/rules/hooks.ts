// How a rule lets other rules and trinkets take part in it. The rule declares a hook or a modifier, and runs
// it. Each declaration is a plugin, so `world.use(onHit)` gives that world's handlers.

import type { Entity } from "keelson";

/** Handlers run in the order in which they were added. */
export class Handlers<Handler, Subject = Entity> {
  protected readonly entries: { handler: Handler; only?: (subject: Subject) => boolean }[] = [];

  /** With `only`, the handler runs just for the subjects that pass it. */
  add(handler: Handler, only?: (subject: Subject) => boolean): void {
    this.entries.push({ handler, only });
  }
}

class Hook<Args extends unknown[], Subject> extends Handlers<
  (subject: Subject, ...args: Args) => void,
  Subject
> {
  run(subject: Subject, ...args: Args): void {
    for (const { handler, only } of this.entries) if (!only || only(subject)) handler(subject, ...args);
  }
}

export class Modifier<Value, Args extends unknown[] = [], Subject = Entity> extends Handlers<
  (subject: Subject, value: Value, ...args: Args) => Value,
  Subject
> {
  /** Passes `value` through each handler in turn. */
  apply(subject: Subject, value: Value, ...args: Args): Value {
    let result = value;
    for (const { handler, only } of this.entries)
      if (!only || only(subject)) result = handler(subject, result, ...args);
    return result;
  }
}

/** Declares something that happens to a subject, which is usually a fighter. */
export function hook<Args extends unknown[] = [], Subject = Entity>(): () => Hook<Args, Subject> {
  return () => new Hook();
}

/** Declares a value that a rule works out for a subject, and that handlers may change. */
export function modifier<Value, Args extends unknown[] = [], Subject = Entity>(): () => Modifier<
  Value,
  Args,
  Subject
> {
  return () => new Modifier();
}
