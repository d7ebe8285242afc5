import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";

test("--quick and --full are refused together, before anything is measured", () => {
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ["dist/bench/main.js", "--quick", "--full"],
    {
      encoding: "utf8",
    },
  );
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toMatch(/^bench: option '--quick' cannot be used with option '--full'/);
});
