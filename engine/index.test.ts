import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

// Games depend on these names. To remove one, add its upgrade step to CHANGELOG.md.
const EXPORTS = {
  "index.ts": `App Armor armorClass ARMORS Bark Barks box button Choice clip Color Combat CombatEvent
    component digCave digDungeon Direction DIRECTIONS distance effectiveDexterity Entity Fighter
    FlowField Game gauge hitChance Key keyLabel KeyMap Menu MenuItem messageOf Move MOVE_KEYS
    Movement MOVES neighbor openDialog plainText Play Point Random randomSeed rebind Rules
    SaveFile SaveFormat Scene Screen Sight swapRounds System Tactic textWidth TICKS_PER_ROUND
    TICKS_PER_SECOND Tile TileMap Timer utility verifyRecording Weapon weaponLimit World wrap
    Choices Combatant CombatRules Component EntityRef Fields Footing Gear line not oneOf plainData
    PlayOptions Referee Simulation Store syncTest Values WorldWith
    AutoSave ImportedSaves RecentRecording
    Camera Effects Lamp MessageLog PARTICLES Particles Pointer Scroller Sound
    NetOptions NetSession
    Inspector keyBar pickCell SavedRun towards
    keyName SavedRunOptions
    addMinds BaseFighter MindOptions parseWith Phase RuleSet StandardSchema
    Level LevelOptions Levels Migrations migrateRun Prefab Relation relation SaveData SavedFields SavedMap
    beam burst cone Dungeon DungeonKind findPath findRegions JoinOptions joinRegions KeysOptions keysScene
    inspectorInDevelopment lineOfFire PathOptions Room SavedSettings StepOptions
    padLabel withPadButtons`,
  "maps/index.ts": "MapFile MapLayer MapObject readRexPaint readTiled toTileMap",
  "hosts/terminal/index.ts": "hasTerminal playInTerminal runTerminalProgram saveCast watchInTerminal",
  "hosts/browser/index.ts": "playInBrowser",
  "hosts/headless/index.ts": "Headless playHeadless",
  "hosts/node/index.ts":
    "dataDirectory listDirectory readRecordingFile readText withLock keepSave PilotOptions upgradeTest",
};

/** Read from the declarations, since types leave no trace at run time. */
function exported(entry) {
  const text = readFileSync(`dist/types/${entry.replace(".ts", ".d.ts")}`, "utf8");
  const listed = [...text.matchAll(/^export (?:type )?\{(.*?)\}/gms)].flatMap(([, names]) =>
    names.replaceAll("type ", "").match(/\w+/g),
  );
  return [
    ...listed,
    ...[...text.matchAll(/^export (?:declare )?\w+ (\w+)/gm)].map(([, name]) => name),
  ].sort();
}

test.each(Object.entries(EXPORTS))(
  "%s exports exactly its list, and the API overview names each",
  (entry, names) => {
    expect(exported(entry)).toEqual(names.split(/\s+/).sort());
    const overview = readFileSync("docs/api.md", "utf8");
    expect(exported(entry).filter((name) => !new RegExp(`\`${name}\\b`).test(overview))).toEqual([]);
  },
);
