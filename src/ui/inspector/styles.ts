import { BUTTONS_CSS } from '../components/button-styles.js';

export const INSPECTOR_CSS = /* css */ `
${BUTTONS_CSS}
.carom-side { grid-area: 6 / 1 / 7 / 3; height: min(44vh, 420px); overflow: auto; border-top: 1px solid var(--line); background: #121625; }
@media (min-aspect-ratio: 1) {
  .carom-side { grid-area: 1 / 3 / 6 / 4; width: min(330px, 42vw); height: auto; min-height: 0; border: 0; border-left: 1px solid var(--line); }
}
/* The pause menu would cover the very thing that is being inspected. */
.carom[data-phase='paused']:has(.carom-inspector) .carom-veil, .carom:has(.carom-inspector [aria-current='true']) .carom-veil { display: none; }

.carom-inspector { display: grid; gap: 8px; padding: 10px 12px; font-size: 13px; accent-color: var(--accent); }
.carom-inspector :is(h2, legend, thead th) { padding: 0; font-size: 12px; font-weight: 700; color: var(--soft); }
.carom-inspector h2 progress { height: 8px; }
.carom-inspector ol { height: clamp(90px, 100vh - 520px, 480px); padding: 4px; overflow: auto; border-radius: 8px; background: var(--ground); list-style: none; }
.carom-inspector li button { width: 100%; padding: 4px 6px; border-radius: 5px; background: none; text-align: left; white-space: nowrap; overflow: hidden; text-overflow: ellipsis; }
.carom-inspector li button:hover { background: var(--raised); }
.carom-inspector li[data-ahead] { color: #8f99b3; font-style: italic; }
.carom-inspector li button[aria-current='true'] { background: var(--accent); color: var(--ground); }
.carom-inspector time { font-weight: 700; font-variant-numeric: tabular-nums; }
.carom-inspector table { border-spacing: 0; }
.carom-inspector th { font-weight: 400; text-align: left; }
.carom-inspector :is(td, thead th + th) { height: 24px; padding: 0 4px; text-align: center; }
.carom-inspector fieldset { display: grid; grid-template-columns: 1fr 1fr; gap: 6px 4px; min-width: 0; padding: 4px 0 0; border: 0; }
.carom-inspector .carom-rates { display: flex; flex-wrap: wrap; justify-content: space-between; }
`;
