import * as z from 'zod';
import { suggestName } from '../core/names.js';
import { JsonObject } from '../core/values.js';
import { InputError } from '../errors.js';
import { PROVIDERS } from './judge.js';
import { parseTarget } from './target.js';

const text = z.string().min(1);

const FunctionName = text.refine((written) => {
  const target = parseTarget(written);
  return target !== undefined && (target.name !== null || target.language !== 'python');
}, 'must name a file and a function, such as app.py:answer or app.ts:answer');

const Http = z.strictObject({
  url: text.optional().describe('A template. Each value in it is escaped as one URL component.'),
  method: z
    .string()
    .toUpperCase()
    .pipe(z.enum(['POST', 'GET', 'PUT', 'PATCH', 'DELETE']))
    .optional()
    .describe('POST by default.'),
  headers: z
    .record(z.string().regex(/^[\w!#$%&'*+.^`|~-]+$/), z.union([z.string(), z.number(), z.boolean()]))
    .optional()
    .describe('Templates, such as "Bearer {{ env.API_KEY }}".'),
  body: z
    .union([z.string(), JsonObject, z.array(z.unknown())])
    .optional()
    .describe('JSON whose texts are templates. By default, the input and its context.'),
  output: text.optional().describe('The dotted path of the answer in the reply.'),
});

const Written = z.strictObject({
  prompt: text.optional().describe('A text file that is one user message, or a JSON or YAML list of chat messages.'),
  provider: z.enum(PROVIDERS).optional().describe('For `prompt`.'),
  model: text.optional().describe('For `prompt`.'),
  params: JsonObject.optional().describe('For `prompt`: added to the request as they are, such as `temperature`.'),
  function: FunctionName.optional().describe('Called with the input: app.py:answer, app.ts:answer or app.mjs.'),
  interpreter: text.optional().describe('Runs `function`: python3 or node by default, or such as `uv run python`.'),
  http: Http.optional().describe('An endpoint that is called for each item.'),
  command: text.optional().describe('A shell command that answers each line of JSON with another.'),
  concurrency: z
    .int()
    .min(1)
    .max(1024)
    .optional()
    .describe('Calls at once: 8 by default. A prompt finds its own pace.'),
  timeout_seconds: z.number().positive().max(86_400).optional().describe('For one answer: 120 by default.'),
  retries: z.int().min(0).max(10).optional().describe('How often a failed prediction is repeated: 2 by default.'),
  cache: z
    .union([text, z.array(text)])
    .transform((globs) => [globs].flat())
    .optional()
    .describe('Reuses answers while the files that these globs name stay the same. A prompt is always cached.'),
  run_base: z
    .union([z.boolean(), text])
    .optional()
    .describe("With no stored baseline, runs the base's `function` or `command`: true, or a set-up command."),
});
type Written = z.output<typeof Written>;
type Key = keyof Written;

/** The keys that belong to each kind, the required ones first. Any other key applies to all. */
const KEYS_OF = {
  prompt: { required: ['prompt', 'provider', 'model'], optional: ['params'] },
  function: { required: ['function'], optional: ['interpreter', 'cache', 'run_base'] },
  http: { required: ['http'], optional: ['cache'] },
  command: { required: ['command'], optional: ['cache', 'run_base'] },
} as const;
type Kind = keyof typeof KEYS_OF;
const KINDS = Object.keys(KEYS_OF) as Kind[];
const keysOf = (kind: Kind): Key[] => [...KEYS_OF[kind].required, ...KEYS_OF[kind].optional];
const kindsIn = (block: Written): Kind[] => KINDS.filter((kind) => block[kind] !== undefined);
const foreignKeys = (kind: Kind): Key[] => KINDS.flatMap(keysOf).filter((key) => !keysOf(kind).includes(key));

export const PREDICT_DEFAULTS = { concurrency: 8, timeout_seconds: 120, retries: 2 };

type OfKind<K extends Kind> = Written & { kind: K } & Required<Pick<Written, (typeof KEYS_OF)[K]['required'][number]>>;
/** One application: `predict` with a variant applied, and with all that its kind needs. */
export type Application = { [K in Kind]: OfKind<K> }[Kind];
export type ApplicationOf<K extends Kind> = Extract<Application, { kind: K }>;

/** `params` and `http` are overridden key by key. A variant of another kind drops the keys of the first. */
function overridden(base: Written, variant: Written): Written {
  const merged = { ...base, ...variant };
  if (base.http && variant.http) merged.http = { ...base.http, ...variant.http };
  if (variant.params) {
    const params = Object.entries({ ...base.params, ...variant.params });
    merged.params = Object.fromEntries(params.filter(([key]) => variant.params?.[key] !== null));
  }
  for (const key of kindsIn(variant).flatMap(foreignKeys)) if (!(key in variant)) delete merged[key];
  return merged;
}

type Fault = { path: string[]; message: string };

function conflictsIn(block: Written): Fault[] {
  const [kind, second] = kindsIn(block);
  if (kind === undefined) return [];
  if (second) return [{ path: [second], message: `cannot stand beside \`${kind}\`; remove one of them` }];
  return [...new Set(foreignKeys(kind))]
    .filter((key) => block[key] !== undefined)
    .map((key) => ({ path: [key], message: `does not apply to \`${kind}\`; remove it` }));
}

function gapsIn(block: Written): Fault[] {
  const [kind] = kindsIn(block);
  if (kind === undefined) return [{ path: [], message: `must have one of ${KINDS.join(', ')}` }];
  const paths: string[][] = KEYS_OF[kind].required.filter((key) => block[key] === undefined).map((key) => [key]);
  if (block.http && block.http.url === undefined) paths.push(['http', 'url']);
  return paths.map((path) => ({ path, message: `is missing, and \`${kind}\` needs it` }));
}

export const PredictSettings = Written.extend({
  variants: z.record(text, Written).optional().describe('Overrides of these settings, chosen by the key of the run.'),
})
  .superRefine(({ variants = {}, ...base }, context) => {
    const faultsIn = (block: Written, mayBePartial = false): Fault[] =>
      conflictsIn(block).length > 0 || mayBePartial ? conflictsIn(block) : gapsIn(block);
    // What the variants share need not be whole.
    const own = faultsIn(base, Object.keys(variants).length > 0);
    const ofVariants = Object.entries(variants).flatMap(([name, variant]) =>
      faultsIn(overridden(base, variant)).map((fault) => ({ ...fault, path: ['variants', name, ...fault.path] })),
    );
    for (const fault of own.length > 0 ? own : ofVariants) context.addIssue({ code: 'custom', ...fault });
  })
  .describe('Runs the application: one of `prompt`, `function`, `http` and `command`.');
export type PredictSettings = z.output<typeof PredictSettings>;

/** Every application that `predict` describes, by variant. Under null is `predict` itself, if it is whole. */
export function applicationsIn({ variants = {}, ...base }: PredictSettings): Map<string | null, Application> {
  const blocks = new Map<string | null, Written>(gapsIn(base).length === 0 ? [[null, base]] : []);
  for (const [name, variant] of Object.entries(variants)) blocks.set(name, overridden(base, variant));
  return new Map([...blocks].map(([name, block]) => [name, { ...block, kind: kindsIn(block)[0] } as Application]));
}

/** The application that a run's key chooses. Without variants, the key only names the run. */
export function applicationFor(settings: PredictSettings, key: string | null): Application {
  const names = Object.keys(settings.variants ?? {});
  const chosen = applicationsIn(settings).get(names.length > 0 ? key : null);
  if (chosen) return chosen;
  const message =
    key === null
      ? `\`predict\` is whole only with a variant; give one as the key: ${names.join(', ')}`
      : `\`predict.variants\` has no "${key}", which is the key of this run; ${suggestName(key, names)}`;
  throw new InputError({ message });
}
