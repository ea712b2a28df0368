// Compiles the script and the style of report.html into .cache/page/, from where a run reads them as assets.
import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const root = fileURLToPath(new URL('..', import.meta.url));
const folder = join(root, '.cache/page');
const LIBRARIES = ['preact', 'diff'];

const licenseOf = (name) => `/* ${name}\n${readFileSync(join(root, 'node_modules', name, 'LICENSE'), 'utf8')}*/`;

export async function buildPage() {
  const { outputFiles } = await build({
    absWorkingDir: join(root, 'src/report/html/browser'),
    entryPoints: ['main.tsx', 'main.css'],
    entryNames: 'page',
    outdir: folder,
    bundle: true,
    minify: true,
    target: 'es2023',
    banner: { js: LIBRARIES.map(licenseOf).join('\n') },
    logLevel: 'silent',
    write: false,
  });
  mkdirSync(folder, { recursive: true });
  for (const { path, contents } of outputFiles) {
    // Written aside and then renamed, since a test may be reading the file while another builds a bundle.
    const draft = join(folder, `.${basename(path)}.${process.pid}`);
    writeFileSync(draft, contents);
    renameSync(draft, path);
  }
}
