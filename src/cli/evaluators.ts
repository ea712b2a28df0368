import type { Command } from 'commander';
import { catalogueEntries, EVALUATORS } from '../evaluators/catalogue.js';
import type { Evaluator } from '../evaluators/evaluator.js';
import { describeParams, describeScale } from '../evaluators/listing.js';

function describeEvaluator(evaluator: Evaluator): string {
  const params = describeParams(evaluator).map(({ name, form }) => (form === '' ? name : `${name} (${form})`));
  const lines = [`  ${evaluator.name} [${describeScale(evaluator)}]`, evaluator.description];
  if (params.length > 0) lines.push(`params: ${params.join(', ')}`);
  return lines.join('\n    ');
}

function describeCatalogue(): string {
  const frameworks = [...new Set(EVALUATORS.map(({ framework }) => framework))].map((name) =>
    [name, ...EVALUATORS.filter(({ framework }) => framework === name).map(describeEvaluator)].join('\n'),
  );
  return [
    ...frameworks,
    'module\n  path/to/file.py:name [its raw_scale]\n    Your own function, in Python, TypeScript or JavaScript.',
  ].join('\n\n');
}

export function addEvaluatorsCommand(program: Command): void {
  program
    .command('evaluators')
    .description('list the evaluators and their params')
    .option('--json', 'print the catalogue as a scoring service gives it')
    .action(({ json }: { json?: boolean }) => {
      console.log(json ? JSON.stringify({ entries: catalogueEntries() }, null, 2) : describeCatalogue());
    });
}
