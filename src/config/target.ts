/** A function in one of the user's files, written as `app.py:answer`. */
export interface Target {
  file: string;
  /** May be dotted, as in `bot.answer`. Null where only the file is named. */
  name: string | null;
  language: 'python' | 'javascript';
}

const TARGET = /^(.+\.(py|[cm]?[jt]s|[jt]sx))(?::([\p{ID_Continue}$.]+))?$/u;

/** Undefined for text that names no Python, TypeScript or JavaScript file. */
export function parseTarget(text: string): Target | undefined {
  const [, file, extension, name = null] = TARGET.exec(text) ?? [];
  return file === undefined ? undefined : { file, name, language: extension === 'py' ? 'python' : 'javascript' };
}
