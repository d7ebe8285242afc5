import type { App, Point, Screen, Sound } from "keelson";
import { Camera, Effects, gauge, keyBar, keyLabel, lineOfFire, MessageLog, PARTICLES } from "keelson";
import { ITEM_NAMES, ITEMS, Item, TILES, USABLE } from "./content.ts";
import type { Crypt } from "./crypt.ts";
import { Fire } from "./items.ts";
import { INSPECTOR, type Settings } from "./settings.ts";
import { SPRITES, tileSprites } from "./sprites.ts";

const TORCH = { color: 0xffc070, radius: 10, flicker: 0.15 };
const FLAME = { color: 0x602000, radius: 3, flicker: 0.4 };
const [GLOOM, REMEMBERED, RED] = [0x484870, 0x5f5f87, 0xff5f5f];
/** Tints for sprites. What is remembered is dark, but items and landmarks are only dim. */
const [WHITE, DIM, DARK] = [0xffffff, 0x6874a8, 0x384678];
const LANDMARKS = [TILES.stairs, TILES.stairsUp, TILES.locked];
const THUD: Sound = { wave: "saw", pitch: 150, seconds: 0.15, slide: -600 };
const SWISH: Sound = { wave: "noise", pitch: 900, seconds: 0.07, volume: 0.2 };
const HINTED = ["menu", ...USABLE, "pack", "look", "pause"];

type View = { log: MessageLog; draw(screen: Screen, age: number): void; describe(cell: Point): string };

/** How a run looks and sounds. It listens to the world, and never changes it. */
export function viewOf(app: App, crypt: Crypt, settings: Settings): View {
  const { world, combat, creatures, items, at } = crypt;
  let effects = new Effects(crypt.floor.map, () => app.calm);
  const log = new MessageLog(app);

  world.onRestore(() => log.clear());
  world.listen((event) => {
    if (event.type === "stairs") log.add(event.down ? "You go deeper." : "You climb the stairs.");
    if (event.type === "lock")
      log.add(event.opened ? "Your key fits." : `It is locked. Find a key${app.tiles?.on ? "" : ": ("}.`);
    if (event.type === "take" || event.type === "use") log.add(`You ${event.type} the ${event.item}.`);
    if (event.type === "use") effects.burst(PARTICLES.sparks, event.at);
    if (event.type === "slain" || event.type === "burned")
      log.add(
        `${event.who === crypt.hero ? "You are" : `The ${creatures.kind.key(event.who)} is`} ${event.type}.`,
      );
    if (event.type !== "attack") return;
    const { attacker, target, weapon, hit, damage } = event;
    const whose = attacker === crypt.hero ? "Your" : `The ${creatures.kind.key(attacker)}'s`;
    log.add(`${whose} ${weapon} ${hit ? `hits for ${damage}` : "misses"}.`);
    if (settings.value.sound) app.sound?.(hit ? THUD : SWISH);
    if (hit) effects.burst(PARTICLES.blood, at(target));
    if (target === crypt.hero && damage >= 3) effects.shake();
  });

  /** What the hero knows of a cell. */
  function describe(cell: Point): string {
    const [{ map, movement, state }, { sight }] = [crypt.floor, crypt];
    if (!state.explored[map.index(cell)]) return "You have not seen there.";
    const who = sight.sees(cell) && movement.occupant(cell);
    const seen = [
      ...(who ? [`the ${creatures.kind.key(who)} (${combat.stats.hp[who]} HP)`] : []),
      ...movement.thingsAt(cell, Item).map((item) => `one ${items.kind.key(item)}`),
      sight.sees(cell) && movement.thingsAt(cell, Fire).length > 0 ? "fire" : map.at(cell).name,
    ];
    return `You ${sight.sees(cell) ? "see" : "remember"} ${seen.join(", ")}.`;
  }

  /** The dungeon around the hero, between a status line and the log. */
  function draw(screen: Screen, age: number): void {
    const { width, height } = screen;
    drawStatus(screen);
    const logRows = height >> 3;
    drawMap(screen.panel({ x: 0, y: 1, width, height: height - logRows - 2 }), age);
    log.draw(screen.panel({ x: 0, y: height - logRows - 1, width, height: logRows }));
    const label = (action: string): string => keyLabel(settings.value.keys[action][0] ?? "-");
    const moves = ["n", "w", "s", "e"].map(label).join("").replace("UpLeftDownRight", "Arrows");
    const hints = [`${moves} move`, ...HINTED.map((action) => `${label(action)} ${action}`)];
    if (INSPECTOR) hints.push(`${INSPECTOR.key} inspect`);
    if (app.usingGamepad) hints.push(`${label("attack")} attack`);
    else hints.push(`${["nw", "ne", "sw", "se"].map(label).join("")} diag`);
    if (!app.touch) keyBar(screen, hints);
  }

  function drawStatus(screen: Screen): void {
    const [hp, maxHp] = [combat.stats.hp[crypt.hero], combat.stats.maxHp[crypt.hero]];
    const icon = screen.spriteWidth ?? 1;
    const [left, bar] = [screen.text(0, 0, `Depth ${crypt.floor.name}  HP `), gauge(hp / maxHp, 10)];
    let x = screen.text(left, 0, `${bar} ${hp}  `);
    // Hearts cover the gauge.
    const hearts = bar.length / icon;
    for (let heart = 0; heart < hearts; heart++) {
      const full = (hearts * hp) / maxHp - heart;
      screen.sprite(left + heart * icon, 0, full > 0.5 ? "heart" : full > 0 ? "halfHeart" : "noHeart");
    }
    for (const item of ITEM_NAMES) {
      screen.text(x, 0, ITEMS[item].glyph);
      screen.sprite(x, 0, item);
      x = screen.text(x + icon, 0, `${crypt.carried(item).length} `);
    }
  }

  function drawMap(screen: Screen, age: number): void {
    const [{ map, movement, state }, { sight, hero }] = [crypt.floor, crypt];
    if (effects.map !== map) effects = new Effects(map, () => app.calm);
    const fires = world.query(Fire).map(at);
    effects.update(age, GLOOM, [{ ...TORCH, at: crypt.here }, ...fires.map((at) => ({ ...FLAME, at }))]);
    const camera = new Camera(screen, map, crypt.here, { locked: true, jolt: effects.jolt });
    // Each thing is a glyph with a sprite over it. The glyph shows wherever the sprite cannot.
    for (const cell of camera.cells().filter((cell) => state.explored[map.index(cell)])) {
      const [seen, tile, [item]] = [sight.sees(cell), map.at(cell), movement.thingsAt(cell, Item)];
      const ground = seen ? effects.lit(cell, tile.solid ? 0x6a5c4c : 0x2c2620) : undefined;
      const light = seen ? effects.lit(cell, WHITE) : LANDMARKS.includes(tile) ? DIM : DARK;
      camera.draw(cell, tile.glyph, seen ? tile.color : REMEMBERED, ground);
      if (screen.spriteWidth)
        for (const name of tileSprites(crypt.floor, cell)) camera.sprite(cell, name, light);
      if (!item) continue;
      const { glyph, color } = items.kind.get(item);
      camera.draw(cell, glyph, seen ? color : REMEMBERED);
      camera.sprite(cell, items.kind.key(item), seen ? light : DIM);
    }
    for (const cell of fires.filter((cell) => sight.sees(cell))) {
      camera.draw(cell, "^", 0xff8700);
      camera.sprite(cell, `fire${((app.calm ? 0 : age >> 3) + cell.x + 2 * cell.y) % 3}`);
    }
    for (const foe of crypt.foes().filter((foe) => combat.windingUp(foe))) {
      for (const cell of lineOfFire(map, at(foe), crypt.here) ?? []) {
        camera.draw(cell, ":", RED);
        camera.sprite(cell, "aim");
      }
    }
    // Before the creatures, so that no particle hides one.
    effects.draw(camera, (cell) => sight.sees(cell) && map.at(cell) === TILES.floor);
    for (const who of [...crypt.foes(), hero]) {
      const [cell, kind, { glyph, color }] = [at(who), creatures.kind.key(who), creatures.kind.get(who)];
      const threat = who !== hero && combat.windingUp(who);
      if (threat) camera.sprite(cell, "danger");
      camera.draw(cell, threat ? glyph.toUpperCase() : glyph, threat ? RED : color);
      camera.sprite(cell, kind, threat ? WHITE : effects.lit(cell, WHITE));
      if (threat && kind in SPRITES) camera.sprite(cell, "alert");
    }
  }

  return { log, draw, describe };
}
