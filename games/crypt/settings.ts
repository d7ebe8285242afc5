import { type App, AutoSave } from "keelson";

type Values = { sound: boolean; keepWalking: boolean };
export type Settings = Readonly<Values> & { set(change: Partial<Values>): void };

/** A value that is missing gets its default. */
function parse(data: unknown = {}): Values {
  const { sound, keepWalking } = data as Partial<Values>;
  return { sound: sound !== false, keepWalking: keepWalking === true };
}

/** The player's settings, which are saved as they change. */
export function loadSettings(app: App): Settings {
  const save = new AutoSave(app, { name: "settings.json", label: "the settings", version: 1, parse });
  const tell = (place: string): void => app.notify(`The settings are damaged, and are kept as ${place}.`);
  // If that fails, the app warns of it at the first change.
  if (save.damaged) save.setAside().then(tell, () => {});
  return {
    get sound() {
      return parse(save.value).sound;
    },
    get keepWalking() {
      return parse(save.value).keepWalking;
    },
    set: (change) => save.change((saved) => ({ ...parse(saved), ...change })),
  };
}
