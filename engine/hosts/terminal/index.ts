export { saveCast } from "./cast-file.ts";
export { runTerminalProgram } from "./program.ts";
export { playInTerminal } from "./session.ts";
export { hasTerminal } from "./tty.ts";
export { watchInTerminal } from "./watch.ts";
