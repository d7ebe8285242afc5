// A process tag is a unique string that includes a process id and a host name.

import { hostname } from "node:os";
import { codeOf } from "../file-errors.ts";

const MACHINE = encodeURIComponent(hostname());
const TAG = /^([1-9]\d*)@([^@]*)@\w*$/;

export function newProcessTag(): string {
  return `${process.pid}@${MACHINE}@${Math.random().toString(36).slice(2)}`;
}

export function isProcessTag(text: string): boolean {
  return TAG.test(text);
}

/** The process id in `tag`, or undefined if it is from another machine. */
export function pidOf(tag: string): number | undefined {
  const [, pid, machine] = TAG.exec(tag) ?? [];
  return machine === MACHINE ? Number(pid) : undefined;
}

/** Whether the tag's process is known to have ended. False if it is on another machine. */
export function hasExited(tag: string): boolean {
  const pid = pidOf(tag);
  try {
    return pid !== undefined && !process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === "ESRCH";
  }
}
