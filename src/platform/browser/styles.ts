// The player's style. It is a string so that the library needs no bundler, and it is adopted so
// that it needs no inline-style permission.
import { FONT } from './field-canvas.js';

const CSS = /* css */ `
.carom {
  --ink: #f2f5ff;
  --soft: #aab3ca;
  --ground: #0c0f1a;
  --raised: #20263a;
  --line: #363e59;
  --accent: #ffd53d;
  display: grid;
  grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
  min-height: 240px;
  box-sizing: border-box;
  background: var(--ground);
  color: var(--ink);
  font: 16px/1.35 ${FONT};
  color-scheme: dark;
  user-select: none;
  -webkit-user-select: none;
  -webkit-tap-highlight-color: transparent;
  touch-action: manipulation;
}
.carom :where(*) { box-sizing: border-box; margin: 0; }
.carom :where(button) { border: 0; font: inherit; color: inherit; cursor: pointer; }

.carom-bar { display: flex; align-items: center; padding: 0 4px 0 16px; }
.carom-bar h1 { flex: 1; font-size: 1em; color: var(--soft); }
.carom-icon { width: 44px; height: 44px; padding: 10px; border-radius: 10px; background: none; }
.carom-icon:hover:enabled { background: var(--raised); }
.carom-icon:disabled { opacity: 0.3; cursor: default; }
.carom-icon svg { display: block; fill: none; stroke: currentColor; stroke-width: 2; stroke-linecap: round; stroke-linejoin: round; }

.carom-stage { container-type: size; display: grid; grid-template: 100% / 100%; place-items: center; outline: 0; }
.carom-stage > * { grid-area: 1 / 1; }
.carom-stage canvas {
  --width: min(100cqw - 8px, (100cqh - 16px) * var(--shape));
  width: var(--width);
  height: calc(var(--width) / var(--shape));
  outline: 2px solid var(--line);
}
.carom:is([data-phase='serving'], [data-phase='playing']) .carom-stage { touch-action: none; }
.carom[data-phase='playing'] canvas { cursor: none; }

.carom-veil { display: grid; place-self: stretch; place-items: center; padding: 8px; overflow: auto; background: #0c0f1a80; }
.carom[data-phase='levels'] .carom-veil { align-items: end; padding-bottom: 10cqh; background: none; }
.carom-menu {
  display: grid;
  gap: 0.8em;
  width: min(17.5em, 100%);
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
.carom[data-phase='levels'] h2 { font-size: 1.2em; }
.carom-text { font-size: 0.9em; color: var(--soft); }
.carom-text:empty { display: none; }
.carom-headline { font-size: 1.6em; font-weight: 700; color: var(--accent); }
.carom-items, .carom-tiles { display: grid; gap: 0.45em; }
.carom-tiles { grid-template-columns: repeat(5, 1fr); max-height: 40cqh; overflow: auto; }
.carom-item { min-height: 2.6em; padding: 0 0.3em; border-radius: 0.55em; background: var(--raised); font-weight: 700; overflow: hidden; text-overflow: ellipsis; }
/* The outline shows only where colours are forced. */
.carom-item:focus { background: var(--accent); color: var(--ground); outline: 3px solid transparent; }

.carom-controls { display: grid; grid-template-columns: auto auto; gap: 0.5em 0.9em; margin-top: 42cqh; font-size: clamp(11px, min(2cqh, 3.8cqw), 22px); pointer-events: none; }
.carom-controls div { display: contents; }
.carom-controls dt { font-weight: 700; text-align: right; }
.carom-controls dd { display: flex; gap: 0.7em; color: var(--soft); }
.carom-controls kbd { display: inline-block; min-width: 1.6em; margin-right: 0.15em; padding: 0 0.35em; border-radius: 0.3em; background: var(--raised); box-shadow: 0 2px var(--line); color: var(--ink); font: inherit; text-align: center; }

.carom-notice:not(:empty) { padding: 6px 12px; background: #4a3b00; font-size: 14px; text-align: center; }
`;

export function adoptStyles(signal: AbortSignal): void {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(CSS);
  document.adoptedStyleSheets.push(sheet);
  signal.addEventListener('abort', () => {
    document.adoptedStyleSheets = document.adoptedStyleSheets.filter((other) => other !== sheet);
  });
}
