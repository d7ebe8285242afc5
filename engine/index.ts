export { type Bark, Barks } from "./ai/barks.ts";
export { type Tactic, utility } from "./ai/utility.ts";
export type { App, Game } from "./app/app.ts";
export { type Key, type KeyMap, keyLabel, keyName, MOVE_KEYS, rebind } from "./app/input/keys.ts";
export type { Pointer } from "./app/input/pointer.ts";
export { Inspector } from "./app/inspector/inspector.ts";
export { Play } from "./app/play.ts";
export type { PlayOptions } from "./app/play-options.ts";
export { AutoSave } from "./app/saves/auto-save.ts";
export type { RecentRecording } from "./app/saves/recordings.ts";
export { SaveFile } from "./app/saves/save-file.ts";
export type { SaveFormat } from "./app/saves/save-format.ts";
export { SavedRun, type SavedRunOptions } from "./app/saves/saved-run.ts";
export type { ImportedSaves } from "./app/saves/transfer.ts";
export type { Scene } from "./app/scene.ts";
export { randomSeed } from "./app/seed.ts";
export type { Sound } from "./app/sound.ts";
export { type Choice, openDialog } from "./app/widgets/dialog.ts";
export { Menu, type MenuItem } from "./app/widgets/menu.ts";
export { MessageLog } from "./app/widgets/message-log.ts";
export { pickCell } from "./app/widgets/pick-cell.ts";
export { Scroller } from "./app/widgets/scroller.ts";
export { Combat, type Referee } from "./combat/combat.ts";
export type { CombatEvent } from "./combat/events.ts";
export type { Gear } from "./combat/gear.ts";
export type { Combatant, CombatRules } from "./combat/rule-set.ts";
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
export { TICKS_PER_SECOND } from "./core/clock.ts";
export {
  type Choices,
  type Component,
  component,
  type Entity,
  EntityRef,
  type Fields,
  not,
  oneOf,
  plainData,
  type Store,
  type Values,
} from "./core/ecs/component.ts";
export { messageOf } from "./core/errors.ts";
export { Random } from "./core/random.ts";
export type { Rules, Simulation } from "./core/rules.ts";
export type { System, Timer } from "./core/timer.ts";
export { World, type WorldWith } from "./core/world.ts";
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
export { digCave, digDungeon } from "./grid/dungeon.ts";
export { FlowField } from "./grid/flow-field.ts";
export { type Footing, Movement } from "./grid/movement.ts";
export { MOVES, type Move } from "./grid/moves.ts";
export { Sight } from "./grid/sight.ts";
export { type Tile, TileMap } from "./grid/tile-map.ts";
export { type NetOptions, NetSession } from "./net/session.ts";
export { syncTest } from "./replay/sync-test.ts";
export { verifyRecording } from "./replay/verify.ts";
export type { Color, Screen } from "./screen/screen.ts";
export { clip, plainText, textWidth, wrap } from "./screen/text.ts";
export { box, button, gauge, keyBar } from "./screen/widgets.ts";
