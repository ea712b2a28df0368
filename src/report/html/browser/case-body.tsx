import type { Entry, PageCase, PageFinding, PageItem } from '../page-data.js';
import { Compared } from './compared.js';
import { counted } from './words.js';

/** A list of up to this many characters starts unfolded. */
const SHORT = 600;

function Finding({ name, outcome, score, before, justification }: PageFinding) {
  return (
    <li>
      <span class={`badge ${outcome}`}>{outcome}</span>
      <div>
        <b>{name}</b> {score} {before && `(before: ${before})`} <span class="justification">{justification}</span>
      </div>
    </li>
  );
}

function Entries({ entries }: { entries: Entry[] }) {
  return (
    <dl class="entries">
      {entries.map((entry) => (
        <div key={entry}>
          {entry.label && <dt>{entry.label}</dt>}
          <dd>{entry.text}</dd>
        </div>
      ))}
    </dl>
  );
}

function Fold({ title, entries, noun }: { title: string; entries: Entry[] | undefined; noun?: string }) {
  if (!entries?.length) return null;
  return (
    <details class="fold" open={entries.reduce((sum, { text }) => sum + text.length, 0) <= SHORT}>
      <summary>
        {title} {noun && entries.length > 1 && <small>{counted(entries.length, noun)}</small>}
      </summary>
      <Entries entries={entries} />
    </details>
  );
}

export function CaseBody({ item, one }: { item: PageItem; one: PageCase }) {
  return (
    <div class="body">
      <ul class="findings">
        {one.findings.map((finding) => (
          <Finding key={finding.name} {...finding} />
        ))}
      </ul>
      {item.input && (
        <div class="pane">
          <h4>Input</h4>
          <Entries entries={item.input} />
        </div>
      )}
      <Compared output={['Calls', one.calls]} others={[['Expected calls', one.expectedCalls]]} />
      <Compared
        output={['Got', one.answer]}
        others={[
          ['Expected', one.expected],
          ['Before', one.before],
        ]}
      />
      <Fold title={one.whole?.[0]?.label ? 'Conversation' : 'Whole output'} entries={one.whole} noun="message" />
      <Fold title="Context" entries={one.context} noun="passage" />
      <Fold title="Details" entries={one.details} />
      <p class="note">{item.place}</p>
    </div>
  );
}
