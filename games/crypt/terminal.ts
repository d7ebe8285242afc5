import { runTerminalProgram } from "keelson/terminal";
import { crypt } from "./game.ts";

await runTerminalProgram(crypt());
