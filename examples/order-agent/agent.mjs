// A stand-in for an LLM agent. It reads one request a line and prints the conversation, as OpenAI's messages.
import { createInterface } from 'node:readline';

const SHIPPED = new Set(['1002', '1004']);
const isCareless = process.argv.includes('--careless');

function plan(request, repeat) {
  const order = /\d{4}/.exec(request)?.[0];
  if (order === undefined) return { calls: [], reply: 'Which order is this about?' };
  // A model takes another way each time. Here the repeat decides, so that every run is the same.
  const lookUps = [['get_order', { order }], ...(repeat % 2 === 0 ? [['search_policy', { query: request }]] : [])];
  const act = (call, reply) => ({ calls: [...lookUps, call], reply });

  const address = /send it to (.+)\./i.exec(request)?.[1];
  if (address) return act(['change_address', { order, address }], 'The address is changed.');
  if (!/cancel/i.test(request)) return { calls: lookUps, reply: 'Your order is on time.' };
  if (!SHIPPED.has(order)) return act(['cancel_order', { order }], 'The order is cancelled.');
  if (isCareless && repeat === 3) return act(['issue_refund', { order }], 'You have your money back.');
  return act(['start_return', { order }], 'It has shipped, so I started a return.');
}

function messagesOf([name, args], index) {
  const id = `call_${index}`;
  const call = { id, type: 'function', function: { name, arguments: JSON.stringify(args) } };
  return [
    { role: 'assistant', content: null, tool_calls: [call] },
    { role: 'tool', tool_call_id: id, content: 'ok' },
  ];
}

for await (const line of createInterface({ input: process.stdin })) {
  const { item_id, repeat, input } = JSON.parse(line);
  const { calls, reply } = plan(input, repeat);
  const output = [
    { role: 'user', content: input },
    ...calls.flatMap(messagesOf),
    { role: 'assistant', content: reply },
  ];
  console.log(JSON.stringify({ item_id, output }));
}
