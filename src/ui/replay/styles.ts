import { BUTTONS_CSS } from '../components/button-styles.js';

export const VIEWER_CSS = /* css */ `
${BUTTONS_CSS}
.carom-transport { grid-area: controls; display: grid; gap: 2px; padding: 4px 12px 8px; font-size: 13px; }
.carom-scrub { position: relative; padding-top: 12px; }
.carom-scrub input { display: block; width: 100%; height: 24px; accent-color: var(--accent); }
/* Inset by half the thumb, so that a mark stands over the place that it marks. */
.carom-marks { position: absolute; inset: 0 8px auto; height: 12px; }
.carom-marks i { position: absolute; bottom: 0; width: 2px; height: 7px; translate: -50%; background: #7cf0a5; }
.carom-marks i[data-kind='lost'] { width: 11px; height: 12px; background: #ff6b7a; clip-path: polygon(0 0, 100% 0, 50% 100%); }
.carom-deck { display: flex; flex-wrap: wrap; align-items: center; justify-content: center; gap: 2px 16px; }
.carom-deck > div { display: flex; align-items: center; }
.carom-deck output { min-width: 3.6em; font-weight: 700; font-variant-numeric: tabular-nums; text-align: center; }
.carom-deck .carom-time { flex: 1; flex-wrap: wrap; gap: 0 0.8em; min-width: 14em; color: var(--soft); font-variant-numeric: tabular-nums; }
.carom-time b { color: var(--ink); }
.carom-seeking { display: grid; gap: 6px; padding: 12px 20px; border-radius: 12px; background: #121625f2; text-align: center; accent-color: var(--accent); }
`;
