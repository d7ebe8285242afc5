import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { playHeadless } from "keelson/headless";
import { expect } from "vitest";
import { RULES } from "../duel/rules.ts";
import { pirateDuel } from "../game.ts";
import { nextDuel } from "../voyage/stops/fights.ts";

export const NAMES = ["voyage.json", "hall-of-fame.json", "settings.json"];

export const fixture = (path) => readFileSync(new URL(`../voyage/fixtures/${path}`, import.meta.url), "utf8");

/** Storage that refuses to write whichever names `refuses` picks. */
export class Disk extends Map {
  refuses = () => false;

  set(name, text) {
    if (this.refuses?.(name)) throw new Error("the disk is full");
    return super.set(name, text);
  }

  json(name = "voyage.json") {
    return JSON.parse(this.get(name));
  }
}

export const version1 = (resave = (text) => text) =>
  new Disk(NAMES.map((name) => [name, resave(fixture(`v1/${name}`))]));

/** The first fixture's voyage and hall, with changes. */
export function withVoyage(change = {}) {
  const files = version1();
  const voyage = files.json();
  files.delete("settings.json");
  return files.set(
    "voyage.json",
    JSON.stringify({ ...voyage, ...change, pirate: { ...voyage.pirate, ...change.pirate } }),
  );
}

/** Beats Calico Jack by pressing Space. */
export const HERO = {
  beaten: 0,
  attempts: 0,
  chest: ["pistol", "cutlass", "chain", "shield", "leather"],
  pirate: { name: "Hero", level: 20, hp: 132, strength: 18, weapons: ["cutlass", "pistol"] },
};

/** Dies at the first hit. */
export const DOOMED = {
  chest: ["cutlass"],
  pirate: { name: "Doomed", hp: 1, armor: "none", shield: false, weapons: ["cutlass"] },
};

/** The keys that accept the name, the first recruit, the first stop on the chart and its fight. */
export const TO_FIRST_FIGHT = ["enter", "enter", "enter", "enter"];

export function writeSaves(home, files) {
  mkdirSync(join(home, "pirate-duel"), { recursive: true });
  for (const [name, text] of files) writeFileSync(join(home, "pirate-duel", name), text);
  return home;
}

/** The tick at which a saved voyage's fight would resume. */
export function savedTick(voyage) {
  const { seed, setup } = nextDuel(voyage);
  const { world } = RULES.start(seed, setup);
  world.restore(gunzipSync(Buffer.from(voyage.run.snapshot, "base64")));
  return world.tick;
}

/** Starts the game headless, and adds its `app` to the result. */
export async function launch(files, opening) {
  const game = pirateDuel(opening);
  let app = null;
  const start = (started) => {
    app = started;
    return game.start(app);
  };
  return Object.assign(await playHeadless({ ...game, start }, files), { app });
}

export function until(game, text, ...mashed) {
  for (let i = 0; i < 1500 && !game.screen.match(text); i++) {
    game.press(...mashed);
    game.advance(200, 5);
  }
  expect(game.screen).toMatch(text);
}

/** Lets the game reload its saves and retry its writes. */
export async function syncSaves(game) {
  await game.settle();
  game.advance(1000, 1);
  await game.settle();
}

export async function atSea(files) {
  const game = await launch(files);
  game.click("Continue voyage");
  await game.settle();
  return game;
}

export async function inFight(files, ms = 500) {
  const game = await atSea(files);
  game.press("enter", "enter");
  game.advance(ms);
  await game.settle();
  return game;
}

export const names = (files) => files.json("hall-of-fame.json").legends.map(({ name }) => name);
export const OLD_HANDS = ["Stowaway", "Barnacle", "Limpet"];
