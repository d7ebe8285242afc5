import { type App, type Game, MOVE_KEYS, openDialog, Play, randomSeed } from "keelson";
import { RULES } from "./crypt.ts";
import { draw } from "./view.ts";

function play(app: App, seed: string): void {
  let news = "Find the stairs: >";
  const scene = new Play(app, {
    rules: RULES,
    seed,
    setup: null,
    keys: { ...MOVE_KEYS, attack: ["space"], pause: ["p"], quit: ["q"] },
    buttons: [
      ["Attack", "attack"],
      ["Pause", "pause"],
    ],
    draw: (screen, crypt) => draw(screen, crypt, news),
    act: () =>
      openDialog(app, {
        title: "Leave the crypt?",
        text: "This run will end.",
        choices: [
          { key: "enter", label: "Leave", press: app.quit ?? (() => play(app, randomSeed())) },
          { key: "escape", label: "Stay" },
        ],
      }),
    ended: (crypt, recording) =>
      openDialog(app, {
        title: "You died",
        text: `The ghouls caught you at depth ${crypt.depth()}. Seed: ${seed}`,
        choices: [
          { key: "enter", label: "Again", press: () => play(app, randomSeed()) },
          { key: "v", label: "Watch it", stay: true, press: () => app.watch(recording) },
          { key: "c", label: "Keep a copy", stay: true, press: () => app.keep(recording) },
          ...(app.quit ? [{ key: "q", label: "Quit", press: app.quit }] : []),
        ],
      }),
  });
  const { world, hero } = scene.sim;
  world.listen((event) => {
    if (event.type === "descended") news = "You catch your breath, and go on.";
    if (event.type !== "attack") return;
    news = `${event.attacker === hero ? "Your" : "A"} ${event.weapon} ${event.hit ? `hits for ${event.damage}` : "misses"}.`;
    app.announce(news);
  });
  app.go(scene);
}

export function crypt(seed = randomSeed()): Game {
  return { title: "Crypt", rules: RULES, start: (app) => play(app, seed) };
}
