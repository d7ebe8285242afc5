// `npm run reference`

import { writeFileSync } from "node:fs";
import { referencePage } from "./page.mjs";

writeFileSync("docs/reference.md", referencePage());
console.log("Wrote docs/reference.md.");
