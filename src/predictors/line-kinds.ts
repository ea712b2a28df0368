import { foldName } from '../core/names.js';
import type { JsonObject } from '../core/values.js';
import type { PrintedRow } from './protocol.js';

export type LineKind = 'answer' | 'debug' | 'doubtful';

const ANSWER_KEY = /^(prediction|output|response|actualoutput|answer|error)$/;

/**
 * Tells answers from debug output that looks like them. Two forms can be either: a row after other text on its line,
 * and a bare row such as `{"label": "x"}`, which has no key that says it is an answer.
 */
export class LineKinds {
  readonly #learnt = new Map<string, LineKind>();
  /** Whether a bare row was taken on trust, so that doubting them may explain a surplus of answers. */
  trustedBareRow = false;

  constructor(
    private readonly isAnswer: (row: JsonObject) => boolean,
    private readonly bareRows: 'trust' | 'doubt',
  ) {}

  kindOf(printed: PrintedRow): LineKind {
    if (!this.isAnswer(printed.row)) return 'debug';
    if (printed.prefix === '') {
      if (Object.keys(printed.row).some((key) => ANSWER_KEY.test(foldName(key)))) return 'answer';
      if (this.bareRows === 'trust') {
        this.trustedBareRow = true;
        return 'answer';
      }
    }
    return this.#learnt.get(shapeOf(printed)) ?? 'doubtful';
  }

  /** Settles the doubt for every line that the same print statement makes. */
  learn(printed: PrintedRow, kind: LineKind): void {
    this.#learnt.set(shapeOf(printed), kind);
  }
}

function shapeOf({ prefix, row }: PrintedRow): string {
  return JSON.stringify([prefix.replace(/\d+/g, '0'), Object.keys(row)]);
}
