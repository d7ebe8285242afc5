import { type KeyMap, keyName } from "../input/keys.ts";
import type { KeysOptions } from "../ui/keys-scene.ts";
import type { SceneStack } from "../ui/scene-stack.ts";
import { quotable } from "../util/errors.ts";
import { AutoSave } from "./auto-save.ts";
import type { SaveContext } from "./storage.ts";

/** Switches, numbers, words and, under the name `keys`, a key map. */
type SettingValues = Readonly<Record<string, boolean | number | string | KeyMap>>;

/**
 * The player's settings, in `settings.json`. Only what the player has changed is stored, so an update can add
 * settings and actions. Damaged settings are set aside, and the player is told. Make it once, in `start`.
 */
export class SavedSettings<T extends object> {
  readonly #defaults: SettingValues;
  readonly #save: AutoSave<SettingValues>;
  #latest: { readonly stored: SettingValues | undefined; readonly value: T } | undefined;

  /** `defaults` has switches, numbers and words, and may have a key map as `keys`. */
  constructor(app: SaveContext & Pick<SceneStack, "notify">, defaults: T) {
    const [blank] = Object.entries(defaults).find(([, value]) => value === null || value === undefined) ?? [];
    if (blank) throw new TypeError(`The setting "${blank}" needs a default of the type that it will have.`);
    this.#defaults = defaults as SettingValues;
    const parse = (data: unknown): SettingValues => checked(data as SettingValues, this.#defaults);
    const save = new AutoSave(app, { name: "settings.json", label: "the settings", version: 1, parse });
    this.#save = save;
    const { damage } = save;
    // If that fails, the app warns of it at the first change.
    if (save.damaged) {
      save.setAside().then(
        (place) => app.notify(`The settings are damaged (${damage}), and are kept as ${place}.`),
        () => {},
      );
    }
  }

  /** The settings as they are now. */
  get value(): T {
    const stored = this.#save.value;
    if (!this.#latest || this.#latest.stored !== stored)
      this.#latest = { stored, value: this.#complete(stored) };
    return this.#latest.value;
  }

  /** Stores the settings that `change` returns. It may run more than once, so it must have no side effects. */
  change(change: (settings: T) => Partial<T>): void {
    this.#save.change((stored) => ({ ...stored, ...change(this.#complete(stored)) }));
  }

  /** What `keysScene` needs to rebind the setting `keys`. */
  get keyOptions(): KeysOptions<string> {
    const usual = this.#defaults.keys;
    if (typeof usual !== "object") throw new TypeError('These settings have no key map called "keys".');
    const keysIn = (stored?: SettingValues): KeyMap => withEveryAction(usual, stored?.keys as KeyMap);
    const change = (edit: (keys: KeyMap) => KeyMap): void =>
      this.#save.change((stored) => {
        const all = Object.entries(edit(keysIn(stored)));
        const changed = all.filter(([action, names]) => names.join(" ") !== usual[action].join(" "));
        return { ...stored, keys: Object.fromEntries(changed) };
      });
    return { keys: () => keysIn(this.#save.value), change, restore: () => change(() => usual) };
  }

  #complete(stored: SettingValues = {}): T {
    const { keys } = this.#defaults;
    const all = { ...this.#defaults, ...stored };
    return (
      typeof keys === "object" ? { ...all, keys: withEveryAction(keys, stored.keys as KeyMap) } : all
    ) as T;
  }
}

/**
 * An action that the player's map lacks gets those of its usual keys that are free. If they are all taken, it gets
 * one that another action has given up.
 */
function withEveryAction(usual: KeyMap, stored: KeyMap = {}): KeyMap {
  const actions = Object.keys(usual);
  const taken = new Set(actions.flatMap((action) => stored[action] ?? []));
  const freeKeys = (action: string): string[] => usual[action].filter((name) => !taken.has(name));
  const givenUp = actions.filter((action) => stored[action]).flatMap(freeKeys);
  const keysOf = (action: string): readonly string[] =>
    freeKeys(action).length > 0 || usual[action].length === 0 ? freeKeys(action) : givenUp.splice(0, 1);
  return Object.fromEntries(actions.map((action) => [action, stored[action] ?? keysOf(action)]));
}

/** Settings that the game does not know are kept, since another version of it may. */
function checked(data: SettingValues, defaults: SettingValues): SettingValues {
  for (const name of Object.keys(defaults).filter((name) => name in data)) {
    if (kindOf(data[name]) !== kindOf(defaults[name]))
      throw new Error(`${name} cannot be ${quotable(JSON.stringify(data[name]), 60)}`);
  }
  if (typeof defaults.keys !== "object" || !data.keys) return data;
  const owners = new Map<string, string>();
  const nameOf = (written: unknown, action: string): string => {
    const name = keyName(String(written));
    if (name === undefined) throw new Error(`there is no key ${quotable(JSON.stringify(written), 60)}`);
    const owner = owners.get(name) ?? action;
    if (owner !== action) throw new Error(quotable(`${owner} and ${action} both have the key "${name}"`));
    owners.set(name, action);
    return name;
  };
  const entries = Object.entries(data.keys).map(([action, names]) => [
    action,
    [names].flat().map((written) => nameOf(written, action)),
  ]);
  return { ...data, keys: Object.fromEntries(entries) };
}

function kindOf(value: unknown): string {
  return Object.prototype.toString.call(value);
}
