import { test } from "vitest";
import { expectFairPlaces } from "../testing/places.ts";
import { GENERATED } from "./places.ts";

test.each(GENERATED)("a thousand seeds each give a different %s that is fair and furnished", (kind) =>
  expectFairPlaces(kind, 1000),
);
