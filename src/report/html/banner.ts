import { type Content, markup } from '../markup.js';
import type { Overview } from '../sections/overview.js';
import type { ItemList, Summary } from '../summary.js';
import { linkTo, note } from './tables.js';

/** Our messages put the name of a setting in backticks. */
const withCode = (text: string): Content =>
  text.split(/`([^`]+)`/).map((part, at) => (at % 2 === 1 ? markup`<code>${part}</code>` : part));

/** The verdict, its reasons, and a link to each list of items that the comment has. */
export function banner({ verdict, description, reasons, item_lists }: Summary, overview: Overview): Content {
  const { name, pendingDigest: digest, unsafeWarning: unsafe, notes, facts, command } = overview;
  const comment = markup`<code>/scoregate accept ${digest}</code> on the pull request`;
  const accept = markup`To accept the changes to the bar, comment ${comment}, or pass <code>--accept ${digest}</code>.`;
  const shortcut = ({ filter, title }: ItemList) => linkTo(filter, title);
  return markup`<header class="${verdict}">
    <h1>${name} <span class="badge ${verdict}">${verdict.toUpperCase()}</span></h1>
    ${description && note(description)}
    ${reasons.length > 0 && markup`<ul>${reasons.map((reason) => markup`<li>${withCode(reason)}</li>`)}</ul>`}
    ${unsafe && markup`<p><strong>${unsafe}</strong></p>`}
    ${digest && markup`<p>${accept}</p>`}
    ${item_lists.length > 0 && markup`<nav class="shortcuts" aria-label="Lists of items">${item_lists.map(shortcut)}</nav>`}
    ${notes.map((text) => markup`<p>${withCode(text)}</p>`)}
    ${note([facts.join(' · '), command && markup`${facts.length > 0 && ' · '}reproduce with <code>${command}</code>`])}
  </header>`;
}
