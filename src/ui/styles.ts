// The player's style. It is a string so that the library needs no bundler, and it is adopted so
// that it needs no inline-style permission.
import { TILES_ACROSS } from '../menus/menu.js';
import { PALETTE } from '../menus/palette.js';
import { FONT } from '../platform/browser/field-canvas.js';

/** Of the tiles in a menu. */
export const BLOCK_ROWS = 20;

export const PLAYER_CSS = /* css */ `
.carom {
  ${Object.entries(PALETTE)
    .map(([name, colour]) => `--${name}: ${colour};`)
    .join('')}
  --hover: ${PALETTE.line};
  display: grid;
  grid-template: 'bar bar' auto 'stage stage' minmax(0, 1fr) 'sliders sliders' auto 'controls controls' auto 'notices notices' auto / minmax(0, 1fr) auto;
  min-height: 240px;
  box-sizing: border-box;
  background: var(--ground);
  color: var(--ink);
  font: 16px/1.35 system-ui, sans-serif;
  color-scheme: dark;
  user-select: none;
  -webkit-user-select: none;
  -webkit-tap-highlight-color: transparent;
  touch-action: manipulation;
}
.carom :where(*) { box-sizing: border-box; margin: 0; }
/* An iPhone zooms in on a field whose text is any smaller. */
.carom :is(input:read-write, select, textarea) { font-size: max(16px, 1em); }
.carom :where(button) { border: 0; font: inherit; color: inherit; cursor: pointer; }

.carom :is(h1, h2, .carom-action, .carom-value, .carom-headline, .carom-prompt, .carom-count, table) { font-family: ${FONT}; }

.carom-bar { grid-area: bar; display: flex; align-items: center; padding: 0 4px; }
.carom-bar h1 { flex: 1; display: flex; flex-wrap: wrap; align-items: baseline; gap: 0 0.6em; min-width: 0; font-size: 1em; line-height: 1.1; color: var(--soft); white-space: nowrap; }
.carom-bar span { overflow: hidden; text-overflow: ellipsis; line-height: 1.3; }
.carom-bar small { color: var(--accent); font-size: 0.75em; white-space: normal; }
.carom-bar h1:first-child { padding-left: 12px; }
.carom-icon { flex: none; width: 44px; height: 44px; padding: 10px; border-radius: 10px; background: none; }
@media (hover: hover) { .carom-icon:hover:enabled { background: var(--raised); } }
.carom-lit { color: var(--accent); }
.carom-icon:disabled { opacity: 0.3; cursor: default; }
.carom-icon svg { display: block; fill: none; stroke: currentColor; stroke-width: 2; stroke-linecap: round; stroke-linejoin: round; }

.carom-stage { grid-area: stage; container-type: size; display: grid; grid-template: 100% / 100%; place-items: center; outline: 0; }
.carom-stage > * { grid-area: 1 / 1; position: relative; }
.carom-stage canvas {
  --width: min(100cqw - 8px, (100cqh - 8px) * var(--shape));
  width: var(--width);
  height: calc(var(--width) / var(--shape));
  outline: 2px solid var(--line);
}
.carom-stage, .carom-controls, .carom-bar { touch-action: none; }

.carom-veil { display: grid; place-self: stretch; place-items: center; padding: 8px; background: #0c0f1a80; }
.carom[data-phase='levels'] .carom-veil { align-items: end; padding-bottom: 6cqh; background: none; }
.carom-menu {
  display: grid;
  gap: 0.8em;
  width: min(17.5em, 100%);
  max-height: calc(100cqh - 16px);
  overflow: auto;
  scroll-padding-bottom: 4em;
  scrollbar-color: var(--soft) transparent;
  padding: 1.3em;
  border: 1px solid var(--line);
  border-radius: 1em;
  background: #121625f2;
  box-shadow: 0 0.8em 2.5em #000a;
  font-size: clamp(14px, min(2.7cqh, 4.6cqw), 30px);
  text-align: center;
  text-wrap: balance;
}
.carom-menu h2 { font-size: 2em; font-weight: 800; line-height: 1.1; letter-spacing: -0.02em; overflow-wrap: anywhere; }
.carom-menu:has(.carom-choice) { width: min(20em, 100%); }
.carom .carom-menu.carom-dense { width: min(26em, 100%); font-size: clamp(14px, min(2.2cqh, 3.8cqw), 24px); }
.carom[data-phase='options'] .carom-veil { background: #0c0f1a30; }
.carom[data-phase='levels'] h2, .carom .carom-dense h2 { font-size: 1.2em; }
.carom-text { overflow-wrap: anywhere; user-select: text; -webkit-user-select: text; font-size: 0.9em; color: var(--soft); }
.carom-text svg { width: min(10em, 26cqh); background: #fff; shape-rendering: crispEdges; forced-color-adjust: none; }
.carom-text:empty { display: none; }
.carom-headline { font-size: 1.6em; font-weight: 700; color: var(--accent); }
.carom-items, .carom-tiles, .carom-tiles > * { display: grid; gap: 0.45em; }
.carom-tiles { position: relative; grid-auto-rows: max-content; max-height: min(44cqh, 13em); overflow: auto; }
.carom-tiles > * { position: relative; grid-template-columns: repeat(${TILES_ACROSS}, 1fr); grid-auto-rows: 2.6em; }
.carom-tiles > :not(:last-child) { content-visibility: auto; height: calc(${BLOCK_ROWS} * 3.05em - 0.45em); overflow-clip-margin: 3px; }
.carom-item { min-height: 2.6em; padding: 0 0.3em; border-radius: 0.55em; background: var(--raised); font-weight: 700; overflow: hidden; text-overflow: ellipsis; }
@media (hover: hover) { .carom-item:hover:not(:focus) { background: var(--hover); } }
/* The outline shows only where colours are forced. */
.carom-item:focus { background: var(--accent); color: var(--ground); outline: 3px solid transparent; }
@media (min-height: 461px) { .carom-dense .carom-item:last-child { position: sticky; bottom: 0; box-shadow: 0 1em 0 1em var(--panel), 0 0 0.6em 0.4em var(--panel); } }
.carom[data-phase='over'] .carom-menu { width: min(20em, 100%); }
.carom[data-phase='over'] :not(.carom-dense) > .carom-items { grid-template-columns: 1fr 1fr; }
.carom[data-phase='over'] :not(.carom-dense) > * > .carom-item:is(:first-child, :last-child:nth-child(even)) { grid-column: span 2; }
.carom .carom-menu:has(.carom-cards) { width: min(36em, 100%); }
.carom-cards { grid-template-columns: repeat(auto-fit, minmax(9em, 1fr)); }
.carom-cards .carom-item { display: grid; align-content: start; gap: 0.3em; padding: 0.9em 0.7em; }
.carom-cards small { font: 0.85em/1.3 system-ui, sans-serif; }
.carom-count { font-size: 24cqmin; font-weight: 700; color: var(--accent); text-shadow: 0 0.04em 0.1em #000; pointer-events: none; }
.carom-announcer { position: absolute; clip-path: inset(50%); }
@media (prefers-reduced-motion: no-preference) {
  .carom-menu, .carom-prompt { animation: carom-rise 0.16s ease-out; }
  .carom-count { animation: carom-rise 0.3s ease-out; }
  .carom[data-phase='over'] .carom-menu:not(.carom-dense) { animation: carom-drop 0.6s cubic-bezier(0.7, 0, 0.3, 1.3); }
}
@keyframes carom-rise { from { scale: 0.94; translate: 0 0.5em; } }
@keyframes carom-drop { 0%, 40% { scale: 0; } }
.carom-high-contrast { --soft: #fff; --line: #fff; --ground: #000; --raised: #000; }
.carom-high-contrast :is(.carom-item, kbd) { box-shadow: inset 0 0 0 2px; }
.carom-high-contrast .carom-menu { background: #000; }
.carom-high-contrast canvas { filter: contrast(1.3); }
.carom-stars { display: block; color: var(--accent); font-size: 2.4em; line-height: 1.2; }
.carom-item .carom-stars { margin-top: -0.2em; font-size: 0.62em; }
.carom-item:focus .carom-stars { color: inherit; }
.carom-item[aria-disabled] { background: none; color: var(--soft); box-shadow: inset 0 0 0 1px var(--line); font-weight: 400; cursor: default; }
.carom-item[aria-disabled]:focus { background: var(--hover); color: var(--ink); }
.carom-item[aria-disabled] .carom-stars { display: none; }
.carom-choice { display: flex; align-items: center; padding: 0 0 0 0.8em; text-align: left; }
.carom-label { flex: 1; font-weight: 400; line-height: 1.1; }
.carom-value { width: 8.6em; text-align: center; white-space: nowrap; font-size: 0.95em; }
.carom-step { padding: 0 0.55em; font-size: 1.3em; line-height: 2; }

.carom-prompt { margin-top: min(42cqh, 100cqw / var(--shape) + 3em); padding: 0.4em 1em; border-radius: 2em; background: var(--raised); box-shadow: 0 0 0 1px var(--line); font-size: clamp(12px, 2.4cqh, 24px); font-weight: 700; pointer-events: none; }

.carom-sliders { grid-area: sliders; display: grid; grid-template-columns: repeat(auto-fit, minmax(140px, 1fr)); align-content: center; gap: 4px 24px; padding: 8px 20px; font-size: 14px; }
.carom-sliders label { display: grid; grid-template-columns: 1fr auto; color: var(--soft); }
.carom-sliders output { color: var(--ink); font-weight: 700; font-variant-numeric: tabular-nums; }
.carom-sliders input { grid-column: 1 / -1; width: 100%; height: 28px; accent-color: var(--accent); }
@media (min-aspect-ratio: 5 / 4) {
  .carom:has(.carom-sliders) { grid-template-areas: 'bar bar' 'stage sliders' 'stage sliders' 'controls controls' 'notices notices'; }
  .carom-sliders { width: clamp(200px, 26vw, 360px); grid-template-columns: 1fr; gap: min(2vh, 20px); padding: 0 4vw 0 16px; overflow: auto; }
}

.carom-controls { grid-area: controls; display: flex; flex-wrap: wrap; justify-content: center; gap: 4px 1.7em; padding: 7px 8px 10px; font-size: 13px; }
.carom-controls div, .carom-controls dd { display: flex; flex-wrap: wrap; align-items: baseline; gap: 0.3em 0.55em; }
.carom-controls dt { font-weight: 700; }
.carom-controls dd { color: var(--soft); }
.carom-controls kbd { display: inline-block; min-width: 1.6em; margin-right: 0.15em; padding: 0 0.35em; border-radius: 0.3em; background: var(--raised); box-shadow: 0 2px var(--line); color: var(--ink); font: inherit; text-align: center; }
@media (max-width: 420px) { .carom-icon { width: 38px; padding-inline: 7px; } }
@media (max-height: 600px) {
  .carom-icon { height: 34px; padding-block: 5px; }
  .carom-controls { padding: 2px 8px 4px; font-size: 12px; }
}
@media (max-height: 460px) {
  .carom-menu { gap: 0.4em; padding: 0.8em; }
  .carom-menu h2 { font-size: 1.4em; }
  .carom-item { min-height: 2.3em; }
  .carom-step { line-height: 1.7; }
  .carom-sliders { gap: 0; }
  .carom .carom-menu.carom-dense { width: min(46em, 100%); }
  .carom-dense .carom-items { grid-template-columns: 1fr 1fr; }
}

.carom-fault { grid-area: stage; display: grid; gap: 0.8em; align-content: center; justify-self: center; max-width: 44em; padding: 1em; overflow: auto; }
/* A cross, which cannot be taken for a ball. */
.carom-pointer { position: fixed; width: 14px; height: 14px; margin: -7px; background: linear-gradient(var(--ink) 0 0) center / 2px 100% no-repeat, linear-gradient(var(--ink) 0 0) center / 100% 2px no-repeat; filter: drop-shadow(0 0 1px #000); pointer-events: none; }

.carom-side:empty { display: none; }

.carom-notices { grid-area: notices; display: flex; align-items: center; background: var(--raised); font-size: 14px; }
.carom-notices[data-kind='trouble'] { background: var(--warning); }
.carom-notices div { flex: 1; max-height: 5.5em; padding: 6px 12px; overflow: auto; overflow-wrap: anywhere; text-align: center; }
`;

export function adoptStyles(css: string, signal: AbortSignal): void {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  document.adoptedStyleSheets.push(sheet);
  signal.addEventListener('abort', () => {
    document.adoptedStyleSheets = document.adoptedStyleSheets.filter((other) => other !== sheet);
  });
}
