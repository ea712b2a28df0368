import type { Command } from 'commander';

export function addInitCommand(program: Command): void {
  program
    .command('init')
    .description('write a run file and a workflow for a dataset or a promptfoo suite, overwriting nothing')
    .argument(
      '[dataset]',
      'a JSON Lines, JSON, YAML, CSV, TSV, Parquet or xlsx file, or a promptfooconfig.yaml; by default the only one in this folder',
    )
    .action(async (dataset: string | undefined) => {
      const { initProject } = await import('./init/project.js');
      process.stdout.write(`${(await initProject(process.cwd(), dataset)).join('\n')}\n`);
    });
}
