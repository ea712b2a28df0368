import { isObject } from '../../core/values.js';
import { listed } from '../../datasets/columns.js';
import { holdsPromptfooTests } from '../../datasets/promptfoo-tests.js';
import { InputError } from '../../errors.js';
import { readDocument } from '../../files/document.js';
import type { FileTree } from '../../files/tree.js';
import { NOT_THE_PROJECT } from './find-dataset.js';
import { ignoreInputError, openSource } from './open-source.js';

const CONFIG_NAME = /(^|\/)promptfooconfig[^/]*\.(json|ya?ml|[cm]?[jt]s)$/i;

/** The promptfoo configuration in this folder, or else the only one under it. */
export async function findPromptfooConfig(tree: FileTree): Promise<string | undefined> {
  const all = (await tree.find('**/promptfooconfig*')).filter(
    (file) => CONFIG_NAME.test(file) && !NOT_THE_PROJECT.test(file),
  );
  const usual = all.filter((file) => /^promptfooconfig\.\w+$/.test(file));
  const found = usual.length > 0 ? usual : all;
  if (found.length < 2) return found[0];
  throw new InputError({
    message: `there are several promptfoo suites here (${listed(found)}); name one: scoregate init FILE`,
  });
}

/** A configuration under any name, or a file of promptfoo's tests. */
export async function isPromptfooSuite(tree: FileTree, file: string): Promise<boolean> {
  if (CONFIG_NAME.test(file) && /[jt]s$/.test(file)) {
    throw new InputError({
      file,
      message:
        'this configuration is code, which `init` does not run; save what it exports as JSON, and name that file',
    });
  }
  if (CONFIG_NAME.test(file)) return true;
  const document = /\.(json|ya?ml)$/i.test(file) ? await readDocument(tree, file).catch(ignoreInputError) : undefined;
  const keys = isObject(document?.value) ? Object.keys(document.value) : [];
  const has = (...names: string[]) => names.some((name) => keys.includes(name));
  if (has('providers', 'targets') && has('prompts', 'tests', 'scenarios')) return true;
  const opened = await openSource(tree, file).catch(ignoreInputError);
  return opened !== undefined && holdsPromptfooTests(opened.table, false);
}
