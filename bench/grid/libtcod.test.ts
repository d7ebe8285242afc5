import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { ourTotal } from "./benchmark.ts";
import { compileLibtcod, startLibtcod } from "./libtcod.ts";
import { caveFor, TOLERANCE } from "./workload.ts";

const folder = mkdtempSync(join(tmpdir(), "keelson-libtcod-"));
const program = join(folder, "libtcod");
const compiled = compileLibtcod(join(import.meta.dirname, "libtcod.c"), program);
afterAll(() => rmSync(folder, { recursive: true }));

test.runIf(compiled || process.env.KEELSON_REQUIRE_LIBTCOD).each(["sight", "flow field", "path"])(
  "libtcod's %s finds what ours does",
  async (job) => {
    const cave = caveFor(job, 80, 24);
    const libtcod = startLibtcod(program, job, cave, 2);
    await libtcod.call();
    const total = await libtcod.total();
    libtcod.stop();
    expect(total).toBeGreaterThan(job === "path" ? 500 : 3000);
    expect(Math.abs(total / ourTotal(job, cave) - 1)).toBeLessThan(TOLERANCE[job]);
  },
);

test("a program that cannot be compiled is reported, and does not throw", () => {
  expect(compileLibtcod(join(folder, "missing.c"), program)).toBe(false);
});
