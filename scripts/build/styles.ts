// Brings the tokens to the style sheets and to index.html, and the player's sheet to the library.
import type { Plugin as PostcssPlugin } from 'postcss';
import { build, type Plugin } from 'vite';
import { COLOURS, CSS_TOKENS } from '../../src/theme/tokens.ts';

export const CUSTOM_PROPERTIES = Object.entries(CSS_TOKENS).flatMap(([prefix, { values, unit }]) =>
  Object.entries(values).map(([name, value]) => ({
    prop: `--${prefix}-${name.replace(/[A-Z]/g, '-$&').toLowerCase()}`,
    value: `${value}${unit}`,
  })),
);

/** High contrast changes the colours as the page runs. The rest never change. */
const isColour = ({ prop }: { prop: string }): boolean => prop.startsWith('--colour-');
const CONSTANTS = new Map(
  CUSTOM_PROPERTIES.filter((each) => !isColour(each)).map(({ prop, value }) => [
    `var(${prop})`,
    value,
  ]),
);

const declareTokens: PostcssPlugin = {
  postcssPlugin: 'tokens',
  AtRule: {
    tokens(rule, { decl }) {
      rule.replaceWith(
        CUSTOM_PROPERTIES.filter(isColour).map((each) => decl({ ...each, source: rule.source })),
      );
    },
  },
  Declaration(declaration) {
    declaration.value = declaration.value.replace(
      /var\([\w-]+\)/g,
      (use) => CONSTANTS.get(use) ?? use,
    );
  },
};

/** `@tokens;` in a rule declares the colours there. Any other token is replaced by its value. */
export function tokens(): Plugin {
  return {
    name: 'tokens',
    config: () => ({ css: { postcss: { plugins: [declareTokens] } } }),
    transformIndexHtml: () => [
      {
        tag: 'meta',
        attrs: { name: 'theme-color', content: COLOURS.background },
        injectTo: 'head',
      },
    ],
  };
}

/** TypeScript compiles the rest of the library, but cannot make a module of a style sheet. */
export function libraryStyles(target: string[]): Plugin {
  return {
    name: 'library-styles',
    apply: 'build',
    async writeBundle() {
      await build({
        configFile: false,
        logLevel: 'warn',
        plugins: [tokens()],
        build: {
          target,
          outDir: 'dist/ui/styles',
          lib: {
            entry: 'src/ui/styles/player-css.js',
            formats: ['es'],
            fileName: 'player-css',
          },
        },
      });
    },
  };
}
