import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

/** Counts letters, so that texts which share none are orthogonal. */
const letterCounts = (text) => Array.from('abcdefghijklmnopqrstuvwxyz', (letter) => text.split(letter).length - 1);

const wireFormats = {
  '/v1/chat/completions': (_body, { text, stop = 'stop', refusal = null, message, tokens = 100 }) => ({
    choices: [{ index: 0, finish_reason: stop, message: { role: 'assistant', content: text, refusal, ...message } }],
    usage: { prompt_tokens: tokens, completion_tokens: 10 },
  }),
  '/v1/messages': (_body, { text, stop = 'end_turn' }) => ({
    type: 'message',
    role: 'assistant',
    content: [
      { type: 'thinking', thinking: 'Let me see.', signature: '' },
      { type: 'text', text },
    ],
    stop_reason: stop,
    usage: { input_tokens: 100, output_tokens: 10 },
  }),
  // Reversed, because only `index` says which input a vector belongs to.
  '/v1/embeddings': (body, { embed = letterCounts, tokens = body.input.length }) => ({
    data: body.input.map((text, index) => ({ index, embedding: embed(text) })).reverse(),
    usage: { prompt_tokens: tokens },
  }),
};

/**
 * A model provider on loopback, until the test ends. It speaks OpenAI's chat and embeddings and Anthropic's messages.
 *
 * `reply(request)` may be async, and may be replaced later as `judge.reply`. A request is
 * `{ number, path, headers, body, prompt }`, numbered from 1. The reply is one of:
 * - nothing, for the top score, or `{ score, justification }`
 * - `{ text, stop, refusal }`: the model's own words, and why it stopped
 * - `{ message, tokens }`: keys of OpenAI's message, and its count of input tokens
 * - `{ embed }`: a function from a text to its vector
 * - `{ status, error, headers }`, or `{ status, body, headers }` for a body exactly as given
 * - `{ drop: true }` to cut the connection
 *
 * With `cap`, a request beyond that many at once gets a 429. `env` points both providers' SDKs here.
 */
export async function fakeJudge(reply = (_request) => undefined, { cap = Number.POSITIVE_INFINITY } = {}) {
  const judge = { reply, requests: [], running: 0, peak: 0, url: '', env: {} };

  async function answer(request) {
    if (judge.running >= cap) {
      return { status: 429, error: { code: 'rate_limit_exceeded' }, headers: { 'retry-after-ms': '20' } };
    }
    judge.peak = Math.max(judge.peak, ++judge.running);
    const given = await judge.reply(request);
    judge.running--;
    return given ?? {};
  }

  const server = createServer(async (incoming, response) => {
    const body = await json(incoming).catch(() => null);
    const format = wireFormats[incoming.url];
    if (!body || !format) return response.writeHead(404).end();
    const prompt = [body.system ?? [], body.messages?.map(({ content }) => content) ?? body.input].flat().join('\n');
    const request = { number: judge.requests.length + 1, path: incoming.url, headers: incoming.headers, body, prompt };
    judge.requests.push(request);

    const { status = 200, headers, error, score = 5, justification = 'It agrees.', ...rest } = await answer(request);
    if (rest.drop) return response.destroy();
    const text = JSON.stringify({ justification, score });
    const content = status === 200 ? format(body, { text, ...rest }) : { error: { message: 'Refused.', ...error } };
    response.writeHead(status, { 'content-type': 'application/json', ...headers });
    response.end(rest.body ?? JSON.stringify(content));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());

  judge.url = `http://127.0.0.1:${server.address().port}`;
  judge.env = {
    OPENAI_BASE_URL: `${judge.url}/v1`,
    OPENAI_API_KEY: 'fake-openai-key',
    ANTHROPIC_BASE_URL: judge.url,
    ANTHROPIC_API_KEY: 'fake-anthropic-key',
  };
  return judge;
}
