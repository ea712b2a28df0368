import { DEFAULT_RUN_FILE } from '../../config/run-file.js';
import { counted } from '../../core/format.js';
import { isObject } from '../../core/values.js';
import { InputError } from '../../errors.js';
import { readDocument } from '../../files/document.js';
import type { FileTree } from '../../files/tree.js';
import { type ConvertedSuite, convertSuite } from '../../promptfoo/convert.js';
import { ignoreInputError } from './open-source.js';
import { workflowFor, writeNew } from './write-files.js';

const SECOND_RUN_FILE = 'scoregate.promptfoo.yaml';

const bulleted = (heading: string, lines: readonly string[]): string[] =>
  lines.length > 0 ? [heading, ...lines.map((line) => `  ${line}`)] : [];

function nextStep({ todos, hasApplication, variants: [variant] }: ConvertedSuite, runFile: string): string {
  const edits = [
    !hasApplication && 'fill in "predict" or "predictions"',
    todos.length > 0 && 'resolve each TODO',
  ].filter(Boolean);
  const command = ['scoregate run', runFile !== DEFAULT_RUN_FILE && runFile, variant && `--key ${variant}`]
    .filter(Boolean)
    .join(' ');
  return `Next: ${edits.length > 0 ? `${edits.join(' and ')} in ${runFile}, then: ` : ''}${command}`;
}

/** Writes the run file and all that it names, or nothing. Gives the lines to tell the user. */
export async function initFromPromptfoo(directory: string, tree: FileTree, file: string): Promise<string[]> {
  const exists = async (path: string) => (await tree.size(path)) !== null;
  const runFile = (await exists(DEFAULT_RUN_FILE)) ? SECOND_RUN_FILE : DEFAULT_RUN_FILE;
  const earlier =
    runFile === SECOND_RUN_FILE ? await readDocument(tree, DEFAULT_RUN_FILE).catch(ignoreInputError) : undefined;
  const suite = await convertSuite(tree, file, isObject(earlier?.value) ? earlier.value : {});
  const files = new Map([[runFile, suite.runFile], ...suite.files]);
  for (const path of files.keys()) {
    if (await exists(path)) {
      throw new InputError({
        file: path,
        message:
          'it exists already, so nothing was written; to convert anew, delete what `init` wrote, or run it in another folder',
      });
    }
  }
  for (const [path, text] of files) await writeNew(directory, path, text);
  const workflow = await workflowFor(directory, runFile);
  const wroteWorkflow = await writeNew(directory, workflow.path, suite.adaptWorkflow(workflow.text));

  return [
    ...(runFile === SECOND_RUN_FILE ? [`Kept ${DEFAULT_RUN_FILE}, which exists already`] : []),
    `Wrote ${runFile} for ${counted(suite.itemCount, 'item')} in ${file}`,
    ...(suite.variants.length > 0 ? [`  Variants: ${suite.variants.join(', ')}`] : []),
    ...[...suite.files.keys()].map((path) => `Wrote ${path}`),
    wroteWorkflow ? `Wrote ${workflow.path}` : `Kept ${workflow.path}, which exists already`,
    ...bulleted('Choices made:', suite.notes),
    ...bulleted('Not converted. No run passes until each TODO is resolved:', suite.todos),
    ...suite.setUp,
    nextStep(suite, runFile),
  ];
}
