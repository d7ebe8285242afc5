import type { SeaEvent } from "./event.ts";

/** The events that anyone can meet. */
export const CHANCE_MEETINGS: readonly SeaEvent[] = [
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
        gain: { gold: 90 },
        deed: "misled the castaway",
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
        gain: { gold: 250 },
        deed: "robbed the customs",
        told: "There is a form for that. You leave with the cash box.",
      },
      {
        label: "Show your letter of marque",
        needs: { trinket: "letter of marque" },
        gain: "armour",
        told: "He salutes, and asks whether there is anything that you fancy.",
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
        deed: "robbed the chapel",
        told: "The shark is at its prayers, and you do not disturb it.",
        gamble: { odds: 60, wounds: 30, told: "The shark takes up a collection." },
      },
      {
        label: "Walk down in your armour",
        needs: { items: ["chain", "plate"] },
        gain: { gold: 200 },
        told: "The shark tries a corner of you, and goes to see its dentist.",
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
        label: "Let the parrot watch",
        needs: { trinket: "parrot" },
        gain: { gold: 250 },
        told: "It calls out the contents of both his sleeves.",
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
      {
        label: "Lend it a treasury",
        gold: 100,
        deed: "backed the mutiny",
        told: "You are promised a statue, as soon as there is land.",
      },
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
      {
        label: "Whip the strongbox across",
        needs: { items: ["whip"] },
        gain: { gold: 200 },
        told: "It comes to heel at the second crack.",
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
        gain: { gold: 120 },
        deed: "sold the map",
        told: "You are well out to sea before the shouting starts.",
      },
    ],
  },
  {
    title: "A whale in a net",
    story:
      "She is tangled in somebody's life savings, and is looking at you with an eye the size of a plate.",
    options: [
      {
        label: "Swim out and cut her free",
        wounds: 20,
        deed: "freed the whale",
        told: "She thanks you with her tail. You will be able to hear again by Friday.",
      },
      { label: "Sell her position", gain: { gold: 100 }, told: "The whalers pay well, and sing badly." },
    ],
  },
  {
    title: "A floating bank",
    story: "It has pillars, a brass plate and a slight list. The manager would like to discuss your future.",
    options: [
      {
        label: "Take out a loan",
        gain: { gold: 350 },
        deed: "took the loan",
        told: "He measures your kneecaps, purely for the file.",
      },
      {
        label: "Make a deposit",
        gold: 100,
        deed: "made the deposit",
        told: "He says that it is as safe as the building.",
      },
      { label: "Take a free pen", gain: { gold: 30 }, told: "The chain on it is real silver." },
    ],
  },
  {
    title: "A shooting match",
    story: "Two colonels have been missing the same bottle since noon, and they have seen your gun.",
    needs: { items: ["pistol", "blunderbuss"] },
    options: [
      {
        label: "Shoot for their prize",
        gold: 50,
        gain: "trinket",
        told: "The bottle, which had begun to relax, is astonished.",
        gamble: { odds: 70, told: "You are invited to join the regiment." },
      },
      { label: "Drink the target", gain: { cure: 40 }, told: "It is declared a hit, on points." },
    ],
  },
  {
    title: "A letter for your mate",
    story: "An aunt has died, and left your shipmate a pig farm. Your shipmate has gone very quiet.",
    needs: { mate: true },
    options: [
      {
        label: "Give your blessing",
        losesMate: true,
        gain: { experience: 150 },
        deed: "let the mate go",
        told: "You shake hands for rather a long time.",
      },
      { label: "Lose the letter", gain: { gold: 70 }, told: "There was a postal order in it, too." },
    ],
  },
  {
    title: "The collector",
    story:
      "He has one of everything except that, he says, pointing at you. Then he clarifies that he means the coin.",
    needs: { trinket: "lucky coin" },
    options: [
      {
        label: "Toss him for his best piece",
        gain: "trinket",
        told: "He never asks to see the other side.",
      },
      { label: "Let him hold it a moment", gain: { gold: 120 }, told: "He pays by the second, and weeps." },
    ],
  },
];
