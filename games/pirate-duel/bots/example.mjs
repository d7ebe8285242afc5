// A bot to copy. Try it: npm start -- sim --bot games/pirate-duel/bots/example.mjs

/** @type {import("./bot.ts").Bot} */
export default ({ deck }) => {
  // What is declared here lasts for one fight.
  let windUps = 0;
  let wasWinding = false;

  return ({ me, foes: [foe] }) => {
    // Captains notice a habit, so let every third wind-up go by, in case it is a feint.
    const winding = foe?.stance === "winding";
    if (wasWinding && !winding) windUps++;
    wasWinding = winding;

    if (!foe) return [];
    const beside = Math.abs(foe.x - me.x) <= 1 && Math.abs(foe.y - me.y) <= 1;
    if (!me.loaded && me.stance === "ready") return ["swap"];
    if (winding) return foe.cue === "now" && windUps % 3 < 2 && me.stance === "ready" ? ["parry"] : [];
    if (!beside) {
      const way = deck.way(me, foe);
      return way ? [`step ${way}`] : [];
    }
    if (foe.stance === "aiming") return ["shove"];
    return foe.stance === "ready" && foe.loaded ? [] : ["attack"];
  };
};
