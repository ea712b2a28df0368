import type { Findings } from '../findings.js';
import { type Secrets, secretNamed } from '../secrets.js';
import type { Model } from './models.js';
import type { Variant } from './variants.js';

type Variables = Record<string, string>;

const isLocal = (url = ''): boolean => /^https?:\/\/(localhost|127\.|0\.0\.0\.0|192\.168\.|10\.)/.test(url);

/** What a run needs around it. */
export interface Environment {
  /** Each variant's name → its variables, as a workflow writes them. A suite with no variants has one entry. */
  variables: Map<string, Variables>;
  /** Whether the user's own code runs, or a server of theirs is called. */
  needsSetUp: boolean;
  /** What to set for a run on the user's own machine, beyond a provider's usual key. */
  advice: string[];
}

/** A run has one server for each provider, and the first of these models decides which. */
function variablesFor(models: readonly Model[], findings: Findings): Variables {
  const variables: Variables = {};
  for (const { server, place } of models) {
    const { provider, url, key } = server;
    const first = models.find((model) => model.server.provider === provider)?.server;
    const urlName = `${provider.toUpperCase()}_BASE_URL`;
    const keyName = `${provider.toUpperCase()}_API_KEY`;
    if (first?.url !== url) {
      findings.todos.add(
        place,
        'a judge on another server',
        `all models share ${urlName}; choose a \`judge\` on the same server, or of the other provider`,
      );
    }
    if (first !== server) continue;
    if (url) variables[urlName] = url.replace(/\{\{\s*env\.(\w+).*?\}\}/g, (_tag, name) => secretNamed(name));
    // A server with no key of its own would else be sent the key of OpenAI, or be refused an empty one.
    variables[keyName] = key ? secretNamed(key) : 'none';
  }
  return variables;
}

function inShell(variables: Variables): string {
  const settings = Object.entries(variables).map(([name, value]) => [
    name,
    value.replace(/\$\{\{ secrets\.(\w+) \}\}/g, '$$$1'),
  ]);
  return settings.flatMap(([name, value]) => (value === `$${name}` ? [] : [`${name}=${value}`])).join(' ');
}

export function environmentOf(
  variants: readonly Variant[],
  judges: readonly Model[],
  secrets: Secrets,
  findings: Findings,
): Environment {
  const shared = Object.fromEntries([...secrets.variables].map((name) => [name, secretNamed(name)]));
  const runs = variants.length > 0 ? variants : [{ name: '', model: undefined }];
  const variables = new Map(
    runs.map(({ name, model }) => [name, { ...variablesFor([model ?? [], judges].flat(), findings), ...shared }]),
  );
  const settings = [...variables].map(([name, own]) => ({ name, text: inShell(own) }));
  const isAlike = new Set(settings.map(({ text }) => text)).size === 1;
  const advice = (isAlike ? settings.slice(0, 1) : settings).flatMap(({ name, text }) =>
    text ? [`To run ${isAlike ? 'it' : name}, set ${text}`] : [],
  );
  if (secrets.replaced.size > 0) {
    advice.push(`The suite's keys were not copied: set ${[...secrets.replaced.values()].join(', ')}`);
  }
  return {
    variables,
    advice,
    needsSetUp: variants.some(({ predict, model }) => !predict.prompt || isLocal(model?.server.url)),
  };
}
