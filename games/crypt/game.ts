import {
  type App,
  type Choice,
  DIRECTIONS,
  type Game,
  line,
  MOVE_KEYS,
  neighbor,
  openDialog,
  Play,
  type Point,
  randomSeed,
} from "keelson";
import { RULES } from "./crypt.ts";
import { View } from "./view.ts";

interface Settings {
  sound: boolean;
  keepWalking: boolean;
}

/** Each of these is offered only in a host that has a use for it. */
function extras(app: App, settings: Settings): Choice[] {
  const toggle = (key: string, label: string, name: keyof Settings): Choice => ({
    key,
    label: `${label} ${settings[name] ? "off" : "on"}`,
    press() {
      settings[name] = !settings[name];
    },
  });
  const { pickRecording } = app;
  return [
    ...(pickRecording ? [{ key: "o", label: "Open a recording", stay: true, press: pickRecording }] : []),
    ...(app.sound ? [toggle("m", "Sound", "sound")] : []),
    ...(app.hasKeyUp ? [] : [toggle("g", "Keep walking", "keepWalking")]),
  ];
}

function play(app: App, seed: string, settings: Settings = { sound: true, keepWalking: false }): void {
  const again = (): void => play(app, randomSeed(), settings);
  const scene = new Play(app, {
    rules: RULES,
    seed,
    setup: null,
    keys: { ...MOVE_KEYS, attack: ["space"], pause: ["p"], menu: ["q"] },
    get keepWalking() {
      return settings.keepWalking;
    },
    buttons: [
      ["Attack", "attack"],
      ["Pause", "pause"],
      ["Menu", "menu"],
    ],
    draw: (screen, _, age) => view.draw(screen, age),
    point: (pointer) => pointer.type === "down" && stepTowards(view.cellAt(pointer)),
    act: () =>
      openDialog(app, {
        title: "Menu",
        text: "If you leave, this run ends.",
        choices: [
          { key: "enter", label: "Leave", press: app.quit ?? again },
          { key: "escape", label: "Stay" },
          ...extras(app, settings),
        ],
      }),
    ended: (crypt, recording) =>
      openDialog(app, {
        title: "You died",
        text: `The ghouls caught you at depth ${crypt.depth()}. Seed: ${seed}`,
        choices: [
          { key: "enter", label: "Again", press: again },
          { key: "v", label: "Watch it", stay: true, press: () => app.watch(recording) },
          { key: "c", label: "Keep a copy", stay: true, press: () => app.keep(recording) },
          ...(app.quit ? [{ key: "q", label: "Quit", press: app.quit }] : []),
        ],
      }),
  });
  const view: View = new View(app, scene.sim, settings);

  /** A click takes one step, which attacks a ghoul that is in the way. */
  function stepTowards(goal: Point | undefined): void {
    const here = scene.sim.movement.position(scene.sim.hero);
    const next = goal && line(here, goal).at(1);
    const way = DIRECTIONS.find(
      (way) => neighbor(here, way).x === next?.x && neighbor(here, way).y === next.y,
    );
    if (way) scene.command(`step ${way}`);
  }
  app.go(scene);
}

export function crypt(seed = randomSeed()): Game {
  return {
    title: "Crypt",
    rules: RULES,
    smallest: { width: 40, height: 16 },
    start: (app) => play(app, seed),
  };
}
