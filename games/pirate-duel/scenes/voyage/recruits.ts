import { type App, armorClass, clip, hitChance, Menu, randomSeed, type Scene, weaponLimit } from "keelson";
import { BUILD_NAMES, BUILDS, type BuildName, UNLOCK_TEXTS } from "../../content/builds.ts";
import { CAPTAINS } from "../../content/captains.ts";
import { describeRank, RANKS } from "../../content/ranks.ts";
import { WEAPONS } from "../../content/weapons.ts";
import { fighterOf } from "../../rules/pirate-stats.ts";
import { TRINKETS } from "../../trinkets/trinkets.ts";
import { type Recruit, rollRecruits } from "../../voyage/recruits.ts";
import { dailySeed } from "../../voyage/summary.ts";
import type { VoyageParams } from "../../voyage/voyage.ts";
import { describeKit, type Row } from "../kit-menu.ts";
import { NameField } from "../name-field.ts";
import { type Line, pageScene, plural } from "../page.ts";
import { AMBER, CYAN, GOLD, WHITE } from "../palette.ts";
import { RECRUITS_ART } from "./art.ts";
import { shopView } from "./shop-view.ts";

const NAME_ROW = 0;
const FIRST_RECRUIT = 1;

/** The voyage that a command, a link or "Sail again" asks for. Omitted fields get defaults. */
export interface VoyageRequest {
  readonly seed?: string;
  readonly rank?: number;
  readonly daily?: boolean;
  readonly name?: string;
}

export interface RecruitsOptions {
  readonly request: VoyageRequest;
  /** Holds the name if the request gives none. The caller keeps it, so that it outlasts the screen. */
  readonly typedName: NameField;
  /** The highest unlocked rank. */
  readonly open: number;
  /** The builds to offer beside the usual three, except on the daily voyage. */
  readonly unlocked: readonly BuildName[];
  start(params: VoyageParams, recruit: Recruit): void;
  back(): void;
}

/** The screen that starts a voyage: the player picks a name, a seed, a rank and a recruit. */
export function recruitsScene(app: App, options: RecruitsOptions): Scene {
  const { request, typedName, open, unlocked, start, back } = options;
  let today = todaysSeed();
  const name = request.name === undefined ? typedName : new NameField(request.name);
  let rank = request.rank ?? 1;
  // A link with today's seed counts as the daily voyage.
  let daily = request.daily === true || (request.seed === today && rank === 1);
  const seed = daily ? randomSeed() : (request.seed ?? randomSeed());
  /** Updates the date, and returns whether that changed the recruits. */
  const followDate = (): boolean => {
    const changed = daily && today !== todaysSeed();
    today = todaysSeed();
    if (changed) app.notify("The date has changed, and the daily voyage with it.");
    return changed;
  };
  const params = (): VoyageParams => (daily ? { seed: today, rank: 1, daily } : { seed, rank, daily });
  const recruits = (): Recruit[] => rollRecruits(params().seed, daily ? [] : unlocked);
  const chosen = (): Recruit | undefined => recruits()[menu.selected - FIRST_RECRUIT];

  const rows = (): Row[] => [
    name.row(app, menu.selected === NAME_ROW),
    ...recruits().map(({ build, pirate: { strength, dexterity, hp } }) => ({
      label: build,
      value: Object.entries({ STR: strength, DEX: dexterity, HP: hp })
        .map(([trait, roll]) => `${trait} ${String(roll).padEnd(2)}`)
        .join("  "),
      hint: "",
    })),
    {
      label: "Voyage",
      value: daily ? "daily" : seed === request.seed ? `seed ${clip(seed, 11)}` : "your own",
      hint: daily
        ? `Seed ${today}: the same recruits, chart and offers for everyone today, at the first rank.`
        : `Seed ${clip(seed, 40)}. Change this for the daily voyage, which is the same for everyone.`,
      adjust() {
        daily = !daily;
        // The unlocked recruits come and go, and the cursor stays on this row.
        menu.selected = FIRST_RECRUIT + recruits().length;
      },
    },
    {
      label: "Rank",
      value: `${params().rank} ${RANKS[params().rank - 1].name}`,
      hint: daily ? "The daily voyage is always at the first rank." : describeRanks(rank, open),
      adjust(by) {
        if (!daily) rank = ((rank - 1 + by + open) % open) + 1;
      },
    },
  ];
  const menu: Menu = new Menu(app, rows);
  const view = shopView(menu);
  if (request.name !== undefined) menu.selected = FIRST_RECRUIT;
  const detail = (): Line[] => {
    const recruit = chosen();
    return recruit ? describeRecruit(recruit) : [[rows()[menu.selected].hint, CYAN]];
  };
  const confirm = (): void => {
    if (followDate()) return;
    const recruit = chosen();
    if (recruit) start(params(), { ...recruit, pirate: { ...recruit.pirate, name: name.name } });
    else if (menu.selected === NAME_ROW) menu.selected = FIRST_RECRUIT;
    else menu.key({ name: "enter", text: "", shift: false });
  };
  const verb = (): string => (chosen() ? "Set sail" : menu.selected === NAME_ROW ? "Next" : "Change");
  const story = `Hopefuls, each with 3d6 and a plan. The worse the dice, the better the kit. One of them goes after ${CAPTAINS[0].name} and five worse.${describeLocked(unlocked)}`;
  app.announce(`Your pirate. ${story} ${rows()[menu.selected].hint}`);
  return pageScene(app, {
    title: "Your pirate",
    hint: "Arrows choose and change",
    back,
    actions: () => [{ key: "enter", label: verb(), press: confirm }],
    field: () => (menu.selected === NAME_ROW ? name.field : undefined),
    update: followDate,
    key(key) {
      if (!view.key(key)) return;
      const { label, value = "" } = rows()[menu.selected];
      app.announce([`${label} ${value}.`, ...detail().map(([text]) => text)].join(" "));
    },
    draw: (page) => view.draw(page, 0, { art: RECRUITS_ART, color: AMBER, story }, rows().length, detail()),
  });
}

function todaysSeed(): string {
  return dailySeed(new Date().toISOString().slice(0, 10));
}

function describeRecruit({ build, pirate, gold, trinkets }: Recruit): Line[] {
  const chance = hitChance(fighterOf(pirate), WEAPONS[pirate.weapons[0]], 9);
  const carries = plural(weaponLimit(pirate.strength), "weapon");
  return [
    [BUILDS[build].plan, WHITE],
    [`Owns: ${describeKit(pirate)}, ${gold} gold.`, GOLD],
    ...trinkets.map((name): Line => [`${name}: ${TRINKETS[name].description}`, CYAN]),
    [`AC ${armorClass(pirate)}, hits ${chance}%, carries ${carries}.`],
  ];
}

/** Says how to unlock one more build, if any is left. */
function describeLocked(unlocked: readonly BuildName[]): string {
  const next = BUILD_NAMES.find((name) => BUILDS[name].unlockedBy && !unlocked.includes(name));
  const feat = next && BUILDS[next].unlockedBy;
  return feat ? ` For another, ${UNLOCK_TEXTS[feat]}.` : "";
}

function describeRanks(rank: number, highestUnlocked: number): string {
  const hardships = RANKS.slice(rank > 1 ? 1 : 0, rank).map(({ text }) => text);
  const reward = rank > 1 ? ` The score is multiplied by ${rank}.` : "";
  const locked =
    highestUnlocked < RANKS.length
      ? ` A victory at rank ${highestUnlocked} opens ${describeRank(highestUnlocked + 1)}.`
      : "";
  return `${hardships.join(" ")}${reward}${locked}`;
}
