import { jsonl, project } from '../support/project.js';

export const precomputed = (raw_scale, more = {}) => ({
  evaluator: 'Precomputed',
  evaluator_params: { raw_scale },
  ...more,
});

export const metrics = (named) => ({ evaluators: { default: { metrics: named } } });

/** A project whose rows are `items.jsonl`, with `calibrate --labels human`. `result` is what `--json` printed. */
export function labelled(rows, settings, files = {}) {
  const app = project({
    'items.jsonl': jsonl(rows.map((row, index) => ({ id: `q${index + 1}`, ...row }))),
    'scoregate.yaml': { name: 'labelled', items: 'items.jsonl', ...settings },
    ...files,
  });
  const print = (args = [], env = {}) => app.cli(['calibrate', '--labels', 'human', ...args], env);
  async function calibrate(args = [], env = {}) {
    const ended = await print(['--json', ...args], env);
    return { ...ended, result: ended.code === 0 ? JSON.parse(ended.stdout) : ended.stderr };
  }
  return { ...app, print, calibrate };
}

/** Rows from pairs of a score and a label. */
export const scored = (...pairs) => pairs.map(([output, human]) => ({ output, human }));

export const cells = (both_pass, both_fail, only_metric_passes, only_people_pass) => ({
  both_pass,
  both_fail,
  only_metric_passes,
  only_people_pass,
});
