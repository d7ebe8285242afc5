// A bot to copy. Try it: npm start -- sim --bot games/pirate-duel/bots/example.mjs

/** @type {import("./bot.ts").Bot} */
export default ({ deck }) => {
  // What is declared here lasts for one fight.
  /** @type {import("keelson").Point | undefined} */
  let lastSeen;

  return ({ me, foes: [foe] }) => {
    lastSeen = foe ?? lastSeen;
    const way = lastSeen && deck.way(me, lastSeen);
    if (!foe) return way ? [`step ${way}`] : [];

    // The tallies say what each of the captain's tells has meant so far.
    const tally = foe.tallies.find(({ tell }) => tell === foe.tell);
    const sly = tally !== undefined && tally.sly > tally.straight;
    const beside = Math.abs(foe.x - me.x) <= 1 && Math.abs(foe.y - me.y) <= 1;
    if (!me.loaded && me.stance === "ready") return ["swap"];
    if (foe.stance === "winding") return foe.cue === "now" && !sly && me.stance === "ready" ? ["parry"] : [];
    if (!beside) return way ? [`step ${way}`] : [];
    if (foe.stance === "aiming") return ["shove"];
    return foe.stance === "ready" && foe.loaded ? [] : ["attack"];
  };
};
