import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { jsonl, project } from '../support/project.js';

/** Items whose right answer is their input in capitals. */
export const itemsFor = (inputs) =>
  inputs.map((input, index) => ({ id: `q${index}`, input, expected: input.toUpperCase() }));

export function suite(predict, { items = itemsFor(['a', 'b', 'c']), files = {}, ...settings } = {}) {
  const evaluators = { default: { metrics: { right: { evaluator: 'ExactMatch', threshold: '100%' } } } };
  const runFile = { name: 'app', items: 'items.jsonl', predict, evaluators, ...settings };
  const folder = project({ 'scoregate.yaml': runFile, 'items.jsonl': jsonl(items), ...files });
  const predictions = () =>
    folder
      .read('.scoregate/out/predictions.jsonl')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
  return { ...folder, runFile, predictions };
}

/** An application on loopback. `reply(request)` gives `{ status, headers, body }`; a body that is not text is JSON. */
export async function endpoint(reply) {
  const requests = [];
  const server = createServer(async (incoming, response) => {
    const { method, url, headers } = incoming;
    const request = { method, url, headers, body: await text(incoming), number: requests.length + 1 };
    requests.push(request);
    const { status = 200, headers: sent, body = '' } = await reply(request);
    response.writeHead(status, sent).end(typeof body === 'string' ? body : JSON.stringify(body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}`, requests };
}
