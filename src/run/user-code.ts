import { dirname, parse, resolve } from 'node:path';
import { applicationsIn } from '../config/predict.js';
import type { RunFile } from '../config/run-file.js';
import { parseTarget, type Target } from '../config/target.js';
import { ScoregateError } from '../errors.js';
import type { CodeSource, UserFunction } from '../evaluators/evaluator.js';
import { type FunctionPool, type FunctionPoolOptions, functionPool } from '../process/function-pool.js';
import { EXPRESSION_RUNNERS } from '../process/launch.js';
import type { RunDependencies } from './types.js';

const DEFAULT_CONCURRENCY = 8;
/** A file may well call a model, and an expression seldom does. */
const DEFAULT_TIMEOUT_SECONDS = { file: 60, expression: 10 };

export type UserCode = ReturnType<typeof openUserCode>;
type CodeNeeds = Pick<RunDependencies, 'tree' | 'directory' | 'env' | 'log' | 'signal'>;

/** The application's interpreter, where the application is in the same language: it has the user's packages. */
function interpreterFor(language: Target['language'], { predict }: RunFile): string | undefined {
  return [...(predict ? applicationsIn(predict).values() : [])].find(
    (application) => application.kind === 'function' && parseTarget(application.function)?.language === language,
  )?.interpreter;
}

function functionIn(source: CodeSource, directory: string): Pick<FunctionPoolOptions, 'name' | 'file' | 'names'> {
  const { file, name, language } = source;
  if (file === undefined) return { name: 'check', file: EXPRESSION_RUNNERS[language], names: ['run', 'default'] };
  const usual = language === 'python' ? ['evaluate', 'score', parse(file).name, 'default'] : ['default'];
  return { name: 'evaluator', file: resolve(directory, file), names: name ? [name] : usual };
}

/** Runs the user's evaluators and expressions in child processes. All uses of one function share a pool. */
export function openUserCode(runFile: string, settings: RunFile, deps: CodeNeeds) {
  // Not the signal of one evaluation: the pools outlive a baseline that fails.
  const { signal = new AbortController().signal } = deps;
  let isClosed = false;
  const pools = new Map<string, FunctionPool>();

  function startPool(source: CodeSource): FunctionPool {
    const { language, concurrency = DEFAULT_CONCURRENCY } = source;
    const interpreter = interpreterFor(language, settings);
    const isBesideRunFile = language === 'python' || source.file === undefined || interpreter !== undefined;
    return functionPool({
      ...functionIn(source, deps.directory),
      language,
      interpreter,
      concurrency,
      constants: ['raw_scale', 'RAW_SCALE'],
      isEvaluator: source.file !== undefined,
      directory: resolve(deps.directory, isBesideRunFile ? dirname(runFile) : '.'),
      env: deps.env,
      log: deps.log,
      timeoutSeconds: source.timeout_seconds ?? DEFAULT_TIMEOUT_SECONDS[source.file ? 'file' : 'expression'],
      timeoutKey: 'its `timeout_seconds`',
    });
  }

  async function load(source: CodeSource): Promise<UserFunction> {
    // Asking the tree also refuses a path that leads out of it.
    if (source.file !== undefined && (await deps.tree.size(source.file)) === null) {
      throw new ScoregateError(`there is no file ${source.file}`);
    }
    // Checks are prepared side by side, so one may arrive after another's fault has ended the run.
    if (isClosed) throw new Error('the run is over');
    const key = JSON.stringify(source);
    const pool = pools.get(key) ?? startPool(source);
    pools.set(key, pool);
    return { constants: await pool.load(signal), call: (keywords) => pool.call({ keywords }, signal) };
  }

  async function close(): Promise<void> {
    isClosed = true;
    await Promise.all([...pools.values()].map((pool) => pool.close()));
  }

  return { load, close };
}
