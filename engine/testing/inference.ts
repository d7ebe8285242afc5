// Type-checked against the installed package: fields, commands and events must be inferred, not `any`.

import { Combat, type CombatEvent, component, World } from "keelson";

const Torch = component("torch", { fuel: Int16Array });
const world = new World<CombatEvent | { type: "lit"; by: number }, "light">("seed", 9);

world.store(Torch).fuel satisfies Int16Array;
world.listen((event) => event.type === "lit" && (event.by satisfies number));
new Combat(world);
// @ts-expect-error: a torch has no such field
world.add(1, Torch, { oil: 1 });
// @ts-expect-error: no such command
world.command("douse");
// @ts-expect-error: no such event
world.emit({ type: "doused" });
// @ts-expect-error: this world cannot report combat
new Combat(new World<{ type: "lit" }>("seed", 9));
// @ts-expect-error: internals are not declared
world.assertAlive(1);
