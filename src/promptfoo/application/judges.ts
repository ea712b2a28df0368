import type { JsonObject } from '../../core/values.js';
import type { Place } from '../../errors.js';
import { Unconvertible } from '../findings.js';
import type { Entry } from '../suite/entry.js';
import type { Building } from './applications.js';
import { type Model, readModel } from './models.js';
import { readProviders } from './providers.js';
import type { Server } from './servers.js';
import type { Variant } from './variants.js';

const OPENAI: Server = { provider: 'openai', key: 'OPENAI_API_KEY', hasDefaults: false };
const ANTHROPIC: Server = { provider: 'anthropic', key: 'ANTHROPIC_API_KEY', hasDefaults: false };
/** The graders that promptfoo 0.126 takes when the suite names none. */
const DEFAULT_GRADERS = {
  openai: { server: OPENAI, model: 'gpt-6-sol', params: {} },
  anthropic: { server: ANTHROPIC, model: 'claude-sonnet-5', params: {} },
};
/** A grade has its own format, and a limit on tokens could cut it short. */
const GRADER_PARAMS = ['temperature', 'top_p', 'seed', 'reasoning_effort'];

export function judgeSettings({ server, model, params }: Model): JsonObject {
  const kept = Object.entries(params).filter(([key]) => GRADER_PARAMS.includes(key));
  return { provider: server.provider, model, params: kept.length > 0 ? Object.fromEntries(kept) : undefined };
}

/** The models that grade a suite. The first that is needed becomes the run file's `judge`. */
export class Judges {
  readonly used = new Map<string, Model>();

  private readonly applications: Model[];

  constructor(
    variants: readonly Variant[],
    private readonly building: Building,
  ) {
    this.applications = variants.flatMap(({ model }) => model ?? []);
  }

  /** `grader` is the provider that an assertion or its test names. */
  async forRubric(grader: Entry | undefined, place: Place): Promise<Model> {
    const text = grader && (grader.at('text').isAbsent ? grader : grader.at('text'));
    const named =
      text && !text.isAbsent && text.at('embedding').isAbsent
        ? await this.building.findings.attempt(text.place, () => this.#named(text))
        : undefined;
    return this.#use(named ?? this.#byDefault(place));
  }

  /** Only its server counts. */
  forEmbeddings(place: Place): Model {
    const own = [...this.used.values()].find(({ server }) => server.provider === 'openai');
    if ([own, ...this.applications].some((model) => model?.server.provider === 'openai' && model.server.url)) {
      this.building.findings.todos.add(
        place,
        'similar',
        'it would ask the OpenAI-compatible server for text-embedding-3-large; set `model` to one that it has',
      );
    }
    return own ?? this.#use({ ...DEFAULT_GRADERS.openai, place });
  }

  #use(model: Model): Model {
    this.used.set(JSON.stringify([model.server.url, judgeSettings(model)]), model);
    return model;
  }

  async #named(entry: Entry): Promise<Model> {
    const [provider] = await readProviders(entry, this.building);
    const model = provider && (await readModel(provider, this.building));
    if (model) return model;
    throw new Unconvertible(
      'the grader',
      'a judge must be a model of OpenAI, Anthropic or a compatible server; set `judge`',
    );
  }

  /** One that needs no other key or server than the application does. */
  #byDefault(place: Place): Model {
    const elsewhere = this.applications.find(({ server }) => server.provider === 'openai' && server.url);
    const providers = this.applications.map(({ server }) => server.provider);
    const prefersAnthropic = providers.includes('anthropic') && (elsewhere || !providers.includes('openai'));
    const model = prefersAnthropic ? DEFAULT_GRADERS.anthropic : (elsewhere ?? DEFAULT_GRADERS.openai);
    this.building.findings.notes.add(
      place,
      'the judge',
      `the suite names no grader that we can call, so ${model.model} grades; change it under \`judge\``,
    );
    return { ...model, place };
  }
}
