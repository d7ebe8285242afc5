import { messageOf } from "keelson";
import { playInTerminal } from "keelson/terminal";
import { crypt } from "./game.ts";

playInTerminal(crypt(process.argv[2])).catch((error) => {
  console.error(messageOf(error));
  process.exitCode = 1;
});
