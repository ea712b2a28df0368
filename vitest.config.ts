import { defineConfig } from 'vitest/config';
import { isSource, measuresCoverage, withCounters } from './__tests__/support/coverage.js';

const counters = {
  name: 'coverage-counters',
  enforce: 'pre',
  transform: (source: string, path: string) => (isSource(path) ? withCounters(source, path) : null),
} as const;

const project = (name: string, include: string, exclude: string[], seconds: number) => ({
  plugins: measuresCoverage ? [counters] : [],
  test: {
    name,
    include: [include],
    exclude,
    setupFiles: measuresCoverage ? ['__tests__/support/save-coverage.ts'] : [],
    testTimeout: seconds * 1000,
    hookTimeout: seconds * 1000,
  },
});

export default defineConfig({
  test: {
    // Most tests wait for a child process, so there is room for more workers than the default leaves.
    maxWorkers: '100%',
    globalSetup: '__tests__/support/compile-source.ts',
    projects: [
      project('unit', '__tests__/**/*.test.ts', ['__tests__/{reference,integration,install,real-models}/**'], 60),
      project('reference', '__tests__/reference/**/*.test.ts', [], 120),
      project('integration', '__tests__/integration/**/*.test.ts', [], 300),
      project('install', '__tests__/install/**/*.test.ts', [], 600),
      project('models', '__tests__/real-models/**/*.test.ts', [], 1800),
    ],
  },
});
