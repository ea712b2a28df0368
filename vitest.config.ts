import { defineConfig } from 'vitest/config';

const project = (name: string, include: string, exclude: string[], seconds: number) => ({
  test: { name, include: [include], exclude, testTimeout: seconds * 1000, hookTimeout: seconds * 1000 },
});

export default defineConfig({
  test: {
    // Most tests wait for a child process, so there is room for more workers than the default leaves.
    maxWorkers: '100%',
    globalSetup: '__tests__/support/compile-source.ts',
    projects: [
      project('unit', '__tests__/**/*.test.ts', ['__tests__/{reference,integration,install}/**'], 60),
      project('reference', '__tests__/reference/**/*.test.ts', [], 120),
      project('integration', '__tests__/integration/**/*.test.ts', [], 300),
      project('install', '__tests__/install/**/*.test.ts', [], 600),
    ],
  },
});
