import type { App, Game, Point } from "keelson";
import { distance, Play, pickCell, randomSeed, SavedRun, SavedSettings, towards } from "keelson";
import { ITEMS, type ItemName } from "./content.ts";
import type { Command } from "./crypt.ts";
import { openEnding, openMenu, openPack } from "./dialogs.ts";
import { blast, canUse } from "./items.ts";
import { RULES } from "./rules.ts";
import { DEFAULTS, INSPECTOR, type Settings } from "./settings.ts";
import { viewOf } from "./view.ts";

/** Plays a new run, or with a `snapshot` carries one on. */
function play(app: App, save: SavedRun<null>, settings: Settings, seed: string, snapshot?: Uint8Array): void {
  const again = (): void => play(app, save, settings, randomSeed());
  const scene = new Play(app, {
    rules: RULES,
    seed,
    setup: null,
    snapshot,
    save,
    saveOnChange: ({ combat, hero }) => combat.stats.hp[hero],
    inspector: INSPECTOR,
    get keys() {
      return settings.value.keys;
    },
    get keepWalking() {
      return settings.value.keepWalking;
    },
    buttons: [
      ["Attack", "attack"],
      ["Pack", "pack"],
      ["Look", "look"],
      ["Pause", "pause"],
      ["Menu", "menu"],
    ],
    draw: (screen, _, age): void => view.draw(screen, age),
    point({ type, cell }): void {
      const way = type === "down" && cell && towards(crypt.here, cell);
      if (way) scene.command(`step ${way}`);
    },
    act(action): void {
      if (action === "menu") openMenu(app, settings, again);
      else if (action === "pack") openPack(app, crypt, settings, use);
      else if (action === "look") pickCell(app, { targets: foeCells(), describe: view.describe });
      else if (action in ITEMS) use(action as ItemName);
    },
    ended: ({ floor }, recording) => openEnding(app, `Depth ${floor.name}. Seed: ${seed}`, recording, again),
  });
  const crypt = scene.sim;
  const view = viewOf(app, crypt, settings);
  const foeCells = (): Point[] => crypt.foes().map(crypt.at);

  function use(item: ItemName): void {
    const pick = (at: Point): void => scene.command({ type: "use", item, at });
    const allows = (at: Point): boolean => canUse(crypt, item, at) && distance(crypt.here, at) > 0;
    const describe = (at: Point): string => {
      if (!allows(at)) return "Aim at a floor that you can see, not too far away.";
      return distance(crypt.here, at) === 1 ? "That will burn you too." : view.describe(at);
    };
    if (crypt.carried(item).length === 0) view.log.add(`You have no ${item}.`);
    else if (ITEMS[item].range > 0)
      pickCell(app, { targets: foeCells(), describe, allows, area: (at) => blast(crypt, at), pick });
    else if (canUse(crypt, item, crypt.here)) pick(crypt.here);
    else view.log.add(`You are not hurt, so you keep the ${item}.`);
  }

  const goal = app.tiles?.on ? "Find the stairs." : "Find the stairs: >.";
  view.log.add(snapshot ? "You take up your torch again." : `${goal} Walk into a foe to hit it.`);
  app.go(scene);
}

export function crypt(seed = randomSeed()): Game<Command> {
  return {
    title: "Crypt",
    rules: RULES,
    smallest: { width: 40, height: 16 },
    async start(app) {
      const save = await SavedRun.open(app, RULES);
      play(app, save, new SavedSettings(app, DEFAULTS), save.run?.seed ?? seed, save.run?.snapshot);
    },
  };
}
