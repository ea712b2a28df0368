import { stringify } from 'yaml';

/** Text as YAML writes it on one line, in quotes where a list or mapping in brackets would need them. */
export function scalar(text: string): string {
  return /^[\p{L}\p{N} ./_-]+$/u.test(text) ? stringify(text, { lineWidth: 0 }).trimEnd() : JSON.stringify(text);
}
