// The predictor: runs the skill in the current folder on one request a line.
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';

const { handle } = await import(pathToFileURL('refund.mjs').href);

for await (const line of createInterface({ input: process.stdin })) {
  const { item_id, input } = JSON.parse(line);
  console.log(JSON.stringify({ item_id, prediction: handle(input) }));
}
