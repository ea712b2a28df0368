import { hash } from 'node:crypto';
import { posix } from 'node:path';
import { RunName } from '../config/run-file.js';
import { clip, isObject } from '../core/values.js';
import { readDocument } from '../files/document.js';
import { readText } from '../files/read.js';
import type { FileTree } from '../files/tree.js';
import type { RunIdentity } from './types.js';

async function nameIn(tree: FileTree, runFile: string): Promise<string | undefined> {
  const written = await readDocument(tree, runFile).then(
    ({ value }) => (isObject(value) ? value.name : undefined),
    // The rest of the file may be broken while its name is plain to see.
    async () => /^name:[ \t]*["']?([^"'#\r\n]+)/m.exec(await readText(tree, runFile).catch(() => ''))?.[1],
  );
  return RunName.safeParse(written).data;
}

/** A broken run file has a name too, so that its error replaces the status and comment of the last run. */
export async function identifyRun(
  tree: FileTree,
  runFile: string,
  key?: string,
  baseTree?: FileTree,
): Promise<RunIdentity> {
  const name = (await nameIn(tree, runFile)) ?? (baseTree && (await nameIn(baseTree, runFile)));
  const oneLine = (text: string): string => clip(text.replace(/\p{Cc}+/gu, ' ').trim(), 200);
  return { name: name ?? oneLine(posix.parse(runFile).name || 'scoregate'), key: oneLine(key ?? '') || null };
}

/** Safe as the name of a folder or artifact. Different texts keep different names. */
export function slug(text: string): string {
  if (/^\w([\w.-]{0,98}\w)?$/.test(text)) return text;
  return `${text.replace(/\W+/g, '-').slice(0, 40)}~${hash('sha256', text).slice(0, 10)}`;
}
