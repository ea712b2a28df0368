// A word count stands in for a retriever, and quoting the passages stands in for a model.
import { readFileSync } from 'node:fs';

const handbook = JSON.parse(readFileSync(new URL('./handbook.json', import.meta.url), 'utf8'));
const wordsOf = (text) => text.toLowerCase().match(/[a-z]{4,}/g) ?? [];

function retrieve(question, count) {
  const asked = new Set(wordsOf(question));
  const shared = ({ text }) => wordsOf(text).filter((word) => asked.has(word)).length;
  return handbook
    .filter(shared)
    .sort((a, b) => shared(b) - shared(a))
    .slice(0, count);
}

const quote = (passages) => passages.map(({ text }) => text).join(' ');

export function answer(question) {
  const passages = retrieve(question, 2);
  return { output: quote(passages), retrieval_context: passages };
}

/** A fault of the retriever: it finds too little. */
export function answerFromOnePassage(question) {
  const passages = retrieve(question, 1);
  return { output: quote(passages), retrieval_context: passages };
}

/** A fault of the model: it adds what no passage says. */
export function answerAndInvent(question) {
  const row = answer(question);
  return { ...row, output: `${row.output} For more, call extension 4100.` };
}
