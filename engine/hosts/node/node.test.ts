import {
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { withLock } from "keelson/node";
import { afterEach, expect, test, vi } from "vitest";
import { POSIX, scratch, sleep } from "../../../tools/testing/programs.ts";
import { gameFiles } from "./storage.ts";

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

/** Holds the monotonic clock still. Await the result to move it on, once the waiters have had a look. */
function stoppedClock() {
  const uptime = vi.spyOn(process, "uptime").mockReturnValue(0);
  return async (seconds) => {
    uptime.mockClear();
    await vi.waitFor(() => expect(uptime.mock.calls.length).toBeGreaterThan(5), 20_000);
    uptime.mockReturnValue(seconds);
  };
}

test("twelve waiters on a stale lock lose no update", async () => {
  const folder = scratch();
  writeFileSync(join(folder, "n"), "0");
  mkdirSync(join(folder, ".keelson-lock/1@elsewhere@x"), { recursive: true });
  writeFileSync(join(folder, ".keelson-lock/1@elsewhere@x/.DS_Store"), "");
  const moveClockTo = stoppedClock();
  const add = async (write) => {
    const count = Number(readFileSync(join(folder, "n"), "utf8"));
    await sleep(2);
    write("n", String(count + 1));
  };
  await Promise.all([moveClockTo(11), ...Array.from({ length: 12 }, () => withLock(folder, add))]);
  expect([readFileSync(join(folder, "n"), "utf8"), readdirSync(folder)]).toEqual(["12", ["n"]]);
});

test("a holder that stalls and is taken over can no longer write", async () => {
  const folder = scratch();
  const moveClockTo = stoppedClock();
  const stalled = withLock(folder, async (write) => {
    await Promise.all([moveClockTo(11), withLock(folder, (write) => write("n", "new"))]);
    write("n", "stale");
  });
  await expect(stalled).rejects.toThrow(/stalled and lost its turn/);
  expect(readFileSync(join(folder, "n"), "utf8")).toBe("new");
});

test.each([3600, -3600])("a holder keeps its ten seconds when the wall clock jumps %i s", async (jump) => {
  const folder = scratch();
  const moveClockTo = stoppedClock();
  let waiter = null;
  await withLock(folder, async (write) => {
    const claim = join(folder, ".keelson-lock", readdirSync(join(folder, ".keelson-lock"))[0]);
    const madeAt = Date.now() / 1000 - jump;
    utimesSync(claim, madeAt, madeAt);
    waiter = withLock(folder, () => readFileSync(join(folder, "n"), "utf8"));
    await moveClockTo(9);
    await moveClockTo(9.9);
    write("n", "first");
  });
  expect(await waiter).toBe("first");
});

test.runIf(POSIX)("a lock deletes nothing that is not a claim, and follows no link", async () => {
  const [folder, other] = [scratch(), scratch()];
  mkdirSync(join(other, ".keelson-lock"));
  writeFileSync(join(other, ".keelson-lock/.DS_Store"), "");
  await withLock(other, (write) => write("n", "1"));
  symlinkSync(join(other, ".keelson-lock"), join(folder, ".keelson-lock"));
  await expect(withLock(folder, () => {})).rejects.toThrow(/a file stands where a directory should be/);
  expect(readdirSync(join(other, ".keelson-lock"))).toEqual([".DS_Store"]);
});

test.runIf(POSIX)(
  "a write goes through a link that it was not told of, and never replaces a broken one",
  async () => {
    const [folder, other] = [scratch(), scratch()];
    symlinkSync(join(other, "n"), join(folder, "n"));
    await expect(withLock(folder, (write) => write("n", "1"))).rejects.toThrow(/which is missing/);
    writeFileSync(join(other, "n"), "0");
    await withLock(folder, (write) => write("n", "2"));
    expect([readFileSync(join(other, "n"), "utf8"), readdirSync(other)]).toEqual(["2", ["n"]]);
  },
);

test.runIf(POSIX)("a save keeps the file's mode", async () => {
  const folder = scratch();
  writeFileSync(join(folder, "n"), "0", { mode: 0o600 });
  await withLock(folder, (write) => write("n", "1"));
  expect(statSync(join(folder, "n")).mode & 0o777).toBe(0o600);
});

test("the latest 20 recordings stay, and so does whatever was kept or is not ours", async () => {
  const home = scratch();
  vi.stubEnv("KEELSON_HOME", home);
  const {
    keep,
    recent: { store },
  } = gameFiles("toy");
  await keep(Uint8Array.of(99));
  mkdirSync(join(home, "toy/recent"));
  writeFileSync(join(home, "toy/recent/0-favourite.keel"), Uint8Array.of(77));
  for (let i = 1; i <= 23; i++) {
    await store(Uint8Array.of(i));
    await sleep(2);
  }
  const held = (folder) =>
    readdirSync(join(home, "toy", folder)).map((name) => readFileSync(join(home, "toy", folder, name))[0]);
  expect(held("recent")).toEqual([77, ...Array.from({ length: 20 }, (_, i) => i + 4)]);
  expect(held("kept")).toEqual([99]);
});

test("new recordings outlast 20 that are dated in the future, and are listed first", async () => {
  const home = scratch();
  vi.stubEnv("KEELSON_HOME", home);
  const { store, list } = gameFiles("toy").recent;
  mkdirSync(join(home, "toy/recent"), { recursive: true });
  for (let i = 10; i < 30; i++)
    writeFileSync(join(home, `toy/recent/2999-01-${i}T00-00-00-000Z.keel`), Uint8Array.of(i));
  for (const i of [1, 2]) await store(Uint8Array.of(i));
  const listed = (await list()).map(({ read }) => read()[0]);
  expect(listed).toEqual([2, 1, ...Array.from({ length: 18 }, (_, i) => 29 - i)]);
});
