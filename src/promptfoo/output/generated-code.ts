import { readFile } from 'node:fs/promises';
import type { Language } from '../checks/inline-code.js';
import { UniqueNames } from './names.js';

export const GENERATED_FOLDER = 'scoregate';

const SHIMS = {
  javascript: {
    name: 'promptfoo-compat.mjs',
    url: new URL('../shims/promptfoo-compat.mjs', import.meta.url),
    exported: /^export (?:async )?(?:function|const|\{) (\w+)/gm,
  },
  python: {
    name: 'promptfoo_compat.py',
    url: new URL('../shims/promptfoo_compat.py', import.meta.url),
    exported: /^def ([a-z]\w*)/gm,
  },
};
const shimPath = (language: Language): string => `${GENERATED_FOLDER}/${SHIMS[language].name}`;
export const isShim = (path: string): boolean => path === shimPath('javascript') || path === shimPath('python');

interface Module {
  language: Language;
  names: UniqueNames;
  /** A definition with its name left out → the name, and the definition. */
  definitions: Map<string, { name: string; code: string }>;
}

function identifierOf(label: string, language: Language): string {
  const words = label.split(/[^a-zA-Z\d]+|(?<=[a-z])(?=[A-Z])/).filter(Boolean);
  const name = words.join('_').toLowerCase();
  return language === 'python' ? name : name.replace(/_(.)/g, (_all, first) => first.toUpperCase());
}

function moduleText(path: string, { language, definitions }: Module, shim: string): string {
  const codes = [...definitions.values()].map(({ code }) => code);
  const uses = (name: string) => codes.some((code) => new RegExp(`(?<![.\\w/])${name}(\\s*[(),.]|$)`, 'm').test(code));
  const { name: file, exported } = SHIMS[language];
  const imported = [...shim.matchAll(exported)]
    .map(([, name = '']) => name)
    .filter(uses)
    .sort()
    .join(', ');
  const isChecks = /\/checks\.\w+$/.test(path);
  const about = isChecks
    ? 'Assertions from the promptfoo suite. The items name them as evaluators.'
    : 'The application, called as promptfoo called it.';
  if (language === 'javascript') {
    const scale = isChecks ? ["export const raw_scale = 'binary';"] : [];
    return `${[`// ${about}\nimport { ${imported} } from './${file}';`, ...scale, ...codes].join('\n\n')}\n`;
  }
  const libraries = ['json', 'math']
    .filter(uses)
    .map((name) => `import ${name}\n`)
    .join('');
  const head = `"""${about}"""\n\n${libraries && `${libraries}\n`}from ${file.slice(0, -3)} import ${imported}`;
  return `${[head + (isChecks ? '\n\nraw_scale = "binary"' : ''), ...codes].join('\n\n\n')}\n`;
}

/** The functions that a conversion writes, for whatever the run file cannot say by itself. */
export class GeneratedCode {
  readonly #modules = new Map<string, Module>();

  /** Gives the function's name as a run file writes it. Equal code is defined once. */
  define(stem: string, language: Language, label: string, codeAs: (name: string) => string): string {
    const key = codeAs('_');
    // Only a TypeScript file can load another.
    const extension = language === 'python' ? 'py' : /load\("[^"]+\.[cm]?tsx?"/.test(key) ? 'ts' : 'mjs';
    const path = `${stem}.${extension}`;
    const module = this.#modules.get(path) ?? {
      language,
      names: new UniqueNames(language === 'python' ? '_' : ''),
      definitions: new Map(),
    };
    this.#modules.set(path, module);
    const name = module.definitions.get(key)?.name ?? module.names.take(identifierOf(label, language));
    module.definitions.set(key, { name, code: codeAs(name) });
    return `${path}:${name}`;
  }

  /** Path → text, with the shims that the functions import. */
  async files(): Promise<Map<string, string>> {
    const files = new Map<string, string>();
    for (const [path, module] of this.#modules) {
      const shim = await readFile(SHIMS[module.language].url, 'utf8');
      files.set(path, moduleText(path, module, shim)).set(shimPath(module.language), shim);
    }
    return files;
  }
}
