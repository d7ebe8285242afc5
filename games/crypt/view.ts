import {
  type App,
  Camera,
  Effects,
  gauge,
  MessageLog,
  PARTICLES,
  type Point,
  type Screen,
  type Sound,
} from "keelson";
import { type Crypt, Hunter, STAIRS, WALL } from "./crypt.ts";

const TORCH = { color: 0xffc070, radius: 10, flicker: 0.15 };
const GLOOM = 0x484870;
const THUD: Sound = { wave: "saw", pitch: 150, seconds: 0.15, slide: -600 };
const SWISH: Sound = { wave: "noise", pitch: 900, seconds: 0.07, volume: 0.2 };

/** How a run looks and sounds. It listens to the world, and never changes it. */
export class View {
  readonly #app: App;
  readonly #crypt: Crypt;
  readonly #log: MessageLog;
  readonly #effects: Effects;
  #camera: Camera | undefined;

  constructor(app: App, crypt: Crypt, settings: { readonly sound: boolean }) {
    const { world, map, movement, hero } = crypt;
    this.#app = app;
    this.#crypt = crypt;
    this.#effects = new Effects(map, () => app.calm);
    this.#log = new MessageLog(app);
    this.#log.add("Find the stairs: >");
    world.listen((event) => {
      if (event.type === "descended") {
        this.#log.add("You catch your breath, and go on.");
        this.#effects.clear();
      }
      if (event.type !== "attack") return;
      const { attacker, target, weapon, hit, damage } = event;
      this.#log.add(
        `${attacker === hero ? "Your" : "A"} ${weapon} ${hit ? `hits for ${damage}` : "misses"}.`,
      );
      if (settings.sound) app.sound?.(hit ? THUD : SWISH);
      if (hit)
        this.#effects.burst(
          target === hero ? PARTICLES.blood : PARTICLES.splinters,
          movement.position(target),
        );
      if (target === hero && damage >= 3) this.#effects.shake();
    });
  }

  /** The cell of the map that is shown at a cell of the screen. */
  cellAt(place: Point): Point | undefined {
    return this.#camera?.cellAt(this.#camera.screen.locate(place));
  }

  /** The dungeon around the hero, between a status line and the log. */
  draw(screen: Screen, age: number): void {
    const { width, height } = screen;
    const { combat, hero, depth } = this.#crypt;
    const { hp, maxHp } = combat.stats;
    const logRows = height >> 3;
    const health = `${gauge(hp[hero] / maxHp[hero], 10)} ${hp[hero]}`;
    screen.text(0, 0, `Depth ${depth()}  HP ${health}  Mace ${combat.canAttack(hero) ? "ready" : ""}`);
    this.#drawMap(screen.panel({ x: 0, y: 1, width, height: height - logRows - 2 }), age);
    this.#log.draw(screen.panel({ x: 0, y: height - logRows - 1, width, height: logRows }));
    if (this.#app.touch) return;
    const keys = [
      "Space attacks",
      "Q menu",
      "Arrows move",
      this.#app.hasKeyUp ? "" : "YUBN diagonals",
      "P pauses",
    ];
    let x = 0;
    for (const key of keys)
      if (key && x + key.length <= width) x = screen.text(x, height - 1, key, 0x878787) + 2;
  }

  #drawMap(screen: Screen, age: number): void {
    const { world, map, sight, explored, combat, movement, hero } = this.#crypt;
    const effects = this.#effects;
    const eye = movement.position(hero);
    effects.update(age, GLOOM, [{ ...TORCH, at: eye }]);
    const camera = new Camera(screen, map, eye, { locked: true, jolt: effects.jolt });
    this.#camera = camera;
    for (const cell of camera.cells()) {
      if (!explored[map.index(cell)]) continue;
      const tile = map.at(cell);
      const ground = sight.sees(cell) ? effects.lit(cell, tile === WALL ? 0x6a5c4c : 0x2c2620) : 0x000000;
      camera.draw(
        cell,
        tile.glyph,
        tile === STAIRS ? 0x5fffff : sight.sees(cell) ? 0xd7af87 : 0x5f5f87,
        ground,
      );
    }
    // Before the monsters, so that no particle hides one.
    effects.draw(camera, (cell) => sight.sees(cell) && !map.at(cell).solid && map.at(cell) !== STAIRS);
    for (const who of world.query(Hunter)) {
      const cell = movement.position(who);
      if (!sight.sees(cell)) continue;
      if (combat.windingUp(who)) camera.draw(cell, "G", 0xff5f5f);
      else camera.draw(cell, "g", 0x87d787);
    }
    camera.draw(eye, "@", 0xffffff);
  }
}
