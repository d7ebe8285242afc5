// A mark names a process on a machine, and is never made twice.

import { hostname } from "node:os";
import { codeOf } from "../file-errors.ts";

const MACHINE = encodeURIComponent(hostname());
const MARK = /^([1-9]\d*)@([^@]*)@\w*$/;

export function newMark(): string {
  return `${process.pid}@${MACHINE}@${Math.random().toString(36).slice(2)}`;
}

export function isMark(text: string): boolean {
  return MARK.test(text);
}

/** The id of the process that made `mark`, if that was on this machine. */
export function makerOf(mark: string): number | undefined {
  const [, pid, machine] = MARK.exec(mark) ?? [];
  return machine === MACHINE ? Number(pid) : undefined;
}

/** Whether its maker has surely ended. Of another machine there is no telling. */
export function isOrphan(mark: string): boolean {
  const pid = makerOf(mark);
  try {
    return pid !== undefined && !process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === "ESRCH";
  }
}
