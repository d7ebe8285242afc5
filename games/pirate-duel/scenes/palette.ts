// Each colour was chosen to look right in a 256-colour terminal too.

export const WHITE = 0xffffff;
export const PALE = 0xd7d7d7;
export const GREY = 0x8a8f98;
export const GOLD = 0xffd75f;
export const AMBER = 0xffaf5f;
export const GREEN = 0x87d787;
export const RED = 0xff5f5f;
export const CYAN = 0x5fffff;
export const BLACK = 0x000000;

export const SEA = 0x08287c;
export const FOAM = 0x3a64c8;
export const HULL = 0x64421c;
export const PLANKS = 0x33261a;
export const SHADOW = 0x1a140e;
export const DANGER = 0xa81010;
/** A threat that is about to land. */
export const IMMINENT = 0xe01818;
export const GOAL = 0x14501c;
export const GOAL_INK = 0x3f9a48;
/** The backgrounds of the fighters on deck. They stay distinct in 16 colours. */
export const YOU = 0x00e0e0;
export const ALLY = 0x30d730;
export const BONE = 0xffffd7;
export const FLAME = 0xd75f00;
export const SMOKE = 0x585858;
export const POINTED = 0x3a4a6a;

/** The ambient light by day and by night, and the light of a lantern. */
export const DUSK = 0xb8b8e0;
export const NIGHT = 0x8080b0;
export const LANTERN = 0xffb060;
