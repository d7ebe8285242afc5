import type { Bark } from "keelson";

/** What has just happened to the sailor who speaks. */
export type CrewTopic = "volley" | "hitByFriend" | "hitFriend" | "traded" | "friendLost" | "goal" | "yields";

const on = (topic: CrewTopic, ...lines: string[]): Bark<{ on: CrewTopic }>[] =>
  lines.map((line) => [{ on: topic }, line]);

export const CREW_TALK = [
  ...on(
    "volley",
    "All together, lads! On three! ...What comes after two?",
    "Hold still, it's quicker for everyone.",
    "I saw this one first!",
    "Nobody miss. The captain is counting.",
    "Boarder! Wipe your feet!",
    "Just as we practised. No, better than that.",
    "Dibs on the boots.",
    "We are not paid enough to do this one at a time.",
  ),
  ...on(
    "hitByFriend",
    "Ow! We share a hammock!",
    "Same side! Look at the shirt!",
    "That is twice this month, Perkin.",
    "Is this about the biscuit?",
    "I lent you that blade!",
    "I shall be raising this at the next mutiny.",
    "Mother said the navy was safer.",
  ),
  ...on(
    "hitFriend",
    "Sorry! You have a very similar back.",
    "That was a warning. To somebody.",
    "Well, you moved.",
    "Put it down as weather.",
    "It still counts as a hit.",
    "I had my eyes shut, so it wasn't me.",
  ),
  ...on(
    "traded",
    "Oh, thank you, I... oh.",
    "Why is my bit of deck red?",
    "Lads? Lads, wait.",
    "I did not ask to dance!",
    "That was my spot!",
  ),
  ...on(
    "friendLost",
    "He owed me four shillings!",
    "Bigger shares for the rest of us.",
    "He was the only one who could cook.",
    "Who has his watch? I mean the midnight one.",
    "He'll be fine. He has had worse from the soup.",
    "Close up, and look as if we meant that.",
  ),
  ...on(
    "goal",
    "Hands off! We stole that fairly!",
    "Is anybody watching that? Anybody?",
    "Stop that! It's the only job I was given!",
    "That comes out of our wages!",
  ),
  ...on(
    "yields",
    "I was only here for the sea air.",
    "On reflection, I have always admired you.",
    "It seems that I am captain now. I resign.",
    "I'm the ship's musician, really.",
    "Are you hiring?",
  ),
];
