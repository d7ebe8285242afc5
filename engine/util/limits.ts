// For the limits on what is read from a file.

import * as v from "valibot";

export const MIB = 1024 * 1024;

export const whole = (least: number, most = Number.MAX_SAFE_INTEGER): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
