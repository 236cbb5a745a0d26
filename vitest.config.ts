import { defineConfig } from 'vitest/config';

export default defineConfig(({ mode }) => ({
  test: {
    include: ['test/**/*.test.ts'],
    setupFiles: ['test/seed.ts'],
    env: { RUNS: mode === 'soak' ? '30000' : '300' },
    testTimeout: mode === 'soak' ? 600_000 : 60_000,
  },
}));
