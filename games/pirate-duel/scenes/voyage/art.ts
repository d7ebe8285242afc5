// Each picture is up to 30 cells wide.

const picture = (rows: string): string[] => rows.split("\n").slice(1);

export const ART_COLUMNS = 32;

export const TOWN = picture(String.raw`
    v          |>
         _    _|_     ____
   __   /_\  |[ ]|   /____\
  /__\__|o|__|   |___| [] |
  |[]|  | |  | _ |GROG|   |
 =|==|==|=|==|=|=|====|===|==
 ~~|~~~~~|~~~~~|~~~~~~~|~~~~~`);

export const CHEST = picture(String.raw`
      .     \ | /     .
       _.----'*'----._
      /_||____|____||_\
   *  \$o$()$$o$*$o$$o/  *
      |=||===.-.===||=|
      | ||   |o|   || |
   o$ |_||___'-'___||_| $o`);

export const HORIZON = picture(String.raw`
       v           .--.
            v   .-(    ).
     |>        (___.__)__)
    (|\
   ((|_\             ?
  .__|___.-         _
 ~~\_o_o_/~~~~-~~~~(_)~~~-~~~`);

export const RECRUITS_ART = picture(String.raw`
    _^_      ,,,      .-.
   (___)    (o o)    /===\>
   (o -)     \=/     (> <)
    \~/    .-'-'-.    \_/
  .-'-'-.  |\ : /|  .-'-'-.
 =============================
    SIGN HERE, OR MAKE A BLOT`);
