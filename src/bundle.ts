// The entry of the one bundle that the CLI and the Action share. Each loads only its own chunks.

// Eager, so that the CLI turns on the compile cache before it loads any chunk.
export const startCli = (): Promise<unknown> => import(/* webpackMode: "eager" */ './cli/main.js');

export const startAction = (): Promise<unknown> => import('./action/main.js');
