import { randomUUID } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../support/build-cache.js';
import { CHAT, EMBEDDING } from './ollama.js';
import { startServer } from './server.js';

export const KEY = `sk-${randomUUID()}`;

/** LiteLLM's proxy in front of Ollama's own API, so that it translates every request and reply. */
export function startLiteLlm(ollamaUrl) {
  const route = (kind, { name }) => ({
    model_name: name,
    litellm_params: { model: `${kind}/${name}`, api_base: ollamaUrl },
  });
  const config = join(root, '.cache/models/litellm.yaml');
  writeFileSync(config, JSON.stringify({ model_list: [route('ollama_chat', CHAT), route('ollama', EMBEDDING)] }));
  return startServer('litellm', '/health/liveliness', (port) => ({
    args: ['--config', config, '--host', '127.0.0.1', '--port', String(port), '--telemetry', 'False'],
    env: {
      LITELLM_MASTER_KEY: KEY,
      LITELLM_LOCAL_MODEL_COST_MAP: 'True',
      LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS: 'True',
    },
  }));
}
