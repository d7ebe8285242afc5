import { beltReloadPlugin } from "../rules/belt-reload.ts";
import { crewTalkPlugin } from "../rules/crew/crew-talk.ts";
import { crowdPlugin } from "../rules/crew/crowd.ts";
import { goalsPlugin } from "../rules/crew/goals.ts";
import { volleysPlugin } from "../rules/crew/volleys.ts";
import { blowsPlugin } from "../rules/fencing/blows.ts";
import { feintsAndShovesPlugin } from "../rules/fencing/feints-and-shoves.ts";
import { groundPlugin } from "../rules/fencing/ground.ts";
import { targetsPlugin } from "../rules/fencing/targets.ts";
import { footworkPlugin } from "../rules/footwork.ts";
import { explosionsPlugin } from "../rules/hazards/explosions.ts";
import { firePlugin } from "../rules/hazards/fire.ts";
import { propsPlugin } from "../rules/hazards/props.ts";
import { seaPlugin } from "../rules/hazards/sea.ts";
import { smokePlugin } from "../rules/hazards/smoke.ts";
import { lootPlugin } from "../rules/loot.ts";
import { mindsPlugin } from "../rules/mind/think.ts";
import { ordersPlugin } from "../rules/orders.ts";
import { talkPlugin } from "../rules/talk/talk.ts";
import { walkingPlugin } from "../rules/walking.ts";
import type { DuelPlugin } from "../rules/world.ts";
import { woundsPlugin } from "../rules/wounds.ts";
import { trinketsPlugin } from "../trinkets/wearing.ts";

/**
 * The rules of every duel. A plugin adds those that it needs by itself. Otherwise this order decides which
 * system runs first within a phase, and which handler within a hook, so add a new plugin at the end. Its
 * handlers then run after the trinkets'.
 */
export const PLUGINS: readonly DuelPlugin[] = [
  walkingPlugin,
  woundsPlugin,
  lootPlugin,
  propsPlugin,
  targetsPlugin,
  groundPlugin,
  blowsPlugin,
  // Before feints and shoves are judged, so that a tumble in their last tick counts.
  footworkPlugin,
  feintsAndShovesPlugin,
  // After every step and push, so that a volley finds its victims where they end up.
  volleysPlugin,
  beltReloadPlugin,
  ordersPlugin,
  mindsPlugin,
  talkPlugin,
  crowdPlugin,
  crewTalkPlugin,
  goalsPlugin,
  trinketsPlugin,
  seaPlugin,
  smokePlugin,
  explosionsPlugin,
  firePlugin,
];
