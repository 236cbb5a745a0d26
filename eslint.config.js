import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** These give the same bits on every JavaScript engine. The rest of `Math` does not. */
const EXACT_MATH = 'abs ceil floor imul max min PI round sign sqrt SQRT1_2 trunc'.split(' ');

export default defineConfig(
  { ignores: ['**/dist', '**/out', 'test-results'] },
  js.configs.recommended,
  typescript.configs.recommended,
  { files: ['**/*.js'], languageOptions: { globals: globals.node } },
  {
    files: ['src/**/*.{ts,tsx}'],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-non-null-assertion': 'error',
      '@typescript-eslint/switch-exhaustiveness-check': 'error',
    },
  },
  {
    // Its enums are column numbers and codes, kept in arrays of plain numbers.
    files: ['src/physics/**'],
    rules: { '@typescript-eslint/no-unsafe-enum-comparison': 'off' },
  },
  {
    // The simulation. A game's art changes no state, so it may use what it likes.
    files: ['src/{physics,contract,games,session}/**'],
    ignores: ['src/games/*/art/**'],
    rules: {
      'no-restricted-properties': ['error', { object: 'Math', allowProperties: EXACT_MATH }],
      'no-restricted-globals': ['error', 'Date', 'performance', 'globalThis', 'window', 'self'],
      'no-restricted-syntax': [
        'error',
        'BinaryExpression[operator="**"]',
        'AssignmentExpression[operator="**="]',
        'VariableDeclarator[id.type="Identifier"][init.name="Math"]',
      ],
    },
  },
);
