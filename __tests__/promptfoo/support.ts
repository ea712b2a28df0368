import { parse } from 'yaml';
import { initProject } from '../../src/cli/init/project.js';
import { project } from '../support/project.js';

export const ON_A_MODEL = { prompts: ['{{ q }}'], providers: ['openai:chat:small'] };

/** Converts a suite in a new folder. Its configuration is written as JSON, which is YAML too. */
export async function converted(config, files = {}, named = undefined) {
  const repo = project({ ...(config && { 'promptfooconfig.yaml': config }), ...files });
  const lines = await initProject(repo.dir, named);
  const yaml = (name) => parse(repo.read(name));
  const runFile = yaml('scoregate.yaml');
  return {
    ...repo,
    yaml,
    said: lines.join('\n'),
    runFile,
    items: yaml('scoregate.items.yaml'),
    todos: runFile.static_checks?.required_files ?? [],
  };
}

/** Whether each item passed, by its id. */
export function verdictsOf(run) {
  const verdicts = {};
  for (const { item_id, check_id, passed } of run.results()) {
    if (check_id) verdicts[item_id] = (verdicts[item_id] ?? true) && passed;
  }
  return verdicts;
}
