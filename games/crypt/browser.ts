import { playInBrowser } from "keelson/browser";
import { crypt } from "./game.ts";

await playInBrowser(crypt());
