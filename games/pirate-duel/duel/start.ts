import { type Component, type Entity, type Point, type System, World, weaponLimit } from "keelson";
import type { Personality } from "../content/personality.ts";
import type { SailorKind } from "../content/sailors.ts";
import type { Deck } from "../rules/deck.ts";
import { Duel } from "../rules/duel.ts";
import { COMMAND_RULES, type DuelWorld } from "../rules/events.ts";
import { land, wounded } from "../rules/fencing/blows.ts";
import { tricking } from "../rules/fencing/feints-and-shoves.ts";
import { Engaged, Openers } from "../rules/fencing/moves-in-progress.ts";
import { Footwork } from "../rules/guard.ts";
import { smouldering } from "../rules/hazards/explosions.ts";
import { FLAME_ROOM } from "../rules/hazards/fire.ts";
import { giveMind, thinking } from "../rules/mind/think.ts";
import { BufferedAction, Orders } from "../rules/orders.ts";
import { fighterOf, type Pirate } from "../rules/pirate.ts";
import { Sailor, Seated } from "../rules/roster.ts";
import { type Acquaintance, giveVoice, Luck, talking } from "../rules/talk/talk.ts";
import { bumped, stepped } from "../rules/walking.ts";
import { knacksOf, type TrinketName } from "../trinkets/trinkets.ts";
import { Charmed } from "../trinkets/wearing.ts";

/** What every fighter has, with nothing in it at first. */
const BLANKS: readonly Component[] = [Footwork, Engaged, BufferedAction, Luck, Charmed];

/** A fighter who comes aboard. With neither a seat nor a mind, they stand still. */
export interface Boarder extends Acquaintance {
  readonly pirate: Pirate;
  /** Hit points already lost. */
  readonly wounds?: number;
  readonly trinkets?: readonly TrinketName[];
  /** For a common sailor. */
  readonly kind?: SailorKind;
  readonly team: number;
  /** They do not keep their team in the fight. */
  readonly follower?: boolean;
  readonly seat?: number;
  readonly mind?: Personality;
  /** The mind stands for one to two times this many ticks before it starts. */
  readonly dawdle?: number;
  /** For this many ticks it waits for a foe to come into sight, rather than go looking. */
  readonly lurk?: number;
  /** The id of the captain whose talk and looks they have. */
  readonly captain?: string;
}

/** Everything that a duel is made of. */
export interface Lineup {
  readonly deck: Deck;
  readonly boarders: readonly Boarder[];
  /** Further rules, such as a trap. Each sets itself up, and its system runs after the tick's blows. */
  readonly features?: readonly ((duel: Duel) => System)[];
  /** How many entities features and later boarders may add. */
  readonly room?: number;
}

export function startDuel(seed: string, { deck, boarders, features = [], room = 0 }: Lineup): Duel {
  const loot = deck.marked("rum").length + deck.marked("spare").length;
  const burns = deck.props.some((cell) => deck.map.at(cell).prop !== "barrel");
  // Room for the most that anyone can carry, so that a snapshot fits whatever traits a seed rolls.
  const capacity =
    boarders.length * (1 + weaponLimit(18)) + loot + deck.props.length + (burns ? FLAME_ROOM : 0) + room;
  const world: DuelWorld = new World(seed, capacity, COMMAND_RULES);
  const duel = new Duel(world, deck.copy(), { land, wounded, stepped, bumped });
  const { combat, guard, movement, endings } = duel;
  const orders = new Orders(duel);
  const think = thinking(duel, (fighter, command) => orders.obey(fighter, command));
  const talk = talking(duel);
  board(duel, boarders);
  duel.loot.scatter(deck);
  duel.props.setOut(combat);

  world.schedule(combat.gear.system, guard.system); // what comes ready
  world.schedule(orders.system, think); // what every fighter decides
  world.schedule(movement.system, tricking(duel), combat.system); // steps first, so a last-moment dodge counts
  world.schedule(smouldering(duel));
  world.schedule(...features.map((feature) => feature(duel)));
  world.schedule(endings.system, talk, endings.finish);
  return duel;
}

/** Brings fighters aboard, at the start or in mid-fight. What they then do follows from their components. */
export function board(duel: Duel, boarders: readonly Boarder[]): Entity[] {
  const { world, combat, movement } = duel;
  const stranded = boarders.find(({ team }) => duel.deck.starts(team).length === 0);
  if (stranded) throw new Error(`The deck has no mark for team ${stranded.team} to come aboard at.`);
  const fighters = boarders.map(() => world.spawn());
  for (const [
    i,
    { pirate, wounds = 0, trinkets = [], kind = "none", team, follower, seat },
  ] of boarders.entries()) {
    combat.enlist(fighters[i], fighterOf(pirate));
    combat.stats.hp[fighters[i]] -= wounds;
    movement.place(fighters[i], berth(duel, team));
    world.add(fighters[i], Sailor, {
      team,
      pirate,
      kind,
      follower: Number(follower ?? false),
      knacks: knacksOf(trinkets),
    });
    for (const blank of BLANKS) world.add(fighters[i], blank);
    world.add(fighters[i], Openers, { latest: [] });
    if (seat !== undefined) world.add(fighters[i], Seated, { seat });
  }
  // Only now, as a mind begins by knowing where its foes came aboard.
  for (const [i, { mind, dawdle = 1, lurk = 0, captain, rematch, heard }] of boarders.entries()) {
    if (mind) giveMind(duel, fighters[i], mind, dawdle, lurk);
    if (captain) giveVoice(duel, fighters[i], captain, { rematch, heard });
  }
  return fighters;
}

/** One of the team's marks on the deck, or once those are taken, the nearest free cell. */
function berth({ deck, movement }: Duel, team: number): Point {
  const marks = deck.starts(team);
  const free = (cell: Point): boolean => !movement.occupant(cell);
  const walk = (cell: Point): number => deck.steps(cell, marks[0]);
  const cell =
    marks.find(free) ??
    deck.floor.filter((cell) => free(cell) && walk(cell) < Infinity).sort((a, b) => walk(a) - walk(b))[0];
  if (!cell) throw new Error(`The deck has no room for all of team ${team}.`);
  return cell;
}
