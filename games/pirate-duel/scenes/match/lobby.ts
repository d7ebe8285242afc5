import { type App, Menu, type Scene } from "keelson";
import type { Kit } from "../../content/pirate.ts";
import type { Settings } from "../../content/settings.ts";
import { Host } from "../../match/host.ts";
import type { Match } from "../../match/match.ts";
import { sameTraits } from "../../match/terms.ts";
import { DEFAULT_NAME } from "../../rules/pirate-stats.ts";
import { friendProfile } from "../foe-profile.ts";
import { helpScene } from "../help.ts";
import { kitRows, type Row, recommendedKitRow } from "../kit-menu.ts";
import { kitView } from "../kit-view.ts";
import { NameField } from "../name-field.ts";
import { drawBanner, drawPage } from "../page.ts";
import { GOLD, GREEN, RED } from "../palette.ts";
import { termRows } from "./term-rows.ts";
import { describePing, describeScore, describeWaiting } from "./text.ts";

const NAME_ROW = 0;
const READY_ROW = 1;

export interface LobbyOptions {
  /** Changes to these last only for this match. */
  settings: Settings;
  leave(): void;
}

/** The screen between duels: each player's name and kit, the host's terms, and who is ready. */
export function lobbyScene(app: App, match: Match, lobby: LobbyOptions): Scene {
  const named = (match.preferences.name ?? DEFAULT_NAME) !== DEFAULT_NAME;
  const name = new NameField(named ? match.preferences.name : "");
  const help = (): void => app.push(helpScene(app, lobby.settings));
  const setKit = ({ armor, shield, weapons }: Kit): void => match.setPreferences({ armor, shield, weapons });
  const rows = (): Row[] => {
    const { pirate, seat } = match;
    const ready = match.isReady(seat);
    const hint = ready ? "Choose it again to take it back." : "The duel starts when you both are ready.";
    return [
      name.row(app, menu.selected === NAME_ROW),
      {
        label: ready ? "Ready!" : "Ready to fight",
        hint,
        press: () => match.setReady(!ready),
      },
      ...(match instanceof Host ? termRows(match.table, match) : []),
      ...(pirate ? [...kitRows(pirate, setKit), recommendedKitRow(pirate, setKit)] : []),
      ...(app.sound ? [soundRow(lobby)] : []),
      { label: "How to duel", hint: "The keys, and what beats what.", press: help },
    ];
  };
  const menu: Menu = new Menu(app, rows);
  if (named || match.table?.fight) menu.selected = READY_ROW;
  const view = kitView(menu);
  return {
    buttons: [{ label: "Leave", key: "escape" }],
    get field() {
      const { field } = name;
      if (menu.selected !== NAME_ROW || !field) return undefined;
      const change = (value: string, caret?: number): void => {
        field.change(value, caret);
        if (name.name !== match.pirate?.name) match.setPreferences({ name: name.name });
      };
      return { ...field, change };
    },
    key(key) {
      if (key.name === "escape") lobby.leave();
      else if (key.name === "?") help();
      else if (key.name === "enter" && menu.selected === NAME_ROW) menu.selected = READY_ROW;
      else view.key(key);
    },
    draw(screen) {
      const { pirate, friend } = match;
      const hint = "Arrows choose and change, Enter confirms";
      const page = drawPage(screen, `${describeScore(match)} (${describePing(match)})`, hint, lobby.leave);
      const { width, height } = page;
      const tall = width < 76 ? 2 : 1;
      const shown = rows();
      // New traits from the host can remove weapon rows.
      menu.selected = Math.min(menu.selected, shown.length - 1);
      if (pirate && friend) {
        const rumor = `STR ${friend.strength}, DEX ${friend.dexterity}. Ship: ${match.table?.ship}.`;
        const captain = { ...friendProfile(friend), rumor };
        const above = page.panel({ x: 0, y: 0, width, height: height - tall });
        view.draw(above, shown, { pirate, captain, foe: friend });
      }
      drawBanner(page.panel({ x: 0, y: height - tall, width, height: tall }), ...statusBanner(match));
    },
  };
}

function soundRow(lobby: LobbyOptions): Row {
  const { sound } = lobby.settings;
  const adjust = (): void => {
    lobby.settings = { ...lobby.settings, sound: !sound };
  };
  return { label: "Sound", value: sound ? "on" : "off", hint: "For this match.", adjust };
}

function statusBanner(match: Match): [text: string, color: number] {
  const { seat, friendsName, pirate, friend } = match;
  if (match.waiting) return [describeWaiting(match), RED];
  // Show unequal traits here, because a small screen may have no room for them elsewhere.
  const odd = pirate && friend && !sameTraits(pirate, friend);
  const who = odd
    ? `${friendsName} (STR ${friend.strength}, DEX ${friend.dexterity}, HP ${friend.hp}, level ${friend.level})`
    : friendsName;
  if (match.isReady(1 - seat)) return [`${who} is ready.`, GREEN];
  return [`${match.isReady(seat) && !odd ? "You are ready. " : ""}${who} is still choosing.`, GOLD];
}
