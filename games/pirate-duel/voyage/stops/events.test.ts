import { expect, test } from "vitest";
import { CHANCE_MEETINGS } from "../../content/events/chance-meetings.ts";
import { CONSEQUENCES } from "../../content/events/consequences.ts";
import { DEEDS } from "../../content/events/event.ts";
import { arriveAt, randomVoyage } from "../../testing/voyages.ts";
import { TRINKET_NAMES } from "../../trinkets/trinkets.ts";
import { accept, dealsOf, nextEvent, shortfallFor } from "./events.ts";

const EVENTS = [...CHANCE_MEETINGS, ...CONSEQUENCES];
const USUAL = { ...arriveAt("event"), deeds: [], eventsSeen: [] };
const named = (title) => EVENTS.find((event) => event.title === title);
const labels = (voyage, title) => dealsOf(voyage, named(title)).map(({ option }) => option.label);

test.each(EVENTS)(
  "$title offers a choice, refuses what the pirate cannot afford, and never kills",
  (event) => {
    const destitute = { ...USUAL, gold: 0, wounds: USUAL.pirate.hp - 1 };
    const chest = ["plate", "shield", "cutlass", "axe", "whip", "pistol", "pistol", "blunderbuss"];
    const sated = { ...USUAL, gold: 999, wounds: 0, trinkets: TRINKET_NAMES, chest };
    for (const voyage of [USUAL, destitute, sated]) {
      const deals = dealsOf(voyage, event);
      expect([deals.length > Number(voyage !== sated), shortfallFor(voyage, deals.at(-1))]).toEqual([
        true,
        undefined,
      ]);
      for (const deal of deals) {
        const { gold, wounds, pirate, phase } = accept(voyage, deal);
        expect([gold >= 0, wounds < pirate.hp]).toEqual([true, true]);
        expect(phase).toBe(shortfallFor(voyage, deal) ? "event" : "chart");
      }
    }
    const tooLong = [event.title.length > 24, event.options.some(({ label }) => label.length > 28)];
    expect(tooLong).toEqual([false, false]);
  },
);

test("titles are unique, every deed comes back, and every trinket that is asked for exists", () => {
  const needs = EVENTS.flatMap((event) => [event, ...event.options]).flatMap(({ needs }) => needs ?? []);
  expect(new Set(EVENTS.map(({ title }) => title)).size).toBe(EVENTS.length);
  expect(needs.flatMap(({ deed }) => deed ?? []).sort()).toEqual(DEEDS.toSorted());
  expect(needs.filter(({ trinket }) => trinket && !TRINKET_NAMES.includes(trinket))).toEqual([]);
});

test("a deed comes back at the first event of a later leg, once", () => {
  const [loan] = dealsOf(USUAL, named("A floating bank"));
  const owing = accept(USUAL, loan);
  const later = { ...owing, beaten: owing.beaten + 1, gold: 7 };
  expect([owing, later].map((voyage) => nextEvent(voyage).title === "A courtesy call")).toEqual([
    false,
    true,
  ]);
  const visited = accept(later, dealsOf(later).at(-1));
  expect([visited.gold, visited.wounds > later.wounds]).toEqual([0, true]);
  expect(nextEvent(visited).title).not.toBe("A courtesy call");
});

test("some options and events are only for those who carry something", () => {
  const carrying = (trinkets) =>
    labels({ ...USUAL, trinkets }, "Dice with a purser").includes("Let the parrot watch");
  expect([carrying([]), carrying(["parrot"])]).toEqual([false, true]);
  const eventsSeen = CHANCE_MEETINGS.map(({ title }) => title).filter(
    (title) => title !== "A shooting match",
  );
  const meets = (chest) => nextEvent({ ...USUAL, seed: "1", eventsSeen, chest }).title === "A shooting match";
  expect([meets(["cutlass"]), meets(["cutlass", "pistol"])]).toEqual([false, true]);
});

test("the last leg offers no deed, since it could not come back", () => {
  const deeds = (beaten) =>
    ["1", "2", "3", "4", "5", "6"].flatMap((seed) =>
      nextEvent({ ...USUAL, seed, beaten }).options.filter(({ deed }) => deed),
    );
  expect([deeds(4).length > 0, deeds(5)]).toEqual([true, []]);
});

test("no voyage meets an event twice", () => {
  for (const seed of ["1", "2", "3", "4", "5", "6"]) {
    const { eventsSeen, route } = randomVoyage(seed).at(-1);
    expect(new Set(eventsSeen).size).toBe(route.split("?").length - 1);
  }
});
