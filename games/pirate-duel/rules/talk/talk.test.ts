import { describe, expect, test } from "vitest";
import { CAPTAINS } from "../../content/captains.ts";
import { ANNE } from "../../content/taunts/anne-bonny.ts";
import { HABITS } from "../../content/vocabulary.ts";
import { listenTo } from "../../testing/talk.ts";
import { withHeard } from "./repetition.ts";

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

  test.each(CAPTAINS)("$name has a word for every habit", ({ taunts }) => {
    expect(new Set(taunts.flatMap(([{ habit }]) => habit ?? []))).toEqual(new Set(HABITS));
  });
});
