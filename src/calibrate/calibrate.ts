import { loadRunFile, type RunConfig } from '../config/load.js';
import type { Suite } from '../core/case.js';
import type { Item } from '../core/item.js';
import { Problems } from '../core/problems.js';
import { InputError } from '../errors.js';
import { type Mask, maskAll } from '../report/masking.js';
import { quoter } from '../report/quote.js';
import { runResources, serviceMetrics } from '../run/resources.js';
import { scoreSuite } from '../run/score.js';
import type { RunDependencies } from '../run/types.js';
import { loadSuite } from '../suite/load.js';
import type { Calibration } from './calibration.js';
import { type Label, readLabels } from './labels.js';
import { measure } from './measure.js';
import { withSavedOutputs } from './saved-outputs.js';
import { chooseSubject, type Subject, withOnlyMetric } from './subject.js';

export interface CalibrateOptions {
  /** A path of the FileTree, like `predictions`. */
  runFile: string;
  /** The column of people's labels. */
  labels: string;
  metric?: string | undefined;
  predictions?: string | undefined;
  cache?: boolean | undefined;
}

type Needs = RunDependencies & { signal: AbortSignal; mask: Mask };

/** Only the labelled cases, and only the subject's metrics. */
function narrow(labelled: Suite, labels: ReadonlyMap<Item, Label[]>, subject: Subject): Suite {
  return labelled.flatMap(({ item, metrics, repeats }) => {
    const included = metrics.filter(subject.includes);
    const wanted = repeats.filter((repeat) => labels.get(item)?.some((label) => speaksOf(label, repeat)));
    return included.length > 0 ? { item, metrics: included, repeats: wanted } : [];
  });
}

const speaksOf = (label: Label, repeat: number | null) => label.repeat === null || label.repeat === (repeat ?? 1);

/** Scores the labelled outputs with one metric, and sets the results beside the labels. It writes only the cache. */
export async function calibrate(options: CalibrateOptions, deps: Needs): Promise<Calibration> {
  const { tree, mask } = deps;
  const problems = new Problems();
  const written = await loadRunFile(tree, options.runFile, problems);
  const saved = await withSavedOutputs(written, options.predictions, tree);
  const settings = { ...withOnlyMetric(saved, options.metric), labelColumn: options.labels };
  const config: RunConfig = { ...written, settings };
  const resources = runResources(settings, deps, options);
  try {
    const service = await serviceMetrics(settings, deps);
    const { suite, dataset } = await loadSuite({ config, tree, resources, service, problems });
    const labels = readLabels(dataset.labels);
    const labelled = suite.filter(({ item }) => labels.has(item));
    if (labelled.length === 0) {
      const files = [...new Set([...dataset.itemFiles, ...dataset.predictionFiles])].slice(0, 5).join(', ');
      const message = `no item has a label in "${options.labels}"; add that column to ${files}, or name another with --labels`;
      throw new InputError({ message });
    }

    const subject = chooseSubject(labelled, options.metric, written.settings);
    const toScore = { suite: narrow(labelled, labels, subject), service };
    const { run } = await scoreSuite(toScore, dataset, { ...deps, jobIds: [] });
    const paired = run.flatMap(({ item, cases }) =>
      (labels.get(item) ?? []).map((label) => ({
        label,
        cases: cases.filter(({ repeat }) => speaksOf(label, repeat)),
      })),
    );
    return maskAll(measure(paired, subject, quoter(mask)), mask);
  } finally {
    await resources.close();
  }
}
