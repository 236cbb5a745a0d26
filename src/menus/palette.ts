/** The arcade's own colours, on every host. */
export const PALETTE = {
  ink: '#f2f5ff',
  soft: '#aab3ca',
  ground: '#0c0f1a',
  panel: '#121625',
  raised: '#20263a',
  line: '#363e59',
  accent: '#ffd53d',
  warning: '#4a3b00',
};
