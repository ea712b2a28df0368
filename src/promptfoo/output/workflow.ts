import { isMap, isSeq, parseDocument } from 'yaml';
import type { Environment } from '../application/environment.js';

/** The usual workflow, with the keys that the suite needs and a job for each variant. */
export function adaptWorkflow(text: string, { variables, needsSetUp }: Environment): string {
  const document = parseDocument(text);
  const job = document.getIn(['jobs', 'gate']);
  const steps = document.getIn(['jobs', 'gate', 'steps']);
  const step = isSeq(steps) ? steps.items.at(-1) : undefined;
  if (!isMap(job) || !isMap(step)) return text;

  const all = [...variables.values()];
  const names = [...new Set(all.flatMap(Object.keys))];
  // A matrix cannot hold a secret, so each variable chooses by the variant.
  const settingOf = (name: string): string => {
    if (all.every((own) => own[name] === all[0]?.[name])) return all[0]?.[name] ?? '';
    const choices = [...variables].flatMap(([variant, { [name]: value }]) => {
      const secret = /^\$\{\{ (\S+) \}\}$/.exec(value ?? '')?.[1];
      return value === undefined
        ? []
        : [`matrix.variant == '${variant}' && ${secret ?? `'${value.replaceAll("'", "''")}'`}`];
    });
    return `\${{ ${choices.join(' || ')} || '' }}`;
  };
  if (variables.size > 1) {
    const variants = document.createNode([...variables.keys()], { flow: true });
    job.items.splice(1, 0, document.createPair('strategy', { 'fail-fast': false, matrix: { variant: variants } }));
    step.setIn(['with', 'key'], `\${{ matrix.variant }}`);
  }
  if (names.length > 0) step.set('env', Object.fromEntries(names.map((name) => [name, settingOf(name)])));
  if (needsSetUp) {
    step.commentBefore = ' Before this step, install what your code needs, and start any server that it calls.';
  }
  return document.toString({ lineWidth: 0, flowCollectionPadding: false });
}
