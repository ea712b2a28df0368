import * as core from '@actions/core';
import { messageOf, ScoregateError } from '../errors.js';
import { connect } from '../github/api.js';
import { readContext } from '../github/context.js';
import { masksFor } from '../report/masking.js';
import { plainLine } from '../report/plain.js';
import { EXIT_CODES } from '../report/terms.js';
import { takeOverExit } from '../run/exit.js';
import { cleanUp } from './clean-up.js';
import { gate } from './gate.js';
import { readInputs, secretsOf } from './inputs.js';
import { runnerLog } from './log.js';
import { publish } from './publish.js';
import { readState, writeState } from './state.js';

async function run(isPostStep: boolean): Promise<number> {
  const inputs = readInputs(process.env);
  for (const secret of secretsOf(inputs)) core.setSecret(secret);
  const mask = masksFor(process.env, secretsOf(inputs)).mask;
  const cancellation = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.on(signal, () => cancellation.abort(new ScoregateError('the job was cancelled or timed out')));
  }

  try {
    const github = connect(readContext(process.env), inputs.token, runnerLog(mask), cancellation.signal);
    const verdict = await (isPostStep ? cleanUp : { gate, publish }[inputs.mode])(github, inputs);
    return EXIT_CODES[verdict ?? 'passed'];
  } catch (error) {
    const reason = plainLine(mask(messageOf(error)));
    core.error(reason);
    for (const [name, value] of Object.entries({ verdict: 'error', passed: false, reasons: reason })) {
      core.setOutput(name, value);
    }
    return EXIT_CODES.error;
  }
}

const exit = takeOverExit();
const isPostStep = readState('started') !== null;
if (!isPostStep) writeState('started', true);
exit(await run(isPostStep));
