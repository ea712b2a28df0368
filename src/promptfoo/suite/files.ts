import { posix } from 'node:path';
import { parseTarget, type Target } from '../../config/target.js';
import { isObject } from '../../core/values.js';
import { InputError } from '../../errors.js';
import { readDocument } from '../../files/document.js';
import { besideFile } from '../../files/paths.js';
import { readFreeText } from '../../files/read.js';
import type { FileTree } from '../../files/tree.js';
import { Unconvertible } from '../findings.js';
import { Entry } from './entry.js';

const MAX_REFERENCE_DEPTH = 20;
/** A few references that each name the next twice would else fill the memory. */
const MAX_REFERENCES = 200_000;

/** A function in one of the suite's files, with that file's text. It is never run here. */
export interface Script extends Target {
  source: string;
}

export const isFileUrl = (value: unknown): value is `file://${string}` =>
  typeof value === 'string' && value.startsWith('file://');
export const isDocument = (path: string): boolean => /\.(json|ya?ml)$/i.test(path);
export const isScript = (path: string): boolean => parseTarget(path) !== undefined;

const isSchema = (root: unknown): boolean => isObject(root) && ('properties' in root || '$schema' in root);

export function unreadable(error: unknown): never {
  throw error instanceof InputError ? new Unconvertible('a file that cannot be read', error.message) : error;
}

/** The files that a suite names. A path is relative to the suite's main file, or else to the file that gives it. */
export class SuiteFiles {
  /** Those whose change must be accepted: assertions' code, and what was copied and so would go untested. */
  readonly guarded = new Set<string>();
  readonly #texts = new Map<string, Promise<string>>();
  #references = 0;

  constructor(
    readonly tree: FileTree,
    readonly main: string,
  ) {}

  /** The files that a path or glob names, of which there is at least one. */
  async find(written: string, from: Pick<Entry, 'file'>): Promise<[string, ...string[]]> {
    const path = written.replace(/^file:\/\//, '');
    if (path.trim().includes('\n')) {
      throw new Unconvertible('file:// before other text', 'a value is a file or text, not both');
    }
    if (/^\w{2,}:\/\//.test(path)) throw new Unconvertible('a remote file', 'download it, and name the copy');
    for (const base of [this.main, from.file]) {
      const [first, ...others] = await this.tree.find(besideFile(base, path)).catch(unreadable);
      if (first !== undefined) return [first, ...others];
    }
    throw new Unconvertible(`the file ${posix.basename(path)}`, `there is no ${besideFile(this.main, path)}`);
  }

  text(file: string): Promise<string> {
    const text =
      this.#texts.get(file) ?? readFreeText(this.tree, file).then((all) => all.replace(/\r\n/g, '\n'), unreadable);
    this.#texts.set(file, text);
    return text;
  }

  /** Undefined for a path that names no JavaScript, TypeScript or Python. */
  async script(written: string, from: Pick<Entry, 'file'>): Promise<Script | undefined> {
    const target = parseTarget(written);
    if (target === undefined) return undefined;
    const [file] = await this.find(target.file, from);
    return { ...target, file, source: await this.text(file) };
  }

  /** A YAML or JSON file, with each `$ref` replaced by what it points to. */
  async document(file: string): Promise<Entry> {
    const { value, lineOf } = await readDocument(this.tree, file).catch(unreadable);
    return new Entry(await this.#resolved(value, { file, root: value }, 0), file, lineOf);
  }

  /** A value with each `file://` text in it, at any depth, replaced by the file's content. */
  async inlined(entry: Entry): Promise<unknown> {
    const { value } = entry;
    const inline = (part: Entry) => this.inlined(part);
    if (Array.isArray(value)) return Promise.all(entry.list.map(inline));
    if (isObject(value)) {
      return Object.fromEntries(
        await Promise.all(Object.keys(value).map(async (key) => [key, await inline(entry.at(key))])),
      );
    }
    if (!isFileUrl(value)) return value;
    if (isScript(value)) throw new Unconvertible('a value that code computes', 'write the value out');
    const [file] = await this.find(value, entry);
    this.guarded.add(file);
    return isDocument(file) ? (await this.document(file)).value : (await this.text(file)).trim();
  }

  async #resolved(value: unknown, within: { file: string; root: unknown }, depth: number): Promise<unknown> {
    if (typeof value !== 'object' || value === null || !JSON.stringify(value).includes('"$ref"')) return value;
    if (Array.isArray(value)) return Promise.all(value.map((part) => this.#resolved(part, within, depth)));
    const { $ref, ...beside } = value as Record<string, unknown>;
    const target = typeof $ref === 'string' ? await this.#follow($ref, within, depth) : undefined;
    const own = Object.entries(target === undefined ? value : beside);
    const parts = await Promise.all(own.map(async ([key, part]) => [key, await this.#resolved(part, within, depth)]));
    return target === undefined || isObject(target) ? { ...target, ...Object.fromEntries(parts) } : target;
  }

  /** Undefined where it points nowhere, or into a JSON Schema, which reads its references itself. */
  async #follow(reference: string, within: { file: string; root: unknown }, depth: number): Promise<unknown> {
    const [path = '', pointer = ''] = reference.split('#');
    if (/^(https?:|#$)/.test(reference) || (!path && isSchema(within.root))) return undefined;
    if (++this.#references > MAX_REFERENCES) throw new Unconvertible('$ref', 'there are too many; use fewer');
    if (depth > MAX_REFERENCE_DEPTH) throw new Unconvertible('$ref', `${reference} leads back to itself`);
    const [file] = path ? await this.find(path, within) : [within.file];
    const root = path ? (await readDocument(this.tree, file).catch(unreadable)).value : within.root;
    const keys = pointer
      .split('/')
      .slice(1)
      .map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~'));
    const target = keys.reduce((entry, key) => entry.at(key), new Entry(root, file, () => undefined)).value;
    return this.#resolved(target, { file, root }, depth + 1);
  }
}
