import { EXIT_CODES } from '../report/terms.js';

/**
 * Makes every end of the process an error but the one through the function that comes back, so that a run which stops
 * early is never a success. That function waits for the output, and not for a timer or socket that was left open.
 */
export function takeOverExit(): (code: number) => void {
  let exitCode = EXIT_CODES.error;
  process.on('exit', () => {
    process.exitCode = exitCode;
  });
  return (code) => {
    exitCode = code;
    process.stderr.write('', () => process.stdout.write('', () => process.exit()));
  };
}
