import { hash } from 'node:crypto';
import { posix } from 'node:path';
import * as z from 'zod';
import { RunName } from '../config/run-file.js';
import { asStructure, clip, isObject } from '../core/values.js';
import { readDocument } from '../files/document.js';
import { readText } from '../files/read.js';
import type { FileTree } from '../files/tree.js';
import type { RunIdentity } from './types.js';

export const REPORTS_FOLDER = '.scoregate';

async function nameIn(tree: FileTree, runFile: string): Promise<string | undefined> {
  const written = await readDocument(tree, runFile).then(
    ({ value }) => (isObject(value) ? value.name : undefined),
    // The rest of the file may be broken while its name is plain to see.
    async () => /^name:[ \t]*["']?([^"'#\r\n]+)/m.exec(await readText(tree, runFile).catch(() => ''))?.[1],
  );
  return RunName.safeParse(written).data;
}

export function defaultReportPath({ name, key }: RunIdentity): string {
  return [REPORTS_FOLDER, slug(name), ...(key === null ? [] : [slug(key)])].join('/');
}

/** The name that the run file had when it last left a report here. */
async function lastNameOf(tree: FileTree, runFile: string): Promise<string | undefined> {
  const LastReport = z.object({ name: RunName, reproduce: z.tuple([z.string(), z.literal(runFile)], z.string()) });
  for (const path of await tree.find(`${REPORTS_FOLDER}/{*,*/*}/summary.json`).catch(() => [])) {
    const report = LastReport.safeParse(asStructure(await readText(tree, path).catch(() => '')));
    if (report.success) return report.data.name;
  }
  return undefined;
}

/** A broken run file has a name too, so that its error replaces the status, comment and report of the last run. */
export async function identifyRun(
  tree: FileTree,
  runFile: string,
  key?: string,
  baseTree?: FileTree,
): Promise<RunIdentity> {
  const name =
    (await nameIn(tree, runFile)) ??
    (baseTree && (await nameIn(baseTree, runFile))) ??
    (await lastNameOf(tree, runFile));
  const oneLine = (text: string): string => clip(text.replace(/\p{Cc}+/gu, ' ').trim(), 200);
  return { name: name ?? oneLine(posix.parse(runFile).name || 'scoregate'), key: oneLine(key ?? '') || null };
}

/** Safe as the name of a folder or artifact. Different texts keep different names. */
export function slug(text: string): string {
  if (/^\w([\w.-]{0,98}\w)?$/.test(text)) return text;
  return `${text.replace(/\W+/g, '-').slice(0, 40)}~${hash('sha256', text).slice(0, 10)}`;
}
