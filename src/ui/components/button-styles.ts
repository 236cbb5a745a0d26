/** Rows of small buttons, in the viewer and the inspector. */
export const BUTTONS_CSS = /* css */ `
.carom-buttons { display: flex; flex-wrap: wrap; gap: 6px; }
.carom-buttons button { flex: auto; min-height: 32px; padding: 0 10px; border-radius: 8px; background: var(--raised); font-weight: 700; }
.carom-buttons button:hover:enabled { background: var(--hover); }
.carom-buttons button:disabled { opacity: 0.4; cursor: default; }
`;
