import type { ComponentChildren } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { differenceOf, isTelling, Marked } from './difference.js';

type Text = [label: string, text: string | undefined];

function Pane({ label, action, children }: { label: string; action?: ComponentChildren; children: ComponentChildren }) {
  return (
    <div class="pane">
      <h4>
        <span>{label}</span>
        {action}
      </h4>
      <pre>{children}</pre>
    </div>
  );
}

/** An output beside the texts that it is compared with. Its difference from one of them is marked. */
export function Compared({ output: [title, output], others }: { output: Text; others: Text[] }) {
  const sides = useMemo(
    () =>
      others.flatMap(([label, text]) => (text === undefined ? [] : { label, text, parts: differenceOf(text, output) })),
    [output, ...others.flat()],
  );
  const [chosen, choose] = useState<string | null>();
  const marked = sides.findLast(({ label, parts }) => (chosen === undefined ? isTelling(parts) : label === chosen));
  if (output === undefined && sides.length === 0) return null;
  return (
    <div class="panes">
      {sides.map((side) => {
        const { label, text, parts } = side;
        const isMarked = side === marked;
        const toggle = parts && (
          <button type="button" class="link" aria-pressed={isMarked} onClick={() => choose(isMarked ? null : label)}>
            {isMarked ? 'Hide the difference' : 'Mark the difference'}
          </button>
        );
        return (
          <Pane key={label} label={label} action={text === output ? <small>the same</small> : toggle}>
            {isMarked && parts ? <Marked parts={parts} as="del" /> : text}
          </Pane>
        );
      })}
      {output !== undefined && (
        <Pane label={title}>{marked?.parts ? <Marked parts={marked.parts} as="ins" /> : output}</Pane>
      )}
    </div>
  );
}
