// A few rules that stand in for a model, behind OpenAI's chat API:  node server.mjs [PORT]
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';

function sentiment(model, review) {
  const isPraised = /(?<!not )(great|love)/i.test(review);
  const isFaulted = /leak|loud|broke|flimsy/i.test(review);
  if (isPraised && isFaulted && model !== 'small') return 'mixed';
  return isPraised ? 'positive' : 'negative';
}

const server = createServer(async (request, response) => {
  const body = await json(request).catch(() => null);
  const prompt = body?.messages?.at(-1)?.content;
  if (typeof prompt !== 'string') return response.writeHead(404).end();
  const message = { role: 'assistant', content: sentiment(body.model, prompt) };
  const usage = { prompt_tokens: prompt.split(' ').length, completion_tokens: 1 };
  response.writeHead(200, { 'content-type': 'application/json' });
  response.end(JSON.stringify({ choices: [{ finish_reason: 'stop', message }], usage }));
});

server.listen(Number(process.argv[2] ?? 8089), '127.0.0.1', () => {
  console.log(`OPENAI_BASE_URL=http://127.0.0.1:${server.address().port}/v1`);
});
