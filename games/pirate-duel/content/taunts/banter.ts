/** What one player can say to another. Each key goes round its own lines, and only a line's number is sent. */
export const BANTER = [
  {
    key: "z",
    label: "jeer",
    lines: [
      "I have seen barnacles with better footwork.",
      "Was that a swing, or were you drying your sleeve?",
      "You fight as if the sword were borrowed.",
    ],
  },
  {
    key: "i",
    label: "dare",
    lines: [
      "Do come closer. I have a tide to catch.",
      "Try that again. I was not watching.",
      "Your best blow, please. I can wait.",
    ],
  },
  {
    key: "o",
    label: "praise",
    lines: [
      "Well struck, blast you.",
      "Who taught you that, and are they hiring?",
      "I shall feel that one until next spring.",
    ],
  },
  {
    key: "m",
    label: "excuse",
    lines: ["The deck moved.", "I had the moon in my eyes.", "These are not my fighting boots."],
  },
] as const;

export const BANTER_LINES: readonly string[] = BANTER.flatMap(({ lines }) => lines);
