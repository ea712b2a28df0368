import type * as z from 'zod';
import { parseWritten } from '../../config/faults.js';
import { isObject } from '../../core/values.js';
import type { Place } from '../../errors.js';
import { Unconvertible } from '../findings.js';

/** A key with no value is as good as none. */
export const orAbsent = <Schema extends z.ZodType>(schema: Schema) =>
  schema.nullish().transform((value) => value ?? undefined);

/** A value of the suite, which knows where it and its parts are written. */
export class Entry {
  constructor(
    readonly value: unknown,
    readonly file: string,
    private readonly lineOf: (path: readonly PropertyKey[]) => number | undefined,
  ) {}

  get place(): Place {
    return { file: this.file, line: this.lineOf([]) };
  }

  get isAbsent(): boolean {
    return this.value === undefined || this.value === null;
  }

  get keys(): string[] {
    return isObject(this.value) ? Object.keys(this.value).filter((key) => !this.at(key).isAbsent) : [];
  }

  /** The entries of a list. Any other value is a list of one. */
  get list(): Entry[] {
    if (Array.isArray(this.value)) return this.value.map((_, index) => this.at(index));
    return this.isAbsent ? [] : [this];
  }

  at(key: string | number): Entry {
    const holder = Object(this.value);
    const value = typeof this.value === 'object' && Object.hasOwn(holder, key) ? holder[key] : undefined;
    return new Entry(value, this.file, (path) => this.lineOf([key, ...path]));
  }

  /** Another value in the same place. */
  holding(value: unknown): Entry {
    return new Entry(value, this.file, this.lineOf);
  }

  parse<Schema extends z.ZodType>(schema: Schema, subject: string): z.output<Schema> {
    const parsed = parseWritten(schema, this.value, 'it');
    if (parsed.faults) throw new Unconvertible(subject, parsed.faults.map(({ message }) => message).join('; '));
    return parsed.data;
  }
}
