#!/usr/bin/env node
// From Node 22, later runs skip compiling. That holds only for code loaded after this line, hence the late import.
const modules: { enableCompileCache?(): unknown } = process.getBuiltinModule('node:module') as object;
modules.enableCompileCache?.();

await import('./program.js');

export {};
