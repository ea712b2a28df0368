import { posix } from 'node:path';
import { JsonObject } from '../core/values.js';
import { InputError } from '../errors.js';
import type { FileTree } from '../files/tree.js';
import type { Building } from './application/applications.js';
import { environmentOf } from './application/environment.js';
import { Judges } from './application/judges.js';
import { predictOf, promptFiles, readVariants } from './application/variants.js';
import { takeBudgets } from './budgets.js';
import { describeFinding, Findings } from './findings.js';
import { convertTests, type Item } from './items.js';
import { GeneratedCode, isShim } from './output/generated-code.js';
import { slugOf } from './output/names.js';
import { runFileText } from './output/run-file.js';
import { adaptWorkflow } from './output/workflow.js';
import { yamlText } from './output/yaml.js';
import { REMOVED_KEY, Secrets } from './secrets.js';
import { SuiteFiles } from './suite/files.js';
import { readSuite } from './suite/suite.js';

const MAX_YAML_LENGTH = 2_000_000;
const ITEMS = 'scoregate.items';

export interface ConvertedSuite {
  runFile: string;
  /** Path → text, of the items and whatever else the run file names. */
  files: Map<string, string>;
  adaptWorkflow(text: string): string;
  itemCount: number;
  variants: string[];
  hasApplication: boolean;
  /** What to set before a run. */
  setUp: string[];
  todos: string[];
  notes: string[];
}

/** The path and the text. A set that is too large to edit by hand becomes JSON Lines, which loads much faster. */
function itemsFile(items: readonly Item[]): [string, string] {
  const rows = items.map((item) => ({ ...item, checks: item.checks.length > 0 ? item.checks : undefined }));
  const lines = rows.map((row) => `${JSON.stringify(row)}\n`).join('');
  if (lines.length > MAX_YAML_LENGTH) return [`${ITEMS}.jsonl`, lines];
  return [`${ITEMS}.yaml`, rows.map((row) => yamlText([row])).join('\n')];
}

function withoutKeys(file: string, text: string, { secrets, findings }: Building): string {
  const kept = secrets.scrubbed(text, file.startsWith(ITEMS));
  const line = kept.split('\n').findIndex((one) => one.includes(REMOVED_KEY)) + 1;
  if (kept !== text) {
    findings.todos.add({ file, line }, 'a key', `${REMOVED_KEY} stands in its place; read it from the environment`);
  }
  return kept;
}

function noTests(file: string, findings: Findings): InputError {
  const causes = findings.todos.all.map((todo) => ({ ...todo, message: `${todo.subject}: ${todo.advice}` }));
  return new InputError([
    ...causes,
    { file, message: 'the suite has no tests that can be converted; write some under `tests`' },
  ]);
}

/**
 * Converts a promptfoo configuration, or a file of its tests, for a run file at the top of the tree. It reads the
 * suite's files and runs none of them. `earlier` is a run file that is there already: a suite that names no
 * application takes that one's.
 */
export async function convertSuite(tree: FileTree, file: string, earlier: JsonObject = {}): Promise<ConvertedSuite> {
  const prompts = new Map<string, string>();
  const findings = new Findings();
  const generated = new GeneratedCode();
  const secrets = new Secrets();
  const building: Building = {
    files: new SuiteFiles(tree, file),
    findings,
    generated,
    secrets,
    promptFile: promptFiles(prompts),
  };

  const suite = await readSuite(building);
  if (suite.tests.length === 0) throw noTests(file, findings);
  building.env = JsonObject.safeParse(suite.config.at('env').value).data;
  const variants = await readVariants(suite, building);
  const { tests, budgets } = takeBudgets(suite.tests, variants, findings);
  const judges = new Judges(variants, building);
  const { items, checks } = await convertTests(tests, { ...building, variants, judges });

  const rows = itemsFile(items);
  const written = [rows, ...prompts, ...(await generated.files())];
  const files = new Map(written.map(([path, text]) => [path, withoutKeys(path, text, building)]));
  const environment = environmentOf(variants, [...judges.used.values()], secrets, findings);
  const { description, repeats, concurrency } = suite.settings;
  const own = predictOf(variants);
  const { predict, predictions, judge }: JsonObject = own ? { predict: { ...own, concurrency } } : earlier;
  const name = slugOf(description ?? posix.parse(file).name.replace('promptfooconfig', '')) || 'evals';
  const parts = {
    source: file,
    head: { name, description, items: rows[0], repeats },
    application: { predict, predictions },
    setUp: environment.advice,
    judge: judge ?? judges.main,
    checks,
    budgets,
    protect: [...building.files.guarded, ...[...files.keys()].filter(isShim)].sort(),
    findings,
  };
  // A key in the run file needs its own TODO there, so that is looked for first.
  withoutKeys('the run file', runFileText(parts), building);
  const shown = (lines: string[]) => lines.map((line) => secrets.scrubbed(line, false));
  return {
    runFile: secrets.scrubbed(runFileText(parts), false),
    files,
    adaptWorkflow: (text) => adaptWorkflow(text, environment),
    itemCount: items.length,
    variants: variants.length > 1 ? variants.map((variant) => variant.name) : [],
    hasApplication: (predict ?? predictions) !== undefined,
    setUp: environment.advice,
    todos: shown(findings.todos.all.map(describeFinding)),
    notes: shown(findings.notes.all.map(describeFinding)),
  };
}
