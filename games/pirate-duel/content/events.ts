/**
 * Gold is in per cent of the leg's `gold`, and experience of one sailor's. Wounds and cures are in per cent
 * of hit points. The screen states the sums, so no text here names one.
 */
export type Gain =
  | "weapons"
  | "armour"
  | "trinket"
  | "mate"
  | { readonly gold: number }
  | { readonly cure: number }
  | { readonly experience: number };

export interface Option {
  /** Up to 28 cells. */
  readonly label: string;
  readonly gold?: number;
  readonly wounds?: number;
  readonly gain: Gain;
  readonly told: string;
  /** The gain comes `odds` times in a hundred, and otherwise these wounds do. */
  readonly gamble?: { readonly odds: number; readonly wounds?: number; readonly told: string };
}

export interface SeaEvent {
  /** Up to 22 cells. */
  readonly title: string;
  readonly story: string;
  /** The last option costs nothing, and is always available. */
  readonly options: readonly Option[];
}

/** A leg has at most two, so twelve are enough for none to come twice. */
export const EVENTS: readonly SeaEvent[] = [
  {
    title: "A man on a barrel",
    story:
      "He has been adrift for nine days, and wishes it known that he resigned before they threw him off.",
    options: [
      {
        label: "Sign him on",
        gold: 50,
        gain: "mate",
        told: "He hands the post to a cousin, who was in the barrel.",
      },
      {
        label: "Rescue the barrel",
        gain: { cure: 40 },
        told: "It is full of limes. He comes too, complaining.",
      },
      {
        label: "Sell him directions",
        gain: { gold: 50 },
        told: "You point at the sunset. He pays, and paddles.",
      },
    ],
  },
  {
    title: "The customs cutter",
    story:
      "An officer asks whether you have anything to declare. Behind him is all that other people declared.",
    options: [
      {
        label: "Pay the unofficial duty",
        gold: 75,
        gain: "weapons",
        told: "He mislays an exhibit, and gives you a receipt.",
      },
      {
        label: "Declare war",
        wounds: 25,
        gain: { gold: 200 },
        told: "There is a form for that. You leave with the cash box.",
      },
      { label: "Inform on a rival", gain: { gold: 50 }, told: "The reward is small, but so was the rival." },
    ],
  },
  {
    title: "A bell under water",
    story:
      "Four fathoms down a drowned chapel is ringing for evensong. Something glints on the altar. Something else circles it.",
    options: [
      {
        label: "Dive for the altar",
        gain: "trinket",
        told: "The shark is at its prayers, and you do not disturb it.",
        gamble: { odds: 60, wounds: 30, told: "The shark takes up a collection." },
      },
      { label: "Fish for the poor box", gain: { gold: 60 }, told: "You are, after all, poor." },
    ],
  },
  {
    title: "The fencing widow",
    story: "She has buried four husbands, all of whom dropped their guard. She gives lessons on the beach.",
    options: [
      {
        label: "Pay for a lesson",
        gold: 100,
        gain: { experience: 300 },
        told: "She says you might last a honeymoon.",
      },
      {
        label: "Spar with sharp blades",
        wounds: 25,
        gain: { experience: 300 },
        told: "You will not make that mistake again. Nor that one.",
      },
      {
        label: "Watch from the boat",
        gain: { experience: 60 },
        told: "Even from here, you flinch at the right moments.",
      },
    ],
  },
  {
    title: "Dice with a purser",
    story:
      "A becalmed purser proposes a game. He swears that the dice are honest, having had them from a bishop.",
    options: [
      {
        label: "Stake your gold",
        gold: 75,
        gain: { gold: 250 },
        told: "The bishop, it seems, has been cheating him.",
        gamble: { odds: 50, told: "One of the dice shows a seven." },
      },
      {
        label: "Turn over the table",
        wounds: 15,
        gain: { gold: 130 },
        told: "It was bolted down. You persevere.",
      },
      { label: "Audit his books", gain: { gold: 50 }, told: "He pays you to stop at page two." },
    ],
  },
  {
    title: "A knight in the net",
    story: "The morning's catch is eleven mackerel and one conquistador, long past needing what he has on.",
    options: [
      {
        label: "Fight the crabs for it",
        wounds: 20,
        gain: "armour",
        told: "The tenants leave, under protest.",
      },
      {
        label: "Breakfast on the rest",
        gain: { cure: 35 },
        told: "Nobody asks what the mackerel had been eating.",
      },
      {
        label: "Go through his pockets",
        gain: { gold: 70 },
        told: "So he did find the city of gold, or a suburb.",
      },
    ],
  },
  {
    title: "The hermit's spring",
    story:
      "A hermit keeps a spring that cures all ills. He has been trying for thirty years to be left alone with it.",
    options: [
      {
        label: "Pay, and bathe",
        gold: 50,
        gain: { cure: 100 },
        told: "It works. He begs you to tell nobody.",
      },
      {
        label: "Sit through his sermon",
        gain: { experience: 100 },
        told: "Hour five has a useful passage on footwork.",
      },
      { label: "Offer to go away", gain: { gold: 60 }, told: "He pays at once, with tears in his eyes." },
    ],
  },
  {
    title: "A very small mutiny",
    story: "One sailor has seized a jolly boat and voted for new articles. The vote was close.",
    options: [
      {
        label: "Wrestle for the tiller",
        wounds: 20,
        gain: "mate",
        told: "Honour is satisfied, and the mutiny joins you.",
      },
      { label: "Buy the arsenal", gold: 60, gain: "weapons", told: "The arsenal was under the seat." },
      { label: "Take the harbour dues", gain: { gold: 50 }, told: "The new government pays its first bill." },
    ],
  },
  {
    title: "The pedlar's raft",
    story: "Everything on it belonged to a famous pirate, she says, and was the last thing they ever bought.",
    options: [
      {
        label: "Buy the curiosity",
        gold: 150,
        gain: "trinket",
        told: "She notes your name, for the next customer.",
      },
      {
        label: "Buy from the coat rack",
        gold: 120,
        gain: "armour",
        told: "The hole is only on one side, which is a comfort.",
      },
      {
        label: "Sell her your old hat",
        gain: { gold: 50 },
        told: "She labels it, and leaves the date blank.",
      },
    ],
  },
  {
    title: "A squall with a grudge",
    story:
      "It is the only cloud in the sky, and it has followed you since Tuesday. Beneath it rolls an abandoned brig.",
    options: [
      {
        label: "Leap for the brig",
        gain: { gold: 250 },
        told: "You get the strongbox off just as the lightning gets on.",
        gamble: { odds: 55, wounds: 30, told: "The brig rolls away, and then back." },
      },
      {
        label: "Lash yourself to the helm",
        wounds: 15,
        gain: { experience: 200 },
        told: "By dawn the cloud respects you.",
      },
      { label: "Net what washes off", gain: { gold: 50 }, told: "Spoons, mostly, but good ones." },
    ],
  },
  {
    title: "Your own funeral",
    story: "A village is burying you, on good authority. The turnout is thin, but there is a ham.",
    options: [
      {
        label: "Stay for the ham",
        gain: { cure: 45 },
        told: "You agree with a neighbour that it was bound to happen.",
      },
      {
        label: "Rise from the grave goods",
        wounds: 25,
        gain: "trinket",
        told: "The sexton has a shovel, and strong views.",
      },
      { label: "Claim the reward", gain: { gold: 70 }, told: "The likeness is poor, so they pay only part." },
    ],
  },
  {
    title: "An honest map",
    story: "It shows an island, a cross, and a note: 'Not much, and there are wasps.'",
    options: [
      {
        label: "Dig at the cross",
        wounds: 20,
        gain: { gold: 180 },
        told: "It was modest about the gold, and about the wasps.",
      },
      {
        label: "Dig somewhere else",
        gain: "trinket",
        told: "A less honest pirate has been here first.",
        gamble: { odds: 35, wounds: 10, told: "This is where the wasps live." },
      },
      {
        label: "Sell it, less the note",
        gain: { gold: 60 },
        told: "You are well out to sea before the shouting starts.",
      },
    ],
  },
];
