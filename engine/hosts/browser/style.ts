// The body's classes: "touch" on a touch screen, "classic" for a game that states no size, "padded" while
// there is a direction pad, "live" while the pad steers, "covered" while a dialog is over such a scene,
// and "typing" while there is a text field. #main is "many" with more than two thumb buttons.

export const STYLE = `
html, body { margin: 0; height: 100%; overflow: hidden; background: #000; color: #d7d7d7;
  font: 16px/1.35 system-ui, sans-serif; overscroll-behavior: none; }
body { display: grid; grid-template: "stage" minmax(0, 1fr) / minmax(0, 1fr); height: 100dvh; }
#stage { grid-area: stage; position: relative; overflow: hidden; outline: none; }
canvas { position: absolute; touch-action: pinch-zoom; }
#stage, #pad, #buttons { user-select: none; -webkit-user-select: none; -webkit-touch-callout: none;
  -webkit-tap-highlight-color: transparent; }
#pad, #buttons { display: none; }
#log, #field { position: absolute; left: 0; top: 0; width: 1px; height: 1px; overflow: hidden; opacity: 0;
  pointer-events: none; }
[hidden] { display: none !important; }
button { font: inherit; color: #ffd75f; background: #1c2c58; border: 1px solid #3f5f9f; border-radius: 10px;
  min-width: 44px; min-height: 44px; padding: 0 8px; touch-action: none; }
button.down { background: #3f5f9f; }
button:disabled { opacity: 0.25; }
#crash { position: absolute; inset: 0; padding: 2em; background: #000; }
#copy { width: min(40em, 100vw - 16px); max-width: none; max-height: calc(100dvh - 16px); padding: 12px; box-sizing: border-box;
  display: flex; flex-direction: column; gap: 8px; color: inherit; background: #10141c; border: 1px solid #ffd75f;
  border-radius: 10px; }
#copy::backdrop { background: #000a; }
#copy p { margin: 0; }
#copy textarea { min-height: 0; padding: 8px; box-sizing: content-box; resize: none; font: 16px/1.35 monospace; color: #fff;
  background: #000; border: 1px solid #3f5f9f; }
#copy button { flex: none; align-self: end; padding: 0 24px; }

.touch.padded #pad { display: grid; grid-area: pad; place-self: center; grid-template: repeat(3, 1fr) / repeat(3, 1fr);
  width: var(--pad); height: var(--pad); margin: 4px; padding: 8px; box-sizing: border-box; place-items: center;
  border-radius: 50%; font: calc(var(--pad) / 7) / 1 system-ui, sans-serif; color: #ffd75f; background: #1c2c58; border: 1px solid #3f5f9f; touch-action: none; }
#pad span { pointer-events: none; }
body:not(.live) #pad span:nth-child(odd) { visibility: hidden; }
body:not(.live, .classic) #pad { opacity: 0.25; }
.touch #buttons { display: contents; }
#bar { grid-area: bar; display: flex; flex-wrap: wrap; gap: 2px; align-content: safe center; font-size: 15px; }
#bar button { flex: 1 1 auto; }
.live #bar { font-size: 13px; }
.live #bar button { padding: 0; }
#main { grid-area: main; display: flex; flex-direction: column; gap: 6px; margin: 4px; font-size: 18px; }
#main button { flex: 1; }
#main:empty { display: none; }
#main.many { display: grid; }
#main.many button { padding: 0; }
#main.many :nth-child(1) { grid-area: first; }
#main.many :nth-child(2) { grid-area: second; }
#main.many :nth-child(3) { grid-area: third; }
#main.many :nth-child(4) { grid-area: fourth; }
#main.many :nth-child(3):last-child { grid-area: third / third / fourth / fourth; }
#main.many :nth-child(n + 3) { font-size: 15px; }
.touch #field { position: static; grid-area: field; opacity: 1; pointer-events: auto; width: 100%; height: 44px;
  padding: 0 10px; font: inherit; box-sizing: border-box; color: #fff; background: #10141c; border: 1px solid #ffd75f;
  border-radius: 10px; }

@media (orientation: portrait) {
  body.touch { --pad: clamp(104px, min(21dvh, 44vw), 170px);
    grid-template: "stage stage" minmax(0, 1fr) "log log" 0 "field bar" auto "pad main" auto / 50% 50%; }
  #main.many { grid-template: "third first" 1fr "fourth second" 1fr / minmax(0, 2fr) minmax(0, 3fr); }
  body:not(.typing) #bar { grid-column: 1 / 3; }
  body.touch.classic { grid-template-rows: min(76vw, 45dvh) minmax(0, 1fr) auto auto; }
  .touch.classic #log { position: static; grid-area: log; width: auto; height: auto; opacity: 1; padding: 0 14px;
    display: flex; flex-direction: column; justify-content: flex-end; }
  .touch.classic #log div:not(:last-child) { color: #8a8f98; }
}
/* With no room for dead controls under a dialog, its choices go to the top, away from the thumbs. */
@media (orientation: portrait) and (max-height: 580px) {
  body.touch.covered:not(.classic) { grid-template-areas: "field bar" "stage stage";
    grid-template-rows: auto minmax(0, 1fr); }
  body.touch.covered:not(.classic) :is(#pad, #main) { display: none; }
}
@media (orientation: landscape) {
  body.touch { --pad: clamp(92px, 14vw, 170px);
    grid-template: "pad stage field" auto "pad stage bar" minmax(0, 1fr) "pad stage main" auto / auto minmax(0, 1fr) auto; }
  #bar:not(:empty), .touch #field { width: max(var(--pad) + 8px, 132px); }
  .live #bar:not(:empty) { width: calc(var(--pad) + 8px); }
  #bar { overflow-y: auto; }
  #bar button { touch-action: pan-y; }
  .live #bar button { flex-basis: 45%; }
  #main { width: var(--pad); height: 36dvh; align-self: end; }
  /* It grows upwards, so the picture loses nothing. On a low screen it leaves four rows for the small buttons. */
  #main.many { grid-template: "third fourth" 44px "first first" 1fr "second second" 1fr / minmax(0, 1fr) minmax(0, 1fr);
    width: calc(var(--pad) + 6px); height: clamp(136px, 100dvh - 190px, 36dvh + 46px); gap: 2px; margin: 1px; }
  #main.many :nth-child(n + 3) { font-size: 13px; }
  /* A dialog's choices go along the bottom, away from the right thumb. */
  body.touch.covered { grid-template: "pad stage field" auto "pad stage main" minmax(0, 1fr) "bar bar main" auto / auto minmax(0, 1fr) auto; }
  .covered #bar:not(:empty) { width: auto; font-size: 14px; }
  .covered #bar button { padding: 0 2px; }
}`;
