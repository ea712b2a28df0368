import * as z from 'zod';
import type { Task } from '../core/prediction.js';
import { asText, isObject } from '../core/values.js';
import { InputError } from '../errors.js';
import { readDocument } from '../files/document.js';
import { readFreeText } from '../files/read.js';
import type { FileTree } from '../files/tree.js';
import type { ChatRequest } from '../models/types.js';
import { compileValue, hasTemplateSyntax, withPlace } from '../templates/compile.js';
import { namesOf, toText } from '../templates/template.js';

type Message = ChatRequest['messages'][number];

type Asked = Pick<Task, 'input' | 'inputFields'>;

export interface Prompt {
  /** Throws an InputError, with its place, for a name that the task lacks. */
  messagesFor(task: Asked): Message[];
  /** Whether nothing of this task can reach the model. */
  ignores(task: Asked): boolean;
}

const Messages = z.array(z.looseObject({ role: z.string() })).min(1);
const NOT_MESSAGES =
  'a JSON or YAML prompt must be a list of chat messages, each with `role` and `content`; for plain text, use a .md or .txt file';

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
    if (!isObject(message.content)) return { message, lineOf: () => line };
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
  const isFixed = !asksNothing && !written.some(({ message }) => hasTemplateSyntax(asText(message.content)));

  return {
    messagesFor(task) {
      const names = namesOf(task);
      const messages = renderers.map((render) => render(names) as Message);
      if (isChat(task.input)) return [...messages, ...task.input];
      return asksNothing ? [...messages, { role: 'user', content: asText(task.input) }] : messages;
    },
    ignores: ({ input }) => isFixed && !isChat(input),
  };
}
