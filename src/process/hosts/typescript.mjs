// Lets Node run the user's TypeScript. The build bundles this file with its compiler, so nothing has to be installed.
import { readFileSync } from 'node:fs';
import Module from 'node:module';
import { dirname } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { compileFunction } from 'node:vm';
import { createPathsMatcher, getTsconfig } from 'get-tsconfig';
import { transform } from 'sucrase';

const EXTENSIONS = ['.ts', '.tsx', '.mts', '.cts', '.jsx'];
/** Why a file, or one that it imports, cannot be loaded as CommonJS. */
const NEEDS_ESM = ['ERR_REQUIRE_ESM', 'ERR_REQUIRE_ASYNC_MODULE', 'ERR_PACKAGE_PATH_NOT_EXPORTED'];

/** @param {string} path */
const isCompiled = (path) => EXTENSIONS.some((extension) => path.endsWith(extension));

/**
 * Lines keep their numbers.
 * @param {string} filePath
 * @param {'imports'[]} more
 */
function compile(filePath, ...more) {
  /** @type {import('sucrase').Transform[]} */
  const transforms = filePath.endsWith('x') ? ['typescript', 'jsx', ...more] : ['typescript', ...more];
  const options = { filePath, transforms, disableESTransforms: true, preserveDynamicImport: true, production: true };
  return transform(readFileSync(filePath, 'utf8'), { ...options, jsxRuntime: 'automatic' }).code;
}

/**
 * Throws for `import.meta` or a top-level `await`. Node would too, but after a warning that does not apply.
 * @param {string} path
 */
function compileAsCommonJs(path) {
  const code = compile(path, 'imports').replace(/^#!.*/, '');
  if (!syntaxErrorIn(code, path)) return code;
  const other = syntaxErrorIn(`async () => {${code.replaceAll('import.meta', 'meta')}\n}`, path);
  throw other ?? Object.assign(new Error(`${path} is an ES module`), { code: 'ERR_REQUIRE_ESM' });
}

/**
 * @param {string} code
 * @param {string} filename
 */
function syntaxErrorIn(code, filename) {
  try {
    return void compileFunction(code, [], { filename });
  } catch (error) {
    const { message, stack } = Object(error);
    return new SyntaxError(`${stack.split('\n')[0]}: ${message}`);
  }
}

/** @type {Map<string, string>} */
const compiled = new Map();

/**
 * Also compiles what the file imports. One of those may need ESM, and the files before it must not run twice.
 * @param {string} path
 */
function compileWithImports(path) {
  if (compiled.has(path) || !isCompiled(path)) return compiled.get(path) ?? '';
  const code = compileAsCommonJs(path);
  compiled.set(path, code);
  for (const [, specifier = ''] of code.matchAll(/\brequire\('([^']+)'\)/g)) {
    try {
      compileWithImports(Module.createRequire(path).resolve(specifier));
    } catch (error) {
      // Any other error is thrown again when the import runs, if it does.
      if (NEEDS_ESM.includes(Object(error).code)) throw error;
    }
  }
  return code;
}

/** @type {Map<string, unknown>} */
const tsconfigCache = new Map();

/**
 * Where `paths` and `baseUrl` of the importer's tsconfig.json point. A package does not see the project's.
 * @param {string} specifier
 * @param {string | undefined} importer
 */
function aliasedPaths(specifier, importer) {
  if (!importer || importer.includes('node_modules')) return [];
  try {
    const tsconfig = getTsconfig(dirname(importer), undefined, tsconfigCache);
    return (tsconfig && createPathsMatcher(tsconfig)?.(specifier)) ?? [];
  } catch {
    // A tsconfig.json that extends a package which is not installed must not break an import that needs no alias.
    return [];
  }
}

/**
 * What TypeScript lets an import mean, beyond the path as it is written.
 * @param {string} specifier
 */
function alternativesTo(specifier) {
  const endings = ['', '.ts', '.tsx', '.js', '/index.ts', '/index.tsx', '/index.js'];
  return [specifier.replace(/\.([cm]?)js(x?)$/, '.$1ts$2'), ...endings.map((ending) => specifier + ending)];
}

/** @type {import('node:module').ResolveHook} */
export async function resolve(specifier, context, next) {
  try {
    return await next(specifier, context);
  } catch (error) {
    const importer = context.parentURL?.startsWith('file:') ? fileURLToPath(context.parentURL) : undefined;
    const aliased = aliasedPaths(specifier, importer).map((path) => pathToFileURL(path).href);
    for (const alternative of [specifier, ...aliased].flatMap(alternativesTo)) {
      const found = await Promise.resolve(next(alternative, context)).catch(() => undefined);
      if (found) return found;
    }
    throw error;
  }
}

/** @type {import('node:module').LoadHook} */
export async function load(url, context, next) {
  const path = url.startsWith('file:') ? fileURLToPath(url) : '';
  if (path.endsWith('.json')) return next(url, { ...context, importAttributes: { type: 'json' } });
  if (!isCompiled(path)) return next(url, context);
  return { format: 'module', source: compile(path), shortCircuit: true };
}

/**
 * `require` has no public hooks on Node 20.
 * @param {() => void} beforeImport Called for a file that may use `import`: one with `import()`, or the user's JavaScript.
 */
function extendRequire(beforeImport) {
  const loader = /** @type {any} */ (Module);
  for (const extension of EXTENSIONS) {
    loader._extensions[extension] = (/** @type {any} */ module, /** @type {string} */ path) => {
      const code = compileWithImports(path);
      if (/\bimport\s*\(/.test(code)) beforeImport();
      module._compile(code, path);
    };
  }
  const loadJavaScript = loader._extensions['.js'];
  loader._extensions['.js'] = (/** @type {any} */ module, /** @type {string} */ path) => {
    if (!path.includes('node_modules')) beforeImport();
    loadJavaScript(module, path);
  };
  const resolveFilename = loader._resolveFilename;
  loader._resolveFilename = (/** @type {string} */ specifier, /** @type {any[]} */ ...rest) => {
    try {
      return resolveFilename.call(loader, specifier, ...rest);
    } catch (error) {
      const paths = specifier.startsWith('.') ? [specifier] : aliasedPaths(specifier, rest[0]?.filename);
      for (const alternative of paths.flatMap(alternativesTo)) {
        try {
          return resolveFilename.call(loader, alternative, ...rest);
        } catch {
          // The error to show is that of the import as it was written.
        }
      }
      throw error;
    }
  };
  return loader;
}

/**
 * CommonJS comes first, since most projects compile to it: `__dirname` exists, and every package has named exports.
 * @param {string} file
 * @param {string} ownUrl
 */
export async function importTypeScript(file, ownUrl) {
  // The hooks of `import` run on a thread, which takes as long to start as Node does.
  let hasHooks = false;
  function extendImport() {
    if (!hasHooks) Module.register(ownUrl);
    hasHooks = true;
  }
  const loader = extendRequire(extendImport);
  try {
    if (isCompiled(file)) {
      const exported = loader._load(file);
      return exported?.__esModule ? exported : { ...exported, default: exported };
    }
  } catch (error) {
    if (!NEEDS_ESM.includes(Object(error).code)) throw error;
  }
  extendImport();
  return import(/* webpackIgnore: true */ pathToFileURL(file).href);
}
