import { besideFile } from '../files/paths.js';
import { type Application, applicationsIn, type PredictSettings } from './predict.js';
import { parseTarget } from './target.js';

/** Makes the paths that are relative to the run file paths of the tree. */
export function resolvePredict(runFile: string, settings: PredictSettings): PredictSettings {
  const beside = (path: string): string => besideFile(runFile, path);
  const resolved = (block: PredictSettings): PredictSettings => ({
    ...block,
    ...(block.prompt && { prompt: beside(block.prompt) }),
    ...(block.function && { function: beside(block.function) }),
    ...(block.cache && { cache: block.cache.map(beside) }),
  });
  const variants = Object.entries(settings.variants ?? {}).map(([name, block]) => [name, resolved(block)]);
  return { ...resolved(settings), ...(settings.variants && { variants: Object.fromEntries(variants) }) };
}

/** The prompt's or the function's file. */
export function fileOfApplication(application: Application): string | undefined {
  return application.kind === 'function' ? parseTarget(application.function)?.file : application.prompt;
}

/** The files and globs that any variant names or caches on. A `!glob` is left out, so this errs towards more. */
export function predictFiles(settings: PredictSettings | undefined): string[] {
  const applications = settings ? [...applicationsIn(settings).values()] : [];
  const named = applications.flatMap((application) => [fileOfApplication(application) ?? [], application.cache ?? []]);
  return [...new Set(named.flat())].filter((glob) => !glob.startsWith('!'));
}
