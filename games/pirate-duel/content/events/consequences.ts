import type { SeaEvent } from "./event.ts";

/** The events that follow from a deed. They come before any chance meeting. */
export const CONSEQUENCES: readonly SeaEvent[] = [
  {
    title: "A debt of honour",
    story:
      "A captain whom you spared comes alongside, hating every moment, and asks what it will take to be even.",
    needs: { deed: "spared a captain" },
    options: [
      { label: "Their best hand", gain: "mate", told: "You are given the second best, who is better." },
      {
        label: "Their surgeon",
        gain: { cure: 100 },
        told: "The surgeon has orders not to be gentle, and disobeys.",
      },
      {
        label: "All that they know",
        gain: { experience: 700 },
        told: "It takes an afternoon, and most of it is about your elbow.",
      },
    ],
  },
  {
    title: "A ship with black sails",
    story: "The captain whom you sold had eleven cousins, and they have clubbed together for a frigate.",
    needs: { deed: "sold a captain" },
    options: [
      { label: "Pay the blood money", gold: 250, told: "They are still dividing it by eleven as you leave." },
      { label: "Run the broadside", wounds: 40, told: "Every cousin has a go." },
    ],
  },
  {
    title: "Admiral of the barrel",
    story:
      "Your directions led the castaway to an island that was short of a king. He remembers you exactly.",
    needs: { deed: "misled the castaway" },
    options: [
      {
        label: "Say that you meant it",
        gain: { gold: 300 },
        told: "He makes you Royal Navigator, with back pay.",
        gamble: { odds: 50, wounds: 30, told: "He has you pointed at the sunset, from a catapult." },
      },
      { label: "Refund the fee", gold: 120, told: "He counts it twice, with a crown on." },
    ],
  },
  {
    title: "The form arrives",
    story:
      "Your declaration of war has been processed. The customs have sent three ships and a compliments slip.",
    needs: { deed: "robbed the customs" },
    options: [
      { label: "Sue for peace", gold: 300, told: "Peace is granted, subject to duty." },
      {
        label: "Fight it out",
        wounds: 35,
        gain: { experience: 200 },
        told: "You escape while they are in triplicate.",
      },
    ],
  },
  {
    title: "The verger calls",
    story:
      "A fin has followed you since the drowned chapel. It keeps a respectful distance, as at a funeral.",
    needs: { deed: "robbed the chapel" },
    options: [
      {
        label: "Make an offering",
        gold: 100,
        gain: { cure: 60 },
        told: "You feel forgiven, and so does your leg.",
      },
      {
        label: "Discuss it in the water",
        wounds: 25,
        gain: { experience: 300 },
        told: "You agree to differ.",
      },
    ],
  },
  {
    title: "A rather large mutiny",
    story:
      "The jolly boat that you backed now has nine ships and an anthem. Your statue is on the bow of one.",
    needs: { deed: "backed the mutiny" },
    options: [
      { label: "Accept a decoration", gain: "trinket", told: "It was voted to you, by a margin of one." },
      {
        label: "Call in the loan",
        gain: { gold: 350 },
        told: "They print it while you wait, but it is good.",
      },
    ],
  },
  {
    title: "A swollen customer",
    story:
      "It is hard to tell, under the stings, but this may be the man who bought your map. He has brought a jar.",
    needs: { deed: "sold the map" },
    options: [
      { label: "Buy the jar, unopened", gold: 150, told: "It hums in the hold for a week." },
      { label: "Deny everything", wounds: 25, told: "He opens the jar." },
    ],
  },
  {
    title: "The whale again",
    story: "She surfaces alongside, looks you over, and clears her throat. It takes some time.",
    needs: { deed: "freed the whale" },
    options: [
      { label: "Take the shiny thing", gain: "trinket", told: "It only needs a rinse." },
      { label: "Take the man in her teeth", gain: "mate", told: "He asks what year it is, and signs on." },
      { label: "Take the grey lump", gain: { gold: 300 }, told: "A perfumer faints, and then pays." },
    ],
  },
  {
    title: "A courtesy call",
    story: "The bank has rowed all this way about your loan. The two clerks are wider than the boat.",
    needs: { deed: "took the loan" },
    options: [
      { label: "Repay it, with interest", gold: 400, told: "They seem disappointed." },
      {
        label: "Ask for more time",
        gold: 400,
        wounds: 35,
        told: "They take what you have, and the rest in kind.",
      },
    ],
  },
  {
    title: "A run on the bank",
    story: "The bank is going down by the stern. The manager is paying out in order of who has a sword.",
    needs: { deed: "made the deposit" },
    options: [
      {
        label: "Dive for the vault",
        gain: { gold: 600 },
        told: "You withdraw rather more than you put in.",
        gamble: { odds: 60, wounds: 25, told: "The vault closes for lunch, on your hand." },
      },
      {
        label: "Close your account",
        gain: { gold: 300 },
        told: "He hopes that you will bank with them again.",
      },
    ],
  },
  {
    title: "A parcel from the farm",
    story:
      "Your old shipmate writes that the pigs are well, and that one is named after you. There is a hamper.",
    needs: { deed: "let the mate go" },
    options: [
      { label: "Eat your namesake's uncle", gain: { cure: 100 }, told: "He was a credit to the family." },
      {
        label: "Keep what the pigs dug up",
        gain: "trinket",
        told: "The aunt, it turns out, had been in the trade.",
      },
      { label: "Sell the hamper", gain: { gold: 200 }, told: "You keep the letter." },
    ],
  },
];
