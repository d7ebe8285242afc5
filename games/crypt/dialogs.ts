import { type App, type Choice, keysScene, openDialog } from "keelson";
import { ITEMS, type ItemName, USABLE } from "./content.ts";
import type { Crypt } from "./crypt.ts";
import type { Settings } from "./settings.ts";

/** Some choices are offered only in a host that has a use for them. */
export function openMenu(app: App, settings: Settings, again: () => void): void {
  const { quit, pickRecording, tiles } = app;
  const toggle = (key: string, label: string, name: "sound" | "keepWalking"): Choice => ({
    key,
    label: `Turn ${label} ${settings.value[name] ? "off" : "on"}`,
    press: () => settings.change((now) => ({ [name]: !now[name] })),
  });
  const stay = { key: "escape", label: "Stay" };
  const giveUp = { key: "enter", label: "Give up", press: again };
  const restart = { title: "Restart?", text: "This run will be lost.", choices: [giveUp, stay] };
  const choices = [
    quit && { key: "enter", label: "Leave", press: quit },
    stay,
    { key: "r", label: "Restart", press: () => openDialog(app, restart) },
    !app.touch && { key: "k", label: "Keys", press: () => app.push(keysScene(app, settings.keyOptions)) },
    pickRecording && { key: "o", label: "Open a recording", stay: true, press: pickRecording },
    tiles && { key: "t", label: tiles.on ? "Show ASCII" : "Show tiles", press: tiles.toggle },
    app.sound && toggle("m", "sound", "sound"),
    !app.hasKeyUp && toggle("g", "auto-walk", "keepWalking"),
  ];
  openDialog(app, { title: "Menu", text: app.warning ?? "Your run is saved as you go.", choices });
}

export function openPack(app: App, crypt: Crypt, settings: Settings, use: (item: ItemName) => void): void {
  const uses = USABLE.map((item) => ({
    key: settings.value.keys[item][0] ?? item[0],
    label: `${ITEMS[item].glyph} ${item} x${crypt.carried(item).length}`,
    press: () => use(item),
  }));
  const choices = [...uses, { key: "escape", label: "Close" }];
  openDialog(app, { title: "Pack", text: "Use what?", choices });
}

export function openEnding(app: App, text: string, recording: Uint8Array, again: () => void): void {
  const choices = [
    { key: "enter", label: "Again", press: again },
    { key: "v", label: "Watch it", stay: true, press: () => app.watch(recording) },
    { key: "c", label: "Keep a copy", stay: true, press: () => app.keep(recording) },
    app.quit && { key: "q", label: "Quit", press: app.quit },
  ];
  openDialog(app, { title: "You died", text, choices });
}
