export const TOP_TEN_CSS = /* css */ `
.carom-typed { border: 0; color: inherit; font: inherit; letter-spacing: 0.1em; text-align: center; }
.carom-menu table { border-collapse: collapse; font-variant-numeric: tabular-nums; font-weight: 700; }
.carom-menu td:is(:first-child, :last-child) { color: var(--soft); font: 0.8em system-ui, sans-serif; }
.carom-menu [aria-current='true'] { outline: 2px solid var(--accent); border-radius: 0.3em; color: var(--accent); }
@media (max-height: 460px) {
  .carom-menu tbody { display: grid; grid-auto-flow: column; grid-template: repeat(5, auto) / 1fr 1fr; gap: 0 2em; }
  .carom-menu tr { display: grid; grid-template-columns: 1fr 2fr 3fr 3fr; align-items: baseline; }
}
`;
