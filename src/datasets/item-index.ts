import { groupBy } from '../core/group-by.js';
import type { Item } from '../core/item.js';
import type { Prediction } from '../core/prediction.js';
import { RowFault } from '../core/problems.js';
import { canonicalJson } from '../core/values.js';
import { quoted } from './columns.js';
import { inputKey } from './ids.js';

/** What a prediction's row says of the item that it is for. */
interface Reference {
  id: string | null;
  input: unknown;
  /** Null when neither the row nor its source names one. */
  scope: string | null;
  repeat: number;
}

/** An item, and the predictions that the files hold for it. */
export interface Entry {
  item: Item;
  /** Whether the id was made from the input, because the row has none. */
  generatedId: boolean;
  /** By the number that the files give the repeat, which may count from 0. */
  predictions: (Prediction | undefined)[];
}

const CONTENT: Record<string, (item: Item) => unknown> = {
  input: (item) => [item.input, item.inputFields],
  expected_output: (item) => [item.expected, item.expectedFields, item.checks],
  metadata: (item) => item.metadata,
  dataset_name: (item) => item.datasetName,
};

/** The items in file order, unique by scope and id, and the search for a prediction's item among them. */
export class ItemIndex {
  readonly items: Entry[] = [];
  readonly #defaultScope: string;
  readonly #byScope = new Map<string, Map<string, Entry>>();
  /** The repeats that an item has had a row for. An item that is not here has had one, for the first. */
  readonly #rowRepeats = new Map<Entry, number[]>();
  #byId: Map<string, Entry[]> | undefined;
  #byInput: Map<string, Entry[]> | undefined;
  readonly #nextByInput = new Map<string, number>();

  constructor(defaultScope: string) {
    this.#defaultScope = defaultScope;
  }

  /** Gives the item that the row stands for: rows that differ only by their repeat are one item. */
  add(entry: Entry, repeat: number): Entry {
    const { id, scope } = entry.item;
    let ids = this.#byScope.get(scope);
    if (ids === undefined) {
      ids = new Map();
      this.#byScope.set(scope, ids);
    }
    const first = ids.get(id);
    if (first !== undefined) return this.#addRepeat(first, entry.item, repeat);
    ids.set(id, entry);
    if (repeat !== 1) this.#rowRepeats.set(entry, [repeat]);
    this.items.push(entry);
    return entry;
  }

  #addRepeat(first: Entry, item: Item, repeat: number): Entry {
    const seen = this.#rowRepeats.get(first) ?? [1];
    const place = `${first.item.source.file}:${first.item.source.line}`;
    if (seen.includes(repeat)) {
      const remedy = 'give each item an id of its own, or each row of one item its own "repeat"';
      throw new RowFault(`duplicate id ${quoted(item.id)}, first at ${place}; ${remedy}`);
    }
    const differs = (partOf: (item: Item) => unknown) =>
      canonicalJson(partOf(item)) !== canonicalJson(partOf(first.item));
    const differing = Object.entries(CONTENT).find(([, partOf]) => differs(partOf))?.[0];
    if (differing) {
      throw new RowFault(`this repeat of ${quoted(item.id)} has another ${differing} than ${place}; make them agree`);
    }
    this.#rowRepeats.set(first, [...seen, repeat]);
    return first;
  }

  /** By id, else by input. An id that the items did not give themselves cannot be held against a row. */
  find(reference: Reference): Entry {
    const { id, input, scope } = reference;
    const byId = id === null ? undefined : this.#findById(id, scope);
    if (byId) return byId;
    const byInput = input === undefined ? undefined : this.#findByInput(reference);
    if (byInput && (id === null || byInput.generatedId)) return byInput;
    const where = scope === null ? '' : ` in the scope ${quoted(scope)}`;
    if (id !== null) {
      throw new RowFault(`no item${where} has the id ${quoted(id)}; delete the prediction, or add its item`);
    }
    if (input === undefined) {
      throw new RowFault('this prediction has neither an id nor an input to find its item by; add one');
    }
    throw new RowFault(`no item${where} has this prediction's input; give both files ids, or the same inputs`);
  }

  get(scope: string, id: string): Entry | undefined {
    return this.#byScope.get(scope)?.get(id);
  }

  #findById(id: string, scope: string | null): Entry | undefined {
    const found = this.get(scope ?? this.#defaultScope, id);
    if (found || scope !== null) return found;
    this.#byId ??= groupBy(this.items, ({ item }) => item.id);
    const [only, other] = this.#byId.get(id) ?? [];
    if (other) {
      throw new RowFault(`several scopes have the id ${quoted(id)}; give the prediction or its source a "scope"`);
    }
    return only;
  }

  /** Equal inputs pair in their order. A surplus prediction gets the last of them, and so shows as a duplicate. */
  #findByInput({ input, scope, repeat }: Reference): Entry | undefined {
    this.#byInput ??= groupBy(this.items, ({ item }) => inputKey(item.input));
    const key = inputKey(input);
    const equals = this.#byInput.get(key) ?? [];
    const inScope = (entry: Entry | undefined) => scope === null || entry?.item.scope === scope;
    if (equals.length <= 1) return equals.find(inScope);
    const cursor = JSON.stringify([key, scope, repeat]);
    let next = this.#nextByInput.get(cursor) ?? 0;
    while (next < equals.length && !(inScope(equals[next]) && !equals[next]?.predictions[repeat])) next++;
    this.#nextByInput.set(cursor, next + 1);
    return equals[next] ?? equals.findLast(inScope);
  }
}
