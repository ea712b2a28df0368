import { readFileSync } from 'node:fs';

const { packages } = JSON.parse(readFileSync('package-lock.json', 'utf8'));
const packageNames = new Set(Object.keys(packages).map((path) => path.split('node_modules/').at(-1)));

/** ncc's list gives each package's name and then its license. This gives each text once, under all its packages. */
export function groupLicenses(list) {
  const entries = [];
  for (const paragraph of list.split('\n\n')) {
    const [name, ...rest] = paragraph.trimStart().split('\n');
    if (entries.length === 0 || (name && packageNames.has(name))) entries.push({ name, text: rest.join('\n') });
    else entries.at(-1).text += `\n\n${paragraph}`;
  }
  const namesByText = new Map();
  for (const { name, text } of entries) namesByText.set(text.trim(), [...(namesByText.get(text.trim()) ?? []), name]);
  return [...namesByText].map(([text, names]) => `${names.join('\n')}\n${text}\n`).join(`\n${'-'.repeat(80)}\n\n`);
}
