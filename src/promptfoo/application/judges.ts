import type { JsonObject } from '../../core/values.js';
import type { Place } from '../../errors.js';
import { Unconvertible } from '../findings.js';
import type { Entry } from '../suite/entry.js';
import type { Building } from './applications.js';
import { type Model, readModel, settingsOf } from './models.js';
import { type Provider, readProviders } from './providers.js';
import { OPENAI, type Server, serverOf, UNKNOWN_SERVER } from './servers.js';
import type { Variant } from './variants.js';

/** The graders that promptfoo 0.126 takes when the suite names none. */
const DEFAULT_GRADERS = {
  openai: { model: 'gpt-6-sol', params: {} },
  anthropic: { model: 'claude-sonnet-5', params: {} },
};
const EMBEDDER = /^[\w-]+:(embeddings?|similarity|sentence-similarity|feature-extraction)\b/;
/** A grade has its own format, and a limit on tokens could cut it short. */
const GRADER_PARAMS = ['temperature', 'top_p', 'seed', 'reasoning_effort'];

export function judgeSettings(model: Model): JsonObject {
  const kept = Object.entries(model.params).filter(([key]) => GRADER_PARAMS.includes(key));
  return settingsOf({ ...model, params: Object.fromEntries(kept) });
}

/** The models that grade a suite. */
export class Judges {
  readonly used = new Map<string, Model>();

  private readonly applications: Model[];

  constructor(
    private readonly variants: readonly Variant[],
    private readonly building: Building,
  ) {
    this.applications = variants.flatMap(({ model }) => model ?? []);
  }

  /** The run file's `judge`: the first that was needed. */
  get main(): JsonObject | undefined {
    return [...this.used.values()].map(judgeSettings)[0];
  }

  /** `grader` is the provider that an assertion or its test names. */
  async forRubric(grader: Entry | undefined, place: Place): Promise<Model> {
    const text = grader && (grader.at('text').isAbsent ? grader : grader.at('text'));
    if (!text || text.isAbsent || !text.at('embedding').isAbsent) return this.#use(this.#byDefault(place));
    const named = await this.building.findings.attempt(text.place, () => this.#named(text));
    return this.#use(named ?? this.#byDefault(place, UNKNOWN_SERVER));
  }

  /** Only its server counts. */
  async forEmbeddings(grader: Entry | undefined, place: Place): Promise<Model> {
    const named = grader && (await this.#embeddingServer(grader));
    const own = [...this.used.values()].find(
      ({ server }) => server.provider === 'openai' && (!named || named.url === server.url),
    );
    const model = own ?? this.#use({ ...DEFAULT_GRADERS.openai, server: named ?? this.#openai, place });
    if ([model, ...this.applications].some(({ server }) => server.provider === 'openai' && server.url)) {
      this.building.findings.todos.add(
        place,
        'similar',
        'it would ask the OpenAI-compatible server for text-embedding-3-large; set `model` to one that it has',
      );
    }
    return model;
  }

  /** OpenAI's own, unless the suite's `env` moves it. */
  get #openai(): Server {
    return serverOf({ id: 'openai', config: {} }, this.building) ?? OPENAI;
  }

  async #embeddingServer(grader: Entry): Promise<Server | undefined> {
    const isNamedApart = !grader.at('embedding').isAbsent;
    if (!isNamedApart && !grader.at('text').isAbsent) return undefined;
    const provider = await this.#provider(isNamedApart ? grader.at('embedding') : grader);
    if (!provider || !(isNamedApart || EMBEDDER.test(provider.id))) return undefined;
    return serverOf(provider, this.building) ?? UNKNOWN_SERVER;
  }

  #use(model: Model): Model {
    this.used.set(JSON.stringify([model.server.url, judgeSettings(model)]), model);
    return model;
  }

  /** An id or a label alone may name one of the suite's providers, whose settings say where its server is. */
  async #provider(entry: Entry): Promise<Provider | undefined> {
    const name = entry.keys.join() === 'id' ? entry.at('id').value : entry.value;
    const listed = this.variants.findLast(({ provider }) => provider.id === name || provider.label === name);
    return listed?.provider ?? (await readProviders(entry, this.building))[0];
  }

  async #named(entry: Entry): Promise<Model> {
    const provider = await this.#provider(entry);
    const model = provider && (await readModel(provider, this.building));
    if (model) return model;
    throw new Unconvertible(
      'the grader',
      'a judge must be a model of OpenAI, Anthropic or a compatible server; set `judge`',
    );
  }

  /** One that needs no other key or server than the application does. Where that is no model, it is on `fallback`. */
  #byDefault(place: Place, fallback = this.#openai): Model {
    const elsewhere = this.applications.find(({ server }) => server.provider === 'openai' && server.url);
    const providers = this.applications.map(({ server }) => server.provider);
    const prefersAnthropic = providers.includes('anthropic') && (elsewhere || !providers.includes('openai'));
    const provider = prefersAnthropic ? 'anthropic' : 'openai';
    const server = this.applications.find((one) => one.server.provider === provider)?.server ?? fallback;
    const model = (!prefersAnthropic && elsewhere) || { ...DEFAULT_GRADERS[provider], server };
    this.building.findings.notes.add(
      place,
      'the judge',
      `the suite names no grader that we can call, so ${model.model} grades; change it under \`judge\``,
    );
    return { ...model, place };
  }
}
