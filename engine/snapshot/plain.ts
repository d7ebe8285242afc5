// Plain data is what comes back from JSON as it went in.

export const DEEPEST = 64;

/** Where `value` is not plain data and what is there, as in `.path[2] is NaN`; or undefined if it is plain. */
export function flawIn(value: unknown, depth = 0): string | undefined {
  if (value === null || typeof value === "string" || typeof value === "boolean") return undefined;
  if (typeof value === "number") return Number.isFinite(value) ? undefined : ` is ${value}`;
  if (typeof value !== "object") return value === undefined ? " is undefined" : ` is a ${typeof value}`;
  if (depth === DEEPEST) return " is nested too deep";
  if (Array.isArray(value)) {
    for (let i = 0; i < value.length; i++) {
      const flaw = flawIn(value[i], depth + 1);
      if (flaw) return `[${i}]${flaw}`;
    }
    return undefined;
  }
  if (!isPlainObject(value)) return ` is a ${value.constructor.name}`;
  for (const key in value) {
    const flaw = flawIn(value[key], depth + 1);
    if (flaw) return `.${key}${flaw}`;
  }
  return undefined;
}

/** An object from another realm, such as a frame, has another `Object.prototype`. */
export function isPlainObject(value: object): value is Record<string, unknown> {
  const prototype = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null || Object.getPrototypeOf(prototype) === null;
}

/** Throws unless `value` is plain data. `name` says what it is. */
export function assertPlain(value: unknown, name: string): void {
  const flaw = flawIn(value);
  if (!flaw) return;
  const where = name + (flaw.length > 120 ? `${flaw.slice(0, 60)}...${flaw.slice(-40)}` : flaw);
  throw new TypeError(
    `${where}, which cannot be saved: use only text, finite numbers, booleans, null, arrays and plain objects.`,
  );
}

/** A copy of plain data as a restore would give it, in which no two places share an object. */
export function copyPlain<T>(value: T): T {
  return value === undefined ? value : JSON.parse(JSON.stringify(value));
}

/** A shallow copy without the properties that are undefined, as JSON would drop them. */
export function withoutUndefined(value: object): object {
  return Object.fromEntries(Object.entries(value).filter(([, field]) => field !== undefined));
}
