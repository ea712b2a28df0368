import * as z from 'zod';
import type { Task } from '../core/prediction.js';
import { asText, isEmpty } from '../core/values.js';
import { InputError } from '../errors.js';
import { readDocument } from '../files/document.js';
import { readFreeText } from '../files/read.js';
import type { FileTree } from '../files/tree.js';
import type { ChatRequest } from '../models/types.js';
import { compileValue, withPlace } from '../templates/compile.js';
import { namesOf, RAW_BLOCK, toText } from '../templates/template.js';

type Message = ChatRequest['messages'][number];

/** A task's messages. Throws an InputError, with its place, where the task cannot be put into them. */
export type Prompt = (task: Pick<Task, 'input' | 'inputFields'>) => Message[];

const Messages = z.array(z.looseObject({ role: z.string() })).min(1);
const NOT_MESSAGES =
  'a JSON or YAML prompt must be a list of chat messages, each with `role` and `content`; for plain text, use a .md or .txt file';
const IGNORES_INPUT =
  'the prompt would send the same text for every item; write {{ input }}, with two pairs of braces, where the input belongs';

const readsValues = ({ content }: Message): boolean => /\{[{%]/.test(asText(content).replace(RAW_BLOCK, ''));

const isChat = (input: unknown): input is Message[] => Array.isArray(input) && Messages.safeParse(input).success;

/** Each message, and the line in the file of a line of its text. */
async function readMessages(tree: FileTree, file: string) {
  if (!/\.(json|ya?ml)$/i.test(file)) {
    // The request, and so the cache, must not depend on how an editor or git ended the lines.
    const content = (await readFreeText(tree, file)).replace(/\r\n?/g, '\n').replace(/\n$/, '');
    if (content.trim() === '') {
      throw new InputError({ file, message: 'the prompt is empty; write it, with {{ input }}' });
    }
    return [{ message: { role: 'user', content }, lineOf: (line?: number) => line }];
  }
  const { value, lineOf } = await readDocument(tree, file);
  if (!isChat(value)) throw new InputError({ file, message: NOT_MESSAGES });
  return value.map((message, index) => {
    const line = lineOf([index, 'content']);
    // An assistant's turn may hold only tool calls.
    const content = message.content ?? (message.role === 'assistant' ? '' : undefined);
    if (typeof content === 'string' || Array.isArray(content)) return { message, lineOf: () => line };
    throw new InputError({ file, line, message: '`content` must be text; put quotes around one that starts with {{' });
  });
}

export async function loadPrompt(tree: FileTree, file: string): Promise<Prompt> {
  const written = await readMessages(tree, file);
  const renderers = await Promise.all(
    written.map(({ message, lineOf }) =>
      withPlace(compileValue(message, toText), (error) => ({ file, line: lineOf(error.line), message: error.message })),
    ),
  );
  const asksNothing = written.every(({ message }) => message.role !== 'user');
  const isFixed = !written.some(({ message }) => readsValues(message));

  return (task) => {
    const names = namesOf(task);
    const messages = renderers.map((render) => render(names) as Message);
    if (isChat(task.input)) return [...messages, ...task.input];
    if (asksNothing) return [...messages, { role: 'user', content: asText(task.input) }];
    if (isFixed && !isEmpty(task.input)) throw new InputError({ file, message: IGNORES_INPUT });
    return messages;
  };
}
