import { type Color, type Entity, keyLabel, type Screen } from "keelson";
import type { Captain } from "../content/captains.ts";
import type { Action, Settings } from "../content/settings.ts";
import type { Duel } from "../duel/duel.ts";
import type { DuelEvent, Refusal } from "../duel/protocol.ts";
import { readingTicks } from "../duel/talk.ts";
import { CYAN, GOLD, GREEN, GREY, PALE, RED } from "./palette.ts";

const SPEECH_ROW = 17;
const ROWS = 5;

type Entry = readonly [text: string, color: Color];

/** The captain's speech, and the last few things that happened. */
export class LogView {
  /** What the captain said as the duel ended. It belongs on the ending screen. */
  lastWords = "";
  readonly #duel: Duel;
  readonly #captain: Captain;
  readonly #settings: Settings;
  readonly #announce: (text: string) => void;
  readonly #entries: { readonly entry: Entry; times: number }[] = [];
  #speech = { text: "", until: 0 };
  #standingOn: Entity | "boat" = 0;

  constructor(duel: Duel, captain: Captain, settings: Settings, announce: (text: string) => void) {
    this.#duel = duel;
    this.#captain = captain;
    this.#settings = settings;
    this.#announce = announce;
    this.#add([`You board at the bow. ${captain.name} is somewhere astern.`, PALE]);
    duel.world.listen((event) =>
      event.type === "taunt" ? this.#hear(event.text) : this.#add(this.#describe(event)),
    );
  }

  draw(screen: Screen, age: number): void {
    this.#lookDown();
    const { nickname, color } = this.#captain;
    if (age < this.#speech.until && !this.#duel.world.over)
      screen.text(1, SPEECH_ROW, `${nickname}: "${this.#speech.text}"`, color);
    for (const [row, { entry, times }] of this.#entries.entries()) {
      const fromEnd = this.#entries.length - 1 - row;
      const text = `${fromEnd === 0 ? ">" : " "}${entry[0]}${times > 1 ? ` (x${times})` : ""}`;
      screen.text(0, SPEECH_ROW + 1 + row, text, fromEnd < 2 ? entry[1] : GREY);
    }
  }

  #hear(text: string): void {
    if (this.#duel.endings.result) {
      this.lastWords = text;
      return;
    }
    this.#speech = { text, until: this.#duel.world.tick + 2 * readingTicks(text) };
    this.#announce(`${this.#captain.nickname}: ${text}`);
  }

  #add(entry: Entry | undefined): void {
    if (!entry) return;
    const last = this.#entries.at(-1);
    const repeat = last?.entry[0] === entry[0];
    // Advice is not counted, or a held key would fill the log with it.
    if (repeat && entry[1] === CYAN) return;
    if (repeat) last.times++;
    else this.#entries.push({ entry, times: 1 });
    if (this.#entries.length > ROWS) this.#entries.shift();
    this.#announce(entry[0]);
  }

  /** Says which key to press on reaching the spare weapon or the boat. */
  #lookDown(): void {
    const { loot, deck, movement, combat, player } = this.#duel;
    const cell = movement.position(player);
    const spot = loot.at(cell);
    const under = deck.map.at(cell).role === "exit" ? "boat" : spot ? loot.item(spot) : 0;
    if (under === this.#standingOn) return;
    this.#standingOn = under;
    if (under === "boat") this.#add([`You are in the boat. Press ${this.#key("flee")} to row away.`, CYAN]);
    else if (under)
      this.#add([`Press ${this.#key("take")} to take the ${combat.gear.weapon(under).name}.`, CYAN]);
  }

  #key(action: Action): string {
    return keyLabel(this.#settings.keys[action][0]);
  }

  #describe(event: DuelEvent): Entry | undefined {
    const { player, combat } = this.#duel;
    const { nickname } = this.#captain;
    const actor = "attacker" in event ? event.attacker : "fighter" in event ? event.fighter : 0;
    const mine = actor === player;
    const does = (you: string, they = `${you}s`): string => (mine ? `You ${you}` : `${nickname} ${they}`);
    const whose = mine ? "Your" : `${nickname}'s`;
    const dice = (text: string): string => (this.#settings.dice ? ` [${text}]` : "");
    switch (event.type) {
      case "attack": {
        const roll = dice(`rolled ${event.roll}, needs ${event.chance} or less`);
        if (!event.hit) return [`${whose} ${event.weapon} misses.${roll}`, PALE];
        return [
          `${whose} ${event.weapon} hits ${mine ? nickname : "you"} for ${event.damage}!${roll}`,
          mine ? GREEN : RED,
        ];
      }
      case "foiled":
        if (event.by === "reach") return [`${whose} ${event.weapon} falls short.`, PALE];
        if (event.by === "cover") return [`${whose} ${event.weapon} is stopped by cover.`, PALE];
        return [
          mine ? `${nickname} parries, and you stagger!` : `You parry, and ${nickname} staggers. Strike now!`,
          GOLD,
        ];
      case "swap":
        return [`${does("reach", "reaches")} for the ${combat.gear.weapon(event.item).name}.`, PALE];
      case "reloaded":
        return [`${whose} ${combat.gear.weapon(event.item).name} is loaded.`, GOLD];
      case "drink":
        return [
          `${does("down")} the rum, for ${event.healed} hit point${event.healed === 1 ? "" : "s"}.`,
          GREEN,
        ];
      case "take":
        return [`${does("take")} the ${event.weapon}.`, PALE];
      case "fleeing":
        return [`${does("tug")} at the boat's rope...`, GOLD];
      case "yielding":
        return [`${does("call")} for quarter...`, GOLD];
      case "escape": {
        const roll = dice(`rolled ${event.roll}, needs ${combat.stats.dexterity[actor]} or less`);
        if (event.success) return [`${does("row")} away!${roll}`, GOLD];
        return [`The knot holds!${mine ? ` Press ${this.#key("flee")} to try again.` : ""}${roll}`, GOLD];
      }
      case "refused":
        return mine ? [this.#advice(event.why), CYAN] : undefined;
      default:
        return undefined;
    }
  }

  #advice(why: Refusal): string {
    const { combat, player } = this.#duel;
    const change = combat.gear.carried(player).length > 1 ? ` ${this.#key("swap")} changes weapon.` : "";
    const advice: Record<Refusal, string> = {
      empty: `Your gun is still reloading.${change}`,
      "no shot": "Nobody is in sight to shoot.",
      "too far": "Too far to shoot: get closer.",
      "no blade": `A gun cannot parry.${change}`,
      "one weapon": "You have no other weapon.",
      "nothing here": "There is nothing here to take.",
      "no exit": "To run away, first reach the boat below the ship.",
    };
    return advice[why];
  }
}
