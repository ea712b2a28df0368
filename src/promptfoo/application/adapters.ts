import { callOnFile, loading } from '../checks/functions.js';
import type { Language } from '../checks/inline-code.js';
import { Unconvertible } from '../findings.js';
import { onlyInserts, textsIn } from '../nunjucks.js';
import { GENERATED_FOLDER, type GeneratedCode } from '../output/generated-code.js';
import type { Prompt } from './prompts.js';

/** A JSON value as JavaScript or Python. */
export function codeFor(value: unknown, language: Language): string {
  const json = JSON.stringify(value, null, language === 'python' ? 4 : 2);
  if (language === 'javascript') return json;
  const words: Record<string, string> = { true: 'True', false: 'False', null: 'None' };
  return json.replace(/"(?:[^"\\]|\\.)*"|true|false|null/g, (token) => words[token] ?? token);
}

function promptCode({ script, file, content }: Prompt, language: Language): string {
  if (script?.language === language) return loading(script);
  if (script?.language === 'python') return callOnFile('pythonPrompt', script.file, script.name);
  if (script) {
    throw new Unconvertible('a JavaScript prompt for a Python provider', 'build the prompt in the Python code');
  }
  if (!onlyInserts(textsIn(content))) {
    throw new Unconvertible(
      'a prompt with logic for a script',
      'an adapter only inserts variables; build the prompt in your own code',
    );
  }
  const isFile = file !== undefined && typeof content === 'string';
  return isFile ? callOnFile('read', file) : codeFor(content, language);
}

/** Adds a function that builds the prompt and calls the provider as promptfoo does, and gives its name for `predict`. */
export function addAdapter(prompt: Prompt, provider: string, language: Language, generated: GeneratedCode): string {
  const indent = language === 'python' ? '    ' : '  ';
  const parts = [promptCode(prompt, language), provider].map(
    (part) => `${part.includes('`') ? indent + part : part.replace(/^/gm, indent)},\n`,
  );
  const call = `application(\n${parts.join('')})`;
  return generated.define(`${GENERATED_FOLDER}/app`, language, 'answer', (as) =>
    language === 'python' ? `${as} = ${call}` : `export const ${as} = ${call};`,
  );
}
