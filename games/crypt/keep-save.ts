import { keepSave } from "keelson/node";
import { RULES } from "./rules.ts";

console.log(`Kept ${keepSave(RULES, "saves", { seed: "kept", setup: null })}. Commit it with this release.`);
