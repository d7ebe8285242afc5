import { RULES } from "../../duel/rules.ts";
import type { Fight } from "./formats.ts";

export function packFight(snapshot: Uint8Array): Fight {
  const bytes = Array.from(snapshot, (byte) => String.fromCharCode(byte)).join("");
  return { rules: RULES.version, snapshot: btoa(bytes) };
}

/** Throws if there is none that today's rules can carry on. */
export function unpackFight(fight: Fight | undefined): Uint8Array {
  if (fight?.rules !== RULES.version) throw new Error("No fight was saved under these rules.");
  return Uint8Array.from(atob(fight.snapshot), (letter) => letter.charCodeAt(0));
}
