import { playInBrowser } from "keelson/browser";
import { crypt } from "./game.ts";
import image from "./sprites.png" with { type: "bytes" };
import { SPRITES } from "./sprites.ts";

await playInBrowser(crypt(), { tiles: { image, size: 16, sprites: SPRITES } });
