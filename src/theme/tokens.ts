// The interface's colours, type and spacing, on every host. A game's own art is not here.
// A style sheet reads `COLOURS.faintScrim` as `--colour-faint-scrim`, and so on: see `CSS_TOKENS`.

export const COLOURS = {
  text: '#f2f5ff',
  muted: '#aab3ca',
  faint: '#8f99b3',
  background: '#0c0f1a',
  panel: '#121625',
  raised: '#20263a',
  line: '#363e59',
  hover: '#363e59',
  accent: '#ffd53d',
  warning: '#4a3b00',
  success: '#7cf0a5',
  danger: '#ff6b7a',
  points: '#ffe98a',
  glow: '#2b2145',
  white: '#ffffff',
  black: '#000000',
  // What lies under these shows through.
  glass: '#121625f2',
  scrim: '#0c0f1a80',
  faintScrim: '#0c0f1a30',
  shadow: '#000000a0',
  hairline: '#ffffff18',
  ghost: '#ffffff70',
};

/** For the inspector's lines, which must stand out from any game and from each other. */
export const MARKER_COLOURS = {
  cyan: '#2ee6ff',
  pink: '#ff5ce1',
  green: '#7dff6b',
  violet: '#b9a4ff',
  orange: '#ff7a45',
};

export const FONTS = {
  body: 'system-ui, sans-serif',
  /** A page that has Rubik gets it. */
  display: 'Rubik, ui-rounded, "SF Pro Rounded", system-ui, sans-serif',
};

/** In pixels. */
export const TEXT_SIZES = {
  tiny: 11,
  caption: 12,
  small: 13,
  label: 14,
  body: 16,
  large: 18,
  heading: 20,
  title: 24,
  banner: 30,
  poster: 34,
  logo: 44,
};

/** In pixels, by step. */
export const SPACES = { 1: 2, 2: 4, 3: 6, 4: 8, 5: 10, 6: 12, 7: 14, 8: 16, 9: 20, 10: 24, 11: 32 };

// A menu grows with the field, so the sizes inside it are multiples of its own text's.
const EM_TEXT_SIZES = {
  tiny: 0.62,
  small: 0.8,
  label: 0.9,
  body: 1,
  large: 1.2,
  heading: 1.4,
  title: 1.6,
  banner: 2,
  poster: 2.4,
};
const EM_SPACES = { 1: 0.15, 2: 0.3, 3: 0.45, 4: 0.55, 5: 0.8, 6: 1, 7: 1.3, 8: 1.7, 9: 3, 10: 4 };

/** The groups that the build turns into custom properties, by prefix, with their units. */
export const CSS_TOKENS = {
  colour: { values: COLOURS, unit: '' },
  font: { values: FONTS, unit: '' },
  text: { values: TEXT_SIZES, unit: 'px' },
  space: { values: SPACES, unit: 'px' },
  'text-em': { values: EM_TEXT_SIZES, unit: 'em' },
  'space-em': { values: EM_SPACES, unit: 'em' },
};
