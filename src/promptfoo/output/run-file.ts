import { posix } from 'node:path';
import type { JsonObject } from '../../core/values.js';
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

function section(about: string | string[], settings: JsonObject): string | false {
  const hasValue = Object.values(settings).some(
    (value) => value !== undefined && Object.keys(Object(value)).length > 0,
  );
  return (
    hasValue &&
    [about]
      .flat()
      .map((line) => comment(line))
      .join('') + yamlText(settings)
  );
}

export function runFileText({
  source,
  head,
  application,
  setUp,
  judge,
  checks,
  budgets,
  protect,
  findings,
}: RunFileParts): string {
  const todos = findings.todos.all;
  const notes = findings.notes.all;
  const hasVariants = Object.hasOwn(Object(application.predict), 'variants');
  const aboutApplication = [
    'The application.',
    ...(hasVariants
      ? ['Run one variant with `scoregate run --key NAME`, or set them side by side with `scoregate compare`.']
      : []),
    ...setUp,
  ];
  const sections = [
    comment(`Converted from ${source}.`) + yamlText(head),
    todos.length > 0 && todoSection(todos),
    section(aboutApplication, application) || NO_APPLICATION,
    section('The model that grades the rubrics.', { judge }),
    section('For every item, beside its own.', { checks }),
    section('As in promptfoo, one failing item fails the run. To allow some, lower this, as in 90%.', {
      quality_gate: { min_pass_rate: '100%' },
    }),
    section('Limits that every answer must keep.', { budgets }),
    section('A pull request that changes one of these must be accepted: the checks run it, or hold a copy of it.', {
      protect,
    }),
    notes.length > 0 &&
      `# Choices that the conversion made:\n${notes.map((note) => comment(`- ${describeFinding(note)}`)).join('')}`,
  ];
  return sections.filter(Boolean).join('\n');
}
