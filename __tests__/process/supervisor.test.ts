import { expect, test } from 'vitest';
import { forCmd } from '../../src/process/supervisor.js';

test("for cmd.exe, only the program's path gets backslashes", () => {
  expect(forCmd('.venv/Scripts/python app/main.py /x')).toBe('.venv\\Scripts\\python app/main.py /x');
});
