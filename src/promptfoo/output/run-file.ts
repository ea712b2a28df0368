import { posix } from 'node:path';
import { isEmpty, type JsonObject } from '../../core/values.js';
import { describeFinding, type Finding, type Findings } from '../findings.js';
import { comment, yamlText } from './yaml.js';

export interface RunFileParts {
  source: string;
  head: JsonObject;
  /** `predict`, or else `predictions`. Empty when the suite names no application that we can run. */
  application: JsonObject;
  /** The variables that must be set, beyond a provider's usual key. */
  setUp: string[];
  judge: unknown;
  checks: JsonObject[];
  budgets: JsonObject;
  protect: string[];
  findings: Findings;
}

const ABOUT_VARIANTS =
  'Run one variant with `scoregate run --key NAME`, or set them side by side with `scoregate compare`.';
const NO_APPLICATION = `# Your application. Uncomment one of these, and fill it in. It is given each item's input.
# predict: { prompt: prompt.md, provider: openai, model: MODEL }
# predict: { function: "app.py:answer" }
# predictions: predictions.jsonl
`;

/** A file that cannot exist. The gate fails without it, and the reason that it gives is this text. */
function markFor({ subject, file, line }: Finding): string {
  const plain = (text: string) =>
    text
      .replace(/[^\p{L}\p{N} _.-]+/gu, ' ')
      .slice(0, 60)
      .trim();
  return `TODO in the run file - not converted - ${plain(subject)} - ${plain(posix.basename(file))} line ${line ?? 1}`;
}

function todoSection(todos: readonly Finding[]): string {
  const entries = todos.map((todo) => `${comment(describeFinding(todo), '    ')}    - ${markFor(todo)}\n`);
  const about =
    'TODO: these parts of the suite were not converted. Each line below fails the run, as a missing file. Delete a line when you have dealt with it, and `static_checks` with the last one.';
  return `${comment(about)}static_checks:\n  required_files:\n${entries.join('')}`;
}

/** False where there is nothing to set. */
function section(about: string[], settings: JsonObject): string | false {
  return !isEmpty(settings) && about.map((line) => comment(line)).join('') + yamlText(settings);
}

export function runFileText(parts: RunFileParts): string {
  const { source, head, application, setUp, judge, checks, budgets, protect, findings } = parts;
  const todos = findings.todos.all;
  const notes = findings.notes.all;
  const aboutVariants = Object.hasOwn(Object(application.predict), 'variants') ? [ABOUT_VARIANTS] : [];
  const sections = [
    comment(`Converted from ${source}.`) + yamlText(head),
    todos.length > 0 && todoSection(todos),
    section(['The application.', ...aboutVariants, ...setUp], application) || NO_APPLICATION,
    section(['The model that grades the rubrics.'], { judge }),
    section(['For every item, beside its own.'], { checks }),
    section(['As in promptfoo, one failing item fails the run. To allow some, lower this, as in 90%.'], {
      quality_gate: { min_pass_rate: '100%' },
    }),
    section(['Limits that every answer must keep.'], { budgets }),
    section(['A pull request that changes one of these must be accepted: the checks run it, or hold a copy of it.'], {
      protect,
    }),
    notes.length > 0 &&
      `# Choices that the conversion made:\n${notes.map((note) => comment(`- ${describeFinding(note)}`)).join('')}`,
  ];
  return sections.filter(Boolean).join('\n');
}
