import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { createReadStream, existsSync, realpathSync, symlinkSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { root } from '../support/build-cache.js';
import { startServer } from './server.js';

export const CONTEXT_LENGTH = 1024;

const STORE = join(root, '.cache/models/ollama');
const FILES = [
  'config.json',
  'model.safetensors',
  'special_tokens_map.json',
  'tokenizer.json',
  'tokenizer_config.json',
];

export const CHAT = { name: process.env.CHAT_MODEL ?? 'HuggingFaceTB/SmolLM2-135M-Instruct', files: FILES };
export const EMBEDDING = {
  name: 'sentence-transformers/all-MiniLM-L6-v2',
  files: [...FILES, 'modules.json', 'sentence_bert_config.json', '1_Pooling/config.json'],
};

/** The folder of a model's files, which are fetched from the hub once. */
export function download({ name, files }) {
  const folder = join(root, '.cache/models', name);
  const missing = files.filter((file) => !existsSync(join(folder, file)));
  if (missing.length > 0) execFileSync('hf', ['download', name, ...missing, '--local-dir', folder]);
  return folder;
}

/** `ollama create` would leave out the files in folders, which an embedding model needs. */
async function addBlob(path) {
  const hash = createHash('sha256');
  await pipeline(createReadStream(path), hash);
  const digest = hash.digest('hex');
  const blob = join(STORE, 'blobs', `sha256-${digest}`);
  if (!existsSync(blob)) symlinkSync(realpathSync(path), blob);
  return `sha256:${digest}`;
}

async function install(url, model, quantize) {
  const post = (path, body) =>
    fetch(url + path, { method: 'POST', body: JSON.stringify({ model: model.name, ...body }) });
  if ((await post('/api/show')).ok) return;
  const folder = download(model);
  const files = {};
  for (const file of model.files) files[file] = await addBlob(join(folder, file));
  const parameters = { num_thread: Math.ceil(availableParallelism() / 2) };
  const progress = await (await post('/api/create', { files, quantize, parameters })).text();
  if (!progress.includes('"success"')) throw new Error(`Ollama cannot import ${model.name}: ${progress.slice(-500)}`);
}

/** Serves both models, converting them on the first run. */
export async function startOllama() {
  const server = await startServer('ollama', '/', (port) => ({
    args: ['serve'],
    env: {
      OLLAMA_HOST: `127.0.0.1:${port}`,
      OLLAMA_MODELS: STORE,
      OLLAMA_CONTEXT_LENGTH: String(CONTEXT_LENGTH),
      OLLAMA_NO_CLOUD: '1',
    },
  }));
  try {
    await install(server.url, CHAT, 'q4_K_M');
    await install(server.url, EMBEDDING);
    return server;
  } catch (error) {
    server.stop();
    throw error;
  }
}
