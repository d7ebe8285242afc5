import { gauge, type Screen } from "keelson";
import { type Crypt, STAIRS } from "./crypt.ts";

/** The dungeon around the hero, between a status line and a line of news. */
export function draw(screen: Screen, crypt: Crypt, news: string): void {
  const { map, sight, explored, combat, movement, hero } = crypt;
  const centre = movement.position(hero);
  for (let y = 1; y < screen.height - 1; y++) {
    for (let x = 0; x < screen.width; x++) {
      const cell = { x: centre.x + x - screen.width / 2, y: centre.y + y - screen.height / 2 };
      if (!map.contains(cell) || !explored[map.index(cell)]) continue;
      const lit = sight.sees(cell);
      const who = lit && movement.occupant(cell);
      const tile = map.at(cell);
      if (who === hero) screen.text(x, y, "@", 0xffffff);
      else if (who && combat.windingUp(who)) screen.text(x, y, "G", 0xff5f5f);
      else if (who) screen.text(x, y, "g", 0x87d787);
      else screen.text(x, y, tile.glyph, tile === STAIRS ? 0x5fffff : lit ? 0xffd787 : 0x5f5f87);
    }
  }
  const { hp, maxHp } = combat.stats;
  const mace = combat.canAttack(hero) ? "ready" : "";
  const health = `${gauge(hp[hero] / maxHp[hero], 15)} ${hp[hero]}`;
  screen.text(0, 0, `Depth ${crypt.depth()}   HP ${health}   Mace ${mace}`);
  screen.text(0, screen.height - 1, news);
  screen.text(34, screen.height - 1, "Arrows move  Space attacks  P pauses  Q quits", 0x878787);
}
