import { posix } from 'node:path';
import { asText, isObject, type JsonObject } from '../../core/values.js';
import type { Place } from '../../errors.js';
import { Unconvertible } from '../findings.js';
import { asJinja, mapTexts } from '../nunjucks.js';
import type { Entry } from '../suite/entry.js';
import { isDocument, isFileUrl, type Script } from '../suite/files.js';
import type { Reading } from '../suite/reading.js';
import { isChat, looksLikeChat, messagesIn, parseJsonOrYaml } from './chat.js';

export interface Prompt {
  place: Place;
  label: string | undefined;
  /** Text or chat messages, as templates. Undefined for a function. */
  content: string | JsonObject[] | undefined;
  script?: Script | undefined;
  /** The suite's own file, where we read that as promptfoo does. */
  file?: string | undefined;
  /** Settings of the provider that hold for this prompt. */
  config?: JsonObject | undefined;
}
type Body = Pick<Prompt, 'content' | 'script' | 'file' | 'label'>;

const PATH = /^[^\s{}]+\.(txt|md|j2|jsonl?|ya?ml|csv|py|[cm]?[jt]s)(:[\w.]+)?$|^[^\s{}]*\/\*[^\s{}]*$/;
/** What stands between the prompts of one file. */
const SEPARATORS = new Map([
  ['.txt', /^---[ \t]*$/m],
  ['.jsonl', /\n(?=.)/],
]);

function contentOf(text: string, { place }: Entry, { findings }: Reading): string | JsonObject[] {
  const whole = looksLikeChat(text) ? messagesIn(text) : text;
  if (whole === undefined) {
    findings.todos.add(
      place,
      'a prompt that builds its messages',
      "it is sent as one text; give the turns as each item's input",
    );
  }
  return mapTexts(whole ?? text, asJinja);
}

async function readFile(file: string, entry: Entry, reading: Reading): Promise<Body[]> {
  const { files, findings } = reading;
  const { name: label, ext } = posix.parse(file);
  if (ext === '.csv') throw new Unconvertible('prompts in a CSV file', 'save each as a file, and name it as a variant');
  const text = await files.text(file);
  const written = isDocument(file) ? parseJsonOrYaml(text) : text;
  const separator = SEPARATORS.get(ext);
  const parts = separator ? text.split(separator).map((part) => part.trim()) : [text];
  const contents =
    isChat(written) && written.every(({ content }) => !isObject(content))
      ? [mapTexts((await files.inlined(entry.holding(written))) as JsonObject[], asJinja)]
      : parts.filter(Boolean).map((part) => contentOf(part, entry, reading));
  const [content] = contents;
  const isSameKind = isDocument(file) === Array.isArray(content);
  if (isSameKind && asText(content).trim() === asText(written).trim()) return [{ label, content, file }];
  files.guarded.add(file);
  findings.notes.add(entry.place, `the prompt in ${file}`, 'it had to be copied, so edit the copy from now on');
  return contents.map((one) => ({ label, content: one }));
}

async function readBodies(written: unknown, entry: Entry, reading: Reading): Promise<Body[]> {
  if (isChat(written)) return [{ label: undefined, content: mapTexts(written, asJinja) }];
  if (typeof written !== 'string' || written.trim() === '') throw new Unconvertible('a prompt', 'it has no text');
  if (/^(exec:|(langfuse|portkey|helicone):\/\/)/.test(written)) {
    throw new Unconvertible('a prompt from a command or a service', 'save it as a file, and name that as `prompt`');
  }
  if (!isFileUrl(written) && !PATH.test(written)) {
    return [{ label: undefined, content: contentOf(written, entry, reading) }];
  }
  const script = await reading.files.script(written, entry);
  if (script) return [{ label: script.name ?? posix.parse(script.file).name, content: undefined, script }];
  const files = await reading.files.find(written, entry);
  return (await Promise.all(files.map((file) => readFile(file, entry, reading)))).flat();
}

export function readPrompts(list: Entry, reading: Reading): Promise<Prompt[]> {
  // The older form maps each file to its label.
  const isMap = isObject(list.value) && !('raw' in list.value || 'id' in list.value);
  const entries = isMap ? list.keys.map((id) => list.at(id).holding({ id, label: list.at(id).value })) : list.list;
  return reading.findings.collect(isChat(list.value) ? [list] : entries, async (entry) => {
    const { raw, id, label, config } = isObject(entry.value) ? entry.value : { raw: entry.value };
    const name = label ?? (raw === undefined ? undefined : id);
    return (await readBodies(raw ?? id, entry, reading)).map((body) => ({
      ...body,
      place: entry.place,
      label: name === undefined ? body.label : asText(name),
      config: isObject(config) ? config : undefined,
    }));
  });
}
