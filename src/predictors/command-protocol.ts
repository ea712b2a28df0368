import type { Task } from '../core/prediction.js';
import { asText, clip, type JsonObject } from '../core/values.js';
import { ScoregateError } from '../errors.js';
import { requestLine } from '../process/request-line.js';
import type { Protocol } from '../process/worker.js';
import { packValue } from '../wire/values.js';
import { hasItemId, kindOfRow, trailingObject } from './command-lines.js';

function lineOf(task: Task): string {
  const input = task.inputFields || task.input === undefined ? packValue(task.input, task.inputFields) : task.input;
  return requestLine({ item_id: task.id, scope: task.scope, repeat: task.repeat, input });
}

function namesTask(row: JsonObject, task: Task | undefined): boolean {
  if (task === undefined || !hasItemId(row)) return false;
  const agrees = (given: unknown, asked: unknown) => asText(given ?? asked) === asText(asked);
  return agrees(row.item_id, task.id) && agrees(row.scope, task.scope) && agrees(row.repeat, task.repeat);
}

export function ambiguousOutput(cause: string, line: string): ScoregateError {
  return new ScoregateError(
    `the predictor ${cause}, so its answers cannot be matched to items; add \`item_id\` to each answer, print one ` +
      `answer for each request, and print other JSON to stderr. The line: ${clip(line.trim(), 300)}`,
  );
}

/** The protocol of docs/predictor.md#command, for one process. `onSkipped` gets a line that may have been meant as an answer. */
export function commandProtocol(onSkipped: (task: Task, line: string) => void): Protocol<Task, JsonObject> {
  let last: { task: Task; row: JsonObject } | undefined;
  const kindsWithoutId = new Set<string>();

  return {
    encode: lineOf,
    decode(line, task) {
      const printed = trailingObject(line);
      if (printed === undefined) return undefined;
      const { prefix, row } = printed;
      const kind = kindOfRow(row);
      if (kind === 'debug' || (kind === 'bare' && last && hasItemId(last.row))) return undefined;
      // Debug text often quotes a row, so only the item's id makes one an answer there.
      if (prefix !== '' && !namesTask(row, task)) {
        if (task) onSkipped(task, line);
        return undefined;
      }
      if (task === undefined || (!namesTask(row, task) && namesTask(row, last?.task))) {
        throw ambiguousOutput('printed more answers than it had requests', line);
      }
      if (!hasItemId(row)) kindsWithoutId.add(kind);
      else if (!namesTask(row, task)) {
        const named = asText({ item_id: row.item_id, scope: row.scope, repeat: row.repeat });
        return { fault: `answered for ${clip(named, 200)}, which is not what it was asked` };
      }
      if (kindsWithoutId.has('bare') && kindsWithoutId.has('output')) {
        throw ambiguousOutput('printed JSON both with and without a key such as `output`', line);
      }
      last = { task, row };
      return { answer: row };
    },
    // Some scripts serve one request each, and some exit after they report an error.
    wasLeaving: (exitCode) => exitCode === 0 || Boolean(last?.row.error),
    // A bare row may have been debug output, with the real answer still to come.
    needsFullWait: () => kindsWithoutId.has('bare'),
  };
}
