export { type Bark, Barks } from "./ai/barks.ts";
export { addMinds, type MindOptions } from "./ai/minds.ts";
export { type Tactic, utility } from "./ai/utility.ts";
export { Combat, type Referee } from "./combat/combat.ts";
export type { CombatEvent } from "./combat/events.ts";
export type { Gear } from "./combat/gear.ts";
export type { BaseFighter, Combatant, CombatRules, RuleSet } from "./combat/rule-set.ts";
export {
  ARMORS,
  type Armor,
  armorClass,
  effectiveDexterity,
  type Fighter,
  hitChance,
  swapRounds,
  TICKS_PER_ROUND,
  type Weapon,
  weaponLimit,
} from "./combat/tables.ts";
export { inspectorInDevelopment } from "./devtools/inspector/in-development.ts";
export { Inspector } from "./devtools/inspector/inspector.ts";
export { syncTest } from "./devtools/sync-test/sync-test.ts";
export {
  type Choices,
  type Component,
  component,
  type Entity,
  EntityRef,
  type Fields,
  not,
  oneOf,
  type Prefab,
  plainData,
  type Relation,
  relation,
  type Store,
  type Values,
} from "./ecs/component.ts";
export { Camera } from "./effects/camera.ts";
export { Effects } from "./effects/effects.ts";
export type { Lamp } from "./effects/light.ts";
export { PARTICLES, type Particles } from "./effects/particles.ts";
export {
  DIRECTIONS,
  type Direction,
  distance,
  line,
  neighbor,
  type Point,
  towards,
} from "./grid/direction.ts";
export { digCave } from "./grid/generators/cave.ts";
export { type DungeonKind, digDungeon } from "./grid/generators/dungeon.ts";
export type { Dungeon, Room } from "./grid/generators/layout.ts";
export type { Level } from "./grid/level.ts";
export { type LevelOptions, Levels } from "./grid/levels.ts";
export { beam, burst, cone, lineOfFire } from "./grid/line-of-fire.ts";
export { type Footing, Movement } from "./grid/movement.ts";
export { MOVES, type Move } from "./grid/moves.ts";
export { findPath, type PathOptions } from "./grid/paths/find-path.ts";
export { FlowField } from "./grid/paths/flow-field.ts";
export type { StepOptions } from "./grid/paths/step-costs.ts";
export { findRegions, type JoinOptions, joinRegions } from "./grid/regions.ts";
export { Sight } from "./grid/sight.ts";
export { type Tile, TileMap } from "./grid/tile-map.ts";
export { padLabel, withPadButtons } from "./input/gamepad-keys.ts";
export { type Key, type KeyMap, keyLabel, keyName, MOVE_KEYS, rebind } from "./input/keys.ts";
export type { Pointer } from "./input/receiver.ts";
/** @internal */
export { BadMessage } from "./net/messages.ts";
export { type NetOptions, NetSession } from "./net/session.ts";
export { verifyRecording } from "./replay/verify.ts";
export type { App, Game } from "./runtime/app.ts";
export { Play } from "./runtime/play.ts";
export type { PlayOptions } from "./runtime/play-options.ts";
export { randomSeed } from "./runtime/seed.ts";
export type { Sound } from "./runtime/sound.ts";
export { AutoSave } from "./saves/auto-save.ts";
export { migrateRun } from "./saves/migration/migrate.ts";
export type { RecentRecording } from "./saves/recordings.ts";
export { SaveFile } from "./saves/save-file.ts";
export type { SaveFormat } from "./saves/save-format.ts";
export { SavedRun, type SavedRunOptions } from "./saves/saved-run.ts";
export { SavedSettings } from "./saves/saved-settings.ts";
export type { ImportedSaves } from "./saves/transfer.ts";
export type { Color, Screen } from "./screen/screen.ts";
export { clip, plainText, textWidth, wrap } from "./screen/text.ts";
export { box, button, gauge, keyBar } from "./screen/widgets.ts";
export { TICKS_PER_SECOND } from "./sim/clock.ts";
export { Random } from "./sim/random.ts";
export type { Migrations, Rules, Simulation } from "./sim/rules.ts";
export type { SaveData, SavedFields, SavedMap } from "./sim/save-data.ts";
export type { Phase, System } from "./sim/schedule.ts";
export type { Timer } from "./sim/timer.ts";
export { World, type WorldWith } from "./sim/world.ts";
export { type Choice, openDialog } from "./ui/dialog.ts";
export { type KeysOptions, keysScene } from "./ui/keys-scene.ts";
export { Menu, type MenuItem } from "./ui/menu.ts";
export { MessageLog } from "./ui/message-log.ts";
export { pickCell } from "./ui/pick-cell.ts";
export type { Scene } from "./ui/scene.ts";
export { Scroller } from "./ui/scroller.ts";
export { messageOf } from "./util/errors.ts";
/** @internal It returns a Valibot schema, and the package does not depend on Valibot's types. */
export { whole } from "./util/limits.ts";
export { parseWith, type StandardSchema } from "./util/schema.ts";
