import { describe, expect, test } from "vitest";
import { CAPTAINS } from "../../content/captains.ts";
import { ANNE } from "../../content/taunts/anne-bonny.ts";
import { HABITS } from "../../content/vocabulary.ts";
import { RULES } from "../../duel/rules.ts";
import { startDuel } from "../../duel/start.ts";
import { PLAIN, stageOf } from "../../testing/scenario.ts";
import { listenTo } from "../../testing/talk.ts";
import { Deck } from "../deck.ts";
import { withHeard } from "./repetition.ts";
import { readingTicks } from "./talk.ts";

describe("trash talk", () => {
  test("has at least 400 lines, all different, that fit the speech row", () => {
    const lines = CAPTAINS.flatMap(({ nickname, taunts }) =>
      taunts.map(([, text]) => [text, ` ${nickname}: "${text}"`]),
    );
    expect(new Set(lines.map(([text]) => text)).size).toBe(lines.length);
    expect(lines.length).toBeGreaterThanOrEqual(400);
    expect(lines.filter(([, row]) => row.length > 80)).toEqual([]);
  });

  test("opens with a greeting, and repeats no line within a duel or from the last one", () => {
    const { said } = listenTo("1", { captain: "anne-bonny" });
    const next = listenTo("1", { captain: "anne-bonny", heard: withHeard([], said) }).said;
    expect(ANNE.find(([, text]) => text === said[0])[0].on).toBe("hello");
    expect([said.length > 2, new Set([...said, ...next]).size]).toEqual([true, said.length + next.length]);
  });

  test("changes nothing in the fight", () => {
    const [first, again] = [{}, { rematch: true, heard: ANNE.map(([, text]) => text) }].map((past) =>
      listenTo("1", { captain: "anne-bonny", ...past }),
    );
    expect(again.said).not.toEqual(first.said);
    expect(again.done).toEqual(first.done);
  });

  test.each(CAPTAINS)(
    "$name has a warning for each of their ploys, and for being badly hurt",
    ({ taunts, personality }) => {
      const ploys = [personality.ploy, personality.whenHurt.ploy ?? personality.ploy];
      expect(new Set(taunts.flatMap(([{ ploy }]) => ploy ?? []))).toEqual(new Set(ploys));
      expect(taunts.some(([{ on }]) => on === "badlyHurt")).toBe(true);
    },
  );

  test("warns of one ploy only once", () => {
    const stage = stageOf(RULES.start("1", { captain: "anne-bonny", pirate: PLAIN })).advance(3600);
    const lines = ANNE.filter(([{ ploy }]) => ploy).map(([, text]) => text);
    const spoken = stage.events("taunt").filter(({ text }) => lines.includes(text));
    expect([stage.events("ploy").length > 2, spoken]).toMatchObject([true, [{ warning: true }]]);
  });

  test("leaves five quiet seconds before a joke about anything but a wound", () => {
    const fighters = [
      { team: 0, seat: 0, pirate: PLAIN },
      { team: 1, seat: 1, pirate: PLAIN, captain: "anne-bonny" },
    ];
    const stage = stageOf(startDuel("1", { deck: Deck.parse("@P"), fighters }));
    for (let round = 0; round < 15; round++) stage.player("attack").advance(30).captain("parry").advance(150);
    const said = stage.events("taunt");
    const silences = said
      .slice(1)
      .map(({ tick }, last) => tick - said[last].tick - readingTicks(said[last].text));
    expect([silences.length > 2, silences.filter((ticks) => ticks < 300)]).toEqual([true, []]);
  });

  test.each(CAPTAINS)("$name has a word for every habit", ({ taunts }) => {
    expect(new Set(taunts.flatMap(([{ habit }]) => habit ?? []))).toEqual(new Set(HABITS));
  });
});
