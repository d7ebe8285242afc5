import { type App, Menu, type Scene, wrap } from "keelson";
import { type CouchKeys, KEYBOARD_NAMES, type Keyboard } from "../../content/couch-keys.ts";
import type { Kit } from "../../content/pirate.ts";
import { type CouchMatch, SEAT_NAMES } from "../../match/couch.ts";
import { SEAT_LOOKS } from "../duel/views/appearance.ts";
import { friendProfile } from "../foe-profile.ts";
import { describeKit, kitRows, type Row, recommendedKitRow } from "../kit-menu.ts";
import { kitView } from "../kit-view.ts";
import { termRows } from "../match/term-rows.ts";
import { NameField } from "../name-field.ts";
import { cycle, drawColored, drawLines, type Line, pageScene, paragraphs } from "../page.ts";
import { CYAN } from "../palette.ts";
import { drawHints } from "./key-hints.ts";

const HINT = "Arrows choose and change, Enter confirms";
const NAME_ROW = 0;
const DONE_ROW = 1;

export interface CouchLobbyOptions {
  keyboard: Keyboard;
  keys(): CouchKeys;
  fight(): void;
  help(): void;
  leave(): void;
}

export function describeCouchScore({ pirates, score }: CouchMatch): string {
  return pirates.map(({ name }, seat) => `${name}: ${score[seat]}`).join(", ");
}

/** The screen between the duels of a couch match: the two pirates, the terms and each player's keys. */
export function couchLobby(app: App, match: CouchMatch, options: CouchLobbyOptions): Scene {
  const controls = (): string => {
    if (app.touch) return "This needs a keyboard or two gamepads, and does not work by touch.";
    return `Each player has half of the keyboard${app.quit ? "" : ", or a gamepad once one of its buttons is pressed"}.`;
  };
  const rows = (): Row[] => [
    { label: "Fight", hint: controls(), press: options.fight },
    ...match.pirates.map(({ name }, seat) => ({
      label: `Pirate ${seat + 1}`,
      value: name,
      hint: "Choose a name, armour and weapons.",
      press: () => app.push(pirateScene(app, match, seat)),
    })),
    ...termRows(match, match),
    {
      label: "Keyboard",
      value: options.keyboard,
      hint: "The keys stay in the same places on any of these.",
      adjust(by) {
        options.keyboard = cycle(KEYBOARD_NAMES, options.keyboard, by);
      },
    },
    { label: "How to duel", hint: "The keys, and what beats what.", press: options.help },
  ];
  const menu: Menu = new Menu(app, rows);
  return pageScene(app, {
    get title() {
      return `Couch match. ${describeCouchScore(match)}`;
    },
    get shortTitle() {
      return describeCouchScore(match);
    },
    hint: HINT,
    back: options.leave,
    key: (key) => menu.key(key),
    draw(page) {
      const { width, height, finger } = page;
      const top = Math.min(rows().length * (finger?.height ?? 1), height - 4) + 1;
      const hint = wrap(rows()[menu.selected].hint, width - 2);
      menu.draw(page, 0, 1, width, top - 1);
      drawLines(page, 1, top + 1, hint, CYAN);
      const below = page.panel({ x: 0, y: top + 4, width, height });
      const columns = match.pirates.map((pirate, seat): Line[] => {
        const traits = `STR ${pirate.strength}  DEX ${pirate.dexterity}  HP ${pirate.hp}`;
        const name = `${SEAT_LOOKS[seat].glyph}  ${pirate.name}`;
        return paragraphs(
          [[name, SEAT_LOOKS[seat].color], [traits], [describeKit(pirate)]],
          (width >> 1) - 2,
        );
      });
      for (const [seat, lines] of columns.entries()) drawColored(below, seat * (width >> 1) + 1, 0, lines);
      const y = Math.max(...columns.map(({ length }) => length)) + 1;
      if (!app.touch) drawHints(app, below.panel({ x: 0, y, width, height }), options.keys());
    },
  });
}

/** One player's name and kit, with their odds against the other. */
function pirateScene(app: App, match: CouchMatch, seat: number): Scene {
  const name = new NameField(match.preferences[seat].name);
  const setKit = ({ armor, shield, weapons }: Kit): void => {
    match.preferences[seat] = { ...match.preferences[seat], armor, shield, weapons };
  };
  const done = (): void => {
    match.preferences[seat] = {
      ...match.preferences[seat],
      name: name.field?.value.trim() ? name.name : undefined,
    };
    app.pop();
  };
  const rows = (): Row[] => [
    {
      ...name.row(app, true),
      hint: `Type a name, or go as ${SEAT_NAMES[seat]}.`,
      ...(menu.selected !== NAME_ROW && { value: name.field?.value }),
    },
    { label: "Done", hint: "Or go down to change your kit.", press: done },
    recommendedKitRow(match.pirates[seat], setKit),
    ...kitRows(match.pirates[seat], setKit),
  ];
  const menu: Menu = new Menu(app, rows);
  const view = kitView(menu);
  return pageScene(app, {
    title: `Pirate ${seat + 1}`,
    hint: HINT,
    back: done,
    field: () => (menu.selected === NAME_ROW ? name.field : undefined),
    key(key) {
      if (key.name === "enter" && menu.selected === NAME_ROW) menu.selected = DONE_ROW;
      else view.key(key);
    },
    draw(page) {
      const [pirate, foe] = [match.pirates[seat], match.pirates[1 - seat]];
      view.draw(page, rows(), { pirate, foe, captain: friendProfile(foe) });
    },
  });
}
