import { test } from 'vitest';

export const isWindows = process.platform === 'win32';

export const PYTHON = isWindows ? 'python' : 'python3';

/** A test that needs what some systems lack. Each entry says why it is skipped there. */
export const testWith = {
  /** On Windows a link takes a privilege, and git checks it out as a plain file. Files have no modes either. */
  links: test.skipIf(isWindows),
  /** Windows ends a process at once, whatever the signal, and has no process groups. */
  signals: test.skipIf(isWindows),
  /** cmd.exe has another syntax, and no exit code of its own for a missing command. */
  posixShell: test.skipIf(isWindows),
  /** A command's input is a named pipe only on Linux. */
  namedPipe: test.runIf(process.platform === 'linux'),
};
