import { floorAttributes } from '../config/floors.js';
import { metricsIn } from '../config/load.js';
import { moduleFile } from '../config/metric.js';
import { overlap } from '../datasets/columns.js';
import { groupingColumns } from '../datasets/plan.js';
import { besideFile } from '../files/paths.js';
import { readText } from '../files/read.js';
import { type Bar, checksIn } from './bar.js';

/** The gate or a built-in evaluator reads these. */
const ALWAYS_DECIDING = ['must_pass', 'category', 'context', 'retrieval_context'];

const attributesOf = ({ config }: Bar): string[] => floorAttributes(metricsIn(config.settings));

/** The text of the bar's checks and evaluator files, where it mentions the metadata. */
async function metadataReaders(bar: Bar): Promise<string[]> {
  const { tree, config } = bar;
  const checks = checksIn(bar);
  const files = new Set([
    ...metricsIn(config.settings).flatMap(({ setting }) => moduleFile(setting) ?? []),
    ...checks.flatMap(({ setting }) => moduleFile(setting) ?? []).map((file) => besideFile(config.file, file)),
  ]);
  const texts = checks.map(({ setting }) => JSON.stringify(setting.evaluator_params));
  for (const file of files) if ((await tree.size(file)) !== null) texts.push(await readText(tree, file));
  return texts.filter((text) => text.includes('metadata'));
}

/** The metadata that a change may edit: what the report groups by or the head's floors bring, unless it decides in the base. */
export async function freeColumns(base: Bar, head: Bar): Promise<Set<string>> {
  const columns = [...[base, head].flatMap(({ config }) => groupingColumns(config.settings)), ...attributesOf(head)];
  if (columns.length === 0) return new Set();
  const deciding = [...ALWAYS_DECIDING, ...attributesOf(base)];
  const readers = await metadataReaders(base);
  const decides = (column: string): boolean =>
    deciding.some((attribute) => overlap(attribute, column)) ||
    readers.some((text) => column.split('.').every((key) => text.includes(key)));
  return new Set(columns.filter((column) => !decides(column)));
}
