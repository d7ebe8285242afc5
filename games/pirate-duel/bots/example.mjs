// A bot to copy. Try it: npm start -- sim --bot games/pirate-duel/bots/example.mjs

/** @type {import("./bot.ts").Bot} */
export default ({ deck }) => {
  // What is declared here lasts for one fight.
  let lastSeen;

  return ({ me, foes: [foe] }) => {
    lastSeen = foe ?? lastSeen;
    /** @param {import("keelson").Point} cell */
    const walkTo = (cell) => (deck.way(me, cell) ? [`step ${deck.way(me, cell)}`] : []);
    if (!foe) return lastSeen ? walkTo(lastSeen) : [];

    // The tallies say what each of the captain's tells has meant so far.
    const tally = foe.tallies.find(({ tell }) => tell === foe.tell);
    const sly = tally !== undefined && tally.sly > tally.straight;
    const beside = Math.abs(foe.x - me.x) <= 1 && Math.abs(foe.y - me.y) <= 1;
    if (!me.loaded && me.stance === "ready") return ["swap"];
    if (foe.stance === "winding") return foe.cue === "now" && !sly && me.stance === "ready" ? ["parry"] : [];
    if (!beside) return walkTo(foe);
    if (foe.stance === "aiming") return ["shove"];
    return foe.stance === "ready" && foe.loaded ? [] : ["attack"];
  };
};
