import { suggestName } from '../core/names.js';
import { asText, clip, isObject, type JsonObject } from '../core/values.js';
import { InputError } from '../errors.js';
import { parseWritten } from './faults.js';
import { CheckSetting, type MetricSetting } from './metric.js';
import {
  type CheckKind,
  CheckName,
  isCheckKind,
  OPTION_KEYS,
  SHORT_CHECK_SCHEMAS,
  SHORT_CHECKS,
  type Spelling,
} from './short-checks.js';

/** One check, of an item or of the run file, as the metric that it stands for. */
export interface Check {
  setting: MetricSetting;
  /** Undefined for the long form. */
  kind?: CheckKind | undefined;
  /** As written, or else made of a short check's kind and value. */
  name?: string | undefined;
}

const LongCheck = CheckSetting.safeExtend({ name: CheckName.optional() });
const KINDS = Object.keys(SHORT_CHECKS);
const NAME_LENGTH = 60;

/** `{ contains: a, regex: b }` is two checks, which share the other keys. */
export function splitChecks(written: readonly unknown[]): unknown[] {
  return written.flatMap((check) => {
    const kinds = isObject(check) ? Object.keys(check).filter(isCheckKind) : [];
    if (!isObject(check) || kinds.length < 2) return [check];
    return kinds.map((kind) =>
      Object.fromEntries(Object.entries(check).filter(([key]) => key === kind || !isCheckKind(key))),
    );
  });
}

function parsed<Data>(result: { data: Data; faults?: undefined } | { faults: { message: string }[] }): Data {
  if (result.faults) throw new InputError(result.faults.map(({ message }) => ({ message })));
  return result.data;
}

/** One line. It is cut from its start, unescaped, so that a secret in it can be masked. */
function nameOf(kind: CheckKind, value: unknown): string {
  if (kind === 'json') return typeof value === 'string' ? `json ${clip(value, NAME_LENGTH)}` : kind;
  const shown = [value].flat().map((one) => (isObject(one) ? asText(one) : `"${asText(one).trim()}"`));
  return `${kind} ${clip(shown.join(', ').replace(/\s*[\r\n]\s*/g, ' '), NAME_LENGTH)}`;
}

function parseShort(kind: CheckKind, written: JsonObject): Check {
  const { framework, evaluator, param, params, caseless }: Spelling = SHORT_CHECKS[kind];
  const given = parsed(parseWritten(SHORT_CHECK_SCHEMAS[kind], written, 'it'));
  const { [kind]: value, name, ignore_case, prediction_field, extract, ...limits } = given;
  // YAML reads `True` and `true` alike, so their case is not known.
  const ignoresCase = ignore_case ?? typeof value === 'boolean';
  const evaluator_params = {
    [param]: value,
    ...params,
    ...(ignoresCase ? caseless : {}),
    ...(prediction_field === undefined ? {} : { prediction_field }),
    ...(extract === undefined ? {} : { extract }),
  };
  const setting = parsed(parseWritten(CheckSetting, { framework, evaluator, evaluator_params, ...limits }, 'it'));
  return { setting, kind, name: asText(name ?? nameOf(kind, value)) };
}

function unknownCheck(written: unknown): InputError {
  const key = isObject(written) ? Object.keys(written).find((one) => !OPTION_KEYS.includes(one)) : undefined;
  const message =
    key === undefined
      ? `it must say what to check, as in \`contains: some text\`; the choices are ${KINDS.join(', ')}`
      : `it has the unknown key "${clip(key, NAME_LENGTH)}"; ${suggestName(key, [...KINDS, 'evaluator'])}`;
  return new InputError({ message });
}

/** Throws an InputError, which has no place. */
export function parseCheck(written: unknown): Check {
  if (!isObject(written)) throw unknownCheck(written);
  const kind = Object.keys(written).find(isCheckKind);
  if (kind !== undefined) return parseShort(kind, written);
  if (!('evaluator' in written || 'evaluator_params' in written)) throw unknownCheck(written);
  const { name, ...setting } = parsed(parseWritten(LongCheck, written, 'it'));
  return { setting, name };
}

/** The distinct checks among these that can be parsed. */
export function validChecks(written: readonly unknown[]): Check[] {
  const distinct = new Map(splitChecks(written).map((check) => [JSON.stringify(check), check]));
  return [...distinct.values()].flatMap((check) => {
    try {
      return [parseCheck(check)];
    } catch (error) {
      if (error instanceof InputError) return [];
      throw error;
    }
  });
}
