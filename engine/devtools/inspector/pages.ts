// The inspector's pages, as lines of text. Nothing here changes the world.

import type { Decision } from "../../ai/utility.ts";
import type { Choices, Component, Entity } from "../../ecs/component.ts";
import { type Color, PALE } from "../../screen/screen.ts";
import { GOLD, GREY } from "../../screen/widgets.ts";
import { TICKS_PER_SECOND } from "../../sim/clock.ts";
import type { AnyWorld } from "../../sim/rules.ts";
import type { System } from "../../sim/schedule.ts";
import { Timer } from "../../sim/timer.ts";
import { arrayName } from "../../snapshot/arrays.ts";
import { quotable } from "../../util/errors.ts";
import type { Tick } from "./history.ts";
import { levelsOf, type Selection } from "./selection.ts";

export type Line = readonly [text: string, color: Color];

interface Subject {
  readonly world: AnyWorld;
  readonly past: readonly Tick[];
  readonly selection: Selection;
}

const MOST_EVENTS = 100;
const MOST_ENTITIES = 20;
const LONGEST_VALUE = 600;
const LONG_LINE = 120;
const ENGINE_PART = /^(timer )?keelson\./;

export const PAGES: readonly (readonly [name: string, write: (subject: Subject) => Line[]])[] = [
  ["Cell", cellPage],
  ["Mind", mindPage],
  ["Events", eventsPage],
  ["Systems", systemsPage],
  ["World", worldPage],
];

function cellPage(subject: Subject): Line[] {
  const { cell, movement, level, entities } = subject.selection;
  const ofLevel = level ? ` of level ${show(level.name)}` : "";
  const place = cell ? `Cell ${cell.x},${cell.y}${ofLevel} ${fieldsOf(movement?.map.at(cell))}` : "On no map";
  const more = entities.length - MOST_ENTITIES;
  return [
    [place, GREY],
    ...entities.slice(0, MOST_ENTITIES).flatMap((entity) => entityLines(subject, entity)),
    ...(more > 0 ? [[`And ${more} more: Tab reaches each.`, GREY] as const] : []),
  ];
}

/** Lists the game's components and timers first, then long data, then the engine's own. */
function entityLines({ world }: Subject, entity: Entity): Line[] {
  const timers = world.parts<Timer>(Timer).filter((timer) => timer.running(entity));
  const texts = [
    ...world
      .componentsOf(entity)
      .map((it) => `${it.name}: ${valuesOf(world, it, entity)}`.replace(/: $/, "")),
    ...timers.map((timer) => `${timer.name}: due in ${timer.remaining(entity)}`),
  ];
  const rank = (text: string): number => (ENGINE_PART.test(text) ? 2 : Number(text.length > LONG_LINE));
  const lines = texts
    .sort((a, b) => rank(a) - rank(b))
    .map((text): Line => [text, rank(text) === 2 ? GREY : PALE]);
  return [[[`Entity #${entity}`, ...world.entityNames.of(entity).map(show)].join(" "), GOLD], ...lines];
}

function valuesOf(world: AnyWorld, component: Component, entity: Entity): string {
  const store: Record<string, unknown> = world.store(component);
  const values = Object.entries(component.fields).map(([name, field]) => {
    const holds = typeof field === "function" ? "number" : field.holds;
    if (holds === "choice") return `${name}=${(store[name] as Choices).key(entity)}`;
    const value = (store[name] as unknown[])[entity];
    return `${name}=${holds === "entity" && value ? `#${value}` : show(value)}`;
  });
  return values.join(" ");
}

function mindPage({ past, selection }: Subject): Line[] {
  const lines = [...selection.entities.slice(0, MOST_ENTITIES), 0].flatMap((entity) =>
    mindLines(past, entity),
  );
  return lines.length > 0 ? lines : [["No mind here has chosen a tactic lately.", GOLD]];
}

/** The tactics of this entity's latest decision, best first. */
function mindLines(past: readonly Tick[], entity: Entity): Line[] {
  const isOwn = ([whose]: [Entity, Decision?]): boolean => whose === entity;
  const latest = past.findLast(({ decisions }) => decisions.some(isOwn));
  const decision = latest?.decisions.findLast(isOwn)?.[1];
  if (!decision) return [];
  const worth = ({ weight, score = -1 }: Decision["tactics"][number]): number => weight * score;
  const width = Math.max("tactic".length, ...decision.tactics.map(({ name }) => name.length));
  return [
    [`${entity ? `Entity #${entity}` : "Some mind"} at tick ${latest.tick}`, GOLD],
    [`  ${"tactic".padEnd(width)} score x weight`, GREY],
    ...decision.tactics
      .toSorted((a, b) => worth(b) - worth(a))
      .map(({ name, weight, score }): Line => {
        const sum =
          score === undefined
            ? `outweighed at ${show(weight)}`
            : `${score.toFixed(2)} x ${show(weight)} = ${(score * weight).toFixed(2)}`;
        const chosen = name === decision.chosen;
        return [`${chosen ? ">" : " "} ${name.padEnd(width)} ${sum}`, chosen ? GOLD : PALE];
      }),
  ];
}

function eventsPage({ past }: Subject): Line[] {
  const lines: Line[] = [];
  for (const { tick, commands, events } of past.toReversed()) {
    const room = MOST_EVENTS - lines.length;
    if (room <= 0) break;
    for (const event of events.slice(-room).reverse()) lines.push([`${tick} ${describe(event)}`, PALE]);
    for (const [seat, command] of commands.toReversed())
      lines.push([`${tick} seat ${seat}: ${describe(command)}`, GREY]);
  }
  return [[lines.length > 0 ? "By tick, the latest first" : "No events or commands lately.", GOLD], ...lines];
}

function describe(value: unknown): string {
  if (typeof value === "string") return quotable(value, LONGEST_VALUE);
  if (typeof value !== "object" || !value || !("type" in value)) return show(value);
  const { type, ...rest } = value;
  return `${describe(type)} ${fieldsOf(rest)}`.trim();
}

function systemsPage({ world, past }: Subject): Line[] {
  if (past.length === 0) return [["No tick has been played yet.", GOLD]];
  const systems = new Map<System, { total: number; worst: number }>();
  for (const { ms } of past) {
    for (const [system, took] of ms) {
      const { total, worst } = systems.get(system) ?? { total: 0, worst: 0 };
      systems.set(system, { total: total + took, worst: Math.max(worst, took) });
    }
  }
  const timers = world.parts<Timer>(Timer);
  const row = (name: string, ...cells: string[]): string =>
    name.slice(0, 19).padEnd(19) + cells.map((cell) => cell.padStart(7)).join("");
  const mean = (total: number): string => ((1000 * total) / past.length).toFixed(1);
  const rows = [...systems].map(([system, { total, worst }], place): Line => {
    const name = timers.find((timer) => timer.latestSystem === system)?.name ?? system.name;
    return [row(name || `system ${place + 1}`, mean(total), (1000 * worst).toFixed(0)), PALE];
  });
  const all = [...systems.values()].reduce((sum, { total }) => sum + total, 0);
  return [
    [row("microseconds a tick", "mean", "worst"), GOLD],
    ...rows,
    [row("all", mean(all)), GOLD],
    [`Over ${past.length} ticks. A tick has ${Math.round(1e6 / TICKS_PER_SECOND)}.`, GREY],
  ];
}

function worldPage({ world }: Subject): Line[] {
  const states = [...world.sections.saveShared()].filter(([name]) => name.startsWith("state "));
  return [
    [`${world.entities().length} entities, of ${world.capacity}`, GOLD],
    ...states.map(([name, contents]): Line => {
      const values = [...contents].map(([key, saved]) => [key, "value" in saved ? saved.value : saved.array]);
      return [`${name}: ${fieldsOf(Object.fromEntries(values))}`, PALE];
    }),
    ...levelsOf(world).map(
      ({ name, asleep, state }): Line => [
        `level ${show(name)}${asleep ? ", asleep" : ""}: ${fieldsOf(state)}`,
        asleep ? GREY : PALE,
      ],
    ),
  ];
}

function fieldsOf(object: object = {}): string {
  return Object.entries(object)
    .map(([name, value]) => `${name}=${show(value)}`)
    .join(" ");
}

/** Formats any value, since an event need not be plain data. */
function show(value: unknown): string {
  if (typeof value === "number")
    return String(Number.isInteger(value) ? value : Number(value.toPrecision(6)));
  if (typeof value === "function") return "(function)";
  if (typeof value !== "object" && typeof value !== "string") return String(value);
  if (arrayName(value)) return `${arrayName(value)}(${(value as Uint8Array).length})`;
  try {
    // With spaces, so that it wraps between fields.
    return quotable(JSON.stringify(value, null, 1).replace(/\n */g, " "), LONGEST_VALUE);
  } catch {
    return "(object)";
  }
}
