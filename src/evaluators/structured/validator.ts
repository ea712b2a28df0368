import { Ajv, type ErrorObject, MissingRefError, type Options } from 'ajv';
import { Ajv2019 } from 'ajv/dist/2019.js';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { fullFormats } from 'ajv-formats/dist/formats.js';
import { suggestName } from '../../core/names.js';
import { canonicalJson, clip, type JsonObject } from '../../core/values.js';
import { messageOf, ScoregateError } from '../../errors.js';
import { compilePattern } from '../text/pattern.js';
import { describeValue, QUOTE_LENGTH, quote } from '../wording.js';

/** A draft's validator, and one shared checker of schemas, since compiling a meta-schema takes tens of milliseconds. */
function draft(Validator: typeof Ajv | typeof Ajv2019 | typeof Ajv2020) {
  let checker: Ajv | undefined;
  return {
    Validator,
    schemaErrors(schema: JsonObject): ErrorObject[] {
      checker ??= new Validator();
      return checker.validateSchema(schema) ? [] : (checker.errors ?? []);
    },
  };
}
const DRAFT_07 = draft(Ajv);
const DRAFT_2019 = draft(Ajv2019);
const DRAFT_2020 = draft(Ajv2020);

/** Keywords of editors, OpenAPI and model providers that constrain nothing. */
const ANNOTATION =
  /^(x-.*|\$anchor|example|discriminator|externalDocs|xml|markdown\w+|\w*[eE]num(Names|Descriptions)|errorMessage|propertyOrdering)$/;

const FORMATS: Options['formats'] = {
  ...fullFormats,
  // The library's own pattern for this one backtracks.
  url: (text) => /^(https?|ftp):\/\/\S+$/i.test(text) && URL.canParse(text),
};

// Ajv tells patterns apart by their text, and wants `code` only to write validators out as source.
const linearRegExp = Object.assign((source: string) => ({ ...compilePattern(source), toString: () => source }), {
  code: 'compilePattern',
});

function draftOf($schema: unknown, schema: JsonObject) {
  if ($schema === undefined) {
    return [DRAFT_2020, DRAFT_2019].find(({ schemaErrors }) => schemaErrors(schema).length === 0) ?? DRAFT_2020;
  }
  const uri = String($schema);
  if (uri.includes('2020-12')) return DRAFT_2020;
  if (uri.includes('2019-09')) return DRAFT_2019;
  if (/draft-0[467]|json-schema\.org\/schema/.test(uri)) return DRAFT_07;
  throw new ScoregateError(`the schema's $schema is ${quote(uri)}; use draft-07, 2019-09 or 2020-12`);
}

function describeErrors(errors: ErrorObject[]): string {
  // After the errors of each branch of an `anyOf` comes that of the `anyOf` itself.
  const sentences = errors.slice(0, 3).map(({ instancePath, message, params }) => {
    const place = instancePath.slice(1).replaceAll('/', '.').replaceAll('~1', '/').replaceAll('~0', '~');
    const subjects = [params.additionalProperty ?? params.unevaluatedProperty ?? params.allowedValues ?? []].flat();
    const named = subjects.length === 0 ? '' : `: ${subjects.slice(0, 10).map(describeValue).join(', ')}`;
    return `${clip(place, QUOTE_LENGTH) || 'the value'} ${message?.replace('NOT', 'not')}${named}`;
  });
  return [...new Set(sentences)].join('; ');
}

function createAjv(Validator: typeof Ajv): Ajv {
  const refuseUnknownKeyword = (warning: unknown) => {
    const keyword = /unknown keyword: "(.*)"/s.exec(String(warning))?.[1];
    if (keyword === undefined || ANNOTATION.test(keyword)) return;
    const remedy = suggestName(keyword, Object.keys(ajv.RULES.keywords));
    throw new ScoregateError(
      `the schema's keyword ${quote(keyword)} is unknown to its draft and would check nothing; ${remedy.endsWith('?') ? remedy : 'remove it, or start it with "x-"'}`,
    );
  };
  const ajv: Ajv = new Validator({
    meta: false,
    validateSchema: false,
    strict: false,
    strictSchema: 'log',
    logger: { log() {}, warn: refuseUnknownKeyword, error() {} },
    // Without this, Ajv tries patternProperties on the built-in regular expressions.
    allowMatchingProperties: true,
    ownProperties: true,
    multipleOfPrecision: 9,
    formats: FORMATS,
    code: { regExp: linearRegExp },
  });
  // Ajv's own compares every pair of items.
  return ajv.removeKeyword('uniqueItems').addKeyword({
    keyword: 'uniqueItems',
    type: 'array',
    errors: false,
    error: { message: 'must not have duplicate items' },
    validate: (unique: boolean, items: unknown[]) => !unique || new Set(items.map(canonicalJson)).size === items.length,
  });
}

function compile(ajv: Ajv, schema: JsonObject) {
  try {
    return ajv.compile(schema);
  } catch (error) {
    if (error instanceof ScoregateError) throw error;
    if (error instanceof MissingRefError) {
      throw new ScoregateError(
        `the schema's $ref ${quote(error.missingRef)} is not in the schema, and nothing is fetched; put it under $defs`,
      );
    }
    const format = /^unknown format "(.*?)"/.exec(messageOf(error))?.[1];
    if (format === undefined) throw new ScoregateError(`the schema cannot be used: ${messageOf(error)}`);
    const remedy = suggestName(format, Object.keys(ajv.formats));
    throw new ScoregateError(`the schema's format ${quote(format)} is unknown; ${remedy}`);
  }
}

export function createValidator({ $schema, ...schema }: JsonObject): (value: unknown) => string | null {
  // An asynchronous validator returns a promise, which would read as a pass.
  if (schema.$async) throw new ScoregateError('the schema uses $async, which is not JSON Schema; remove it');
  const { Validator, schemaErrors } = draftOf($schema, schema);
  const errors = schemaErrors(schema);
  if (errors.length > 0) throw new ScoregateError(`the schema is invalid: ${describeErrors(errors)}`);
  const validate = compile(createAjv(Validator), schema);
  return (value) => (validate(value) ? null : describeErrors(validate.errors ?? []));
}
