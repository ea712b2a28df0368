// Stands in for a model, behind OpenAI's chat API:  node model.mjs [PORT]
// It answers with the line of the prompt that shares the most words with the last line, which is the question.
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';

const wordsOf = (text) => text.toLowerCase().match(/[a-z]{4,}/g) ?? [];

function answer(prompt) {
  const lines = prompt.trim().split('\n');
  const asked = new Set(wordsOf(lines.pop()));
  const shared = (line) => wordsOf(line).filter((word) => asked.has(word)).length;
  const [best] = lines.filter(shared).sort((a, b) => shared(b) - shared(a));
  return best ?? 'Sorry, I cannot help with that.';
}

const server = createServer(async (request, response) => {
  const body = await json(request).catch(() => null);
  const prompt = body?.messages?.at(-1)?.content;
  if (typeof prompt !== 'string') return response.writeHead(404).end();
  const message = { role: 'assistant', content: answer(prompt) };
  response.writeHead(200, { 'content-type': 'application/json' });
  response.end(JSON.stringify({ choices: [{ finish_reason: 'stop', message }] }));
});

server.listen(Number(process.argv[2] ?? 8089), '127.0.0.1', () => {
  console.log(`OPENAI_BASE_URL=http://127.0.0.1:${server.address().port}/v1`);
});
