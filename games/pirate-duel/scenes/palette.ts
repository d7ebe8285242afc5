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

export const SEA = 0x0a2450;
export const FOAM = 0x3f7fd0;
export const HULL = 0x946020;
export const PLANKS = 0x3a2c1c;
export const SHADOW = 0x1a140e;
export const DANGER = 0x871010;
export const POWDER = 0x875f00;
export const EMBERS = 0x5f2f00;
export const FLAME = 0xd75f00;
export const SMOKE = 0x585858;
export const POINTED = 0x3a4a6a;

/** The ambient light by day and by night, and the light of a lantern. */
export const DUSK = 0xb8b8e0;
export const NIGHT = 0x8080b0;
export const LANTERN = 0xffb060;
