// A stand-in for an LLM classifier. It reads one request a line and prints one answer a line.
import { createInterface } from 'node:readline';

const KEYWORDS = {
  billing: ['charged', 'invoice', 'payment', 'receipt', 'refund'],
  technical: ['api', 'crashes', 'error', 'slow', 'timeout', 'webhook'],
  account: ['login', 'owner', 'password', 'teammate', 'workspace'],
};
const USD_PER_TOKEN = 0.000002;

function route(words, repeat) {
  const hits = (queue) => KEYWORDS[queue].filter((keyword) => words.includes(keyword)).length;
  const most = Math.max(...Object.keys(KEYWORDS).map(hits));
  const likeliest = Object.keys(KEYWORDS).filter((queue) => hits(queue) === most);
  // A model would waver between equally likely queues. Here the repeat decides, so that every run is the same.
  return likeliest[repeat % likeliest.length];
}

for await (const line of createInterface({ input: process.stdin })) {
  const { item_id, repeat, input } = JSON.parse(line);
  const words = input.toLowerCase().split(/\W+/);
  const tokens = 120 + words.length;
  const trace = { input_tokens: tokens, output_tokens: 4, cost_usd: (tokens + 4) * USD_PER_TOKEN };
  console.log(JSON.stringify({ item_id, prediction: { queue: route(words, repeat) }, trace }));
}
