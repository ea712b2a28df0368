import { useState } from 'preact/hooks';
import type { PageScore } from '../page-data.js';
import { CaseBody } from './case-body.js';
import { Mark } from './mark.js';
import type { Row } from './matches.js';
import { scoresOf } from './matches.js';

const OUTCOMES = ['failed', 'missing', 'unscored', 'passed', 'scored'];
const SCORES_SHOWN = 4;
const PREVIEW_LENGTH = 200;

interface Props extends Row {
  metric: string | undefined;
  startsOpen: boolean;
  onToggle(isOpen: boolean): void;
}

function Score({ name, outcome, text, gain, change }: PageScore) {
  const isWorse = gain < 0 || change === 'newly failing';
  return (
    <span class={`score ${outcome}`}>
      {outcome !== 'scored' && <Mark outcome={outcome} />}
      {name} {text && <b>{text}</b>} {change && <em class={isWorse ? 'failed' : 'passed'}>{change}</em>}
    </span>
  );
}

/** An item's body, and so its difference, is drawn only once it is opened. */
export function ItemRow({ item, repeats, metric, startsOpen, onToggle }: Props) {
  const rank = ({ outcome }: { outcome: string }): number => OUTCOMES.indexOf(outcome);
  const worstRepeat = item.cases.filter((_, at) => repeats.includes(at)).sort((a, b) => rank(a) - rank(b))[0];
  const [isOpen, setOpen] = useState(startsOpen);
  const [chosen, choose] = useState(worstRepeat);
  const all = scoresOf(item, metric);
  const urgency = (score: PageScore): number => rank(score) - (score.change ? OUTCOMES.length : 0);
  const scores =
    all.length > SCORES_SHOWN ? all.toSorted((a, b) => urgency(a) - urgency(b)).slice(0, SCORES_SHOWN) : all;
  const question = item.input?.findLast(({ label }) => label === 'user') ?? item.input?.at(-1);

  function toggle(now: boolean): void {
    if (now !== isOpen) onToggle(now);
    setOpen(now);
  }

  return (
    <details class="item" open={isOpen} onToggle={(event) => toggle(event.currentTarget.open)}>
      <summary>
        <span class="title">
          <code>{item.name}</code>
          {item.tags.map((tag) => (
            <span key={tag} class="badge">
              {tag}
            </span>
          ))}
          <span class="preview">{question?.text.slice(0, PREVIEW_LENGTH)}</span>
        </span>
        <span class="scores">
          {scores.map((score) => (
            <Score key={score.metric} {...score} />
          ))}
          {all.length > scores.length && <small>+{all.length - scores.length}</small>}
        </span>
      </summary>
      {isOpen && item.cases.length > 1 && (
        <div class="switch repeats">
          {item.cases.map((one, at) => (
            <button key={one} type="button" aria-pressed={one === chosen} onClick={() => choose(one)}>
              <Mark outcome={one.outcome} /> Repeat {at + 1}
            </button>
          ))}
        </div>
      )}
      {isOpen && chosen && <CaseBody item={item} one={chosen} />}
    </details>
  );
}
