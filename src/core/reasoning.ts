import { asStructure } from './values.js';

const NAMES =
  '(?:\\w+:)?(?:think|thinking|thoughts?|reasoning|reflection|scratch_?pad|inner_monologue|chain_of_thought)';

/** How each family of models opens and closes its reasoning. */
const DELIMITERS = [
  [`<${NAMES}(?: [^<>\\n]{0,100})?(?<!/)>`, `</${NAMES} ?>`],
  [String.raw`\[THINK\]`, String.raw`\[/THINK\]`], // Mistral
  ['◁think▷', '◁/think▷'], // Kimi
  [String.raw`<\|begin_of_thought\|>`, String.raw`<\|end_of_thought\|>`], // OpenThoughts
  [String.raw`<\|START_THINKING\|>`, String.raw`<\|END_THINKING\|>`], // Cohere
  [String.raw`<\|channel>thought`, String.raw`<channel\|>`], // Gemma
];
const OPENING = DELIMITERS.map(([opening]) => opening).join('|');
const CLOSING = DELIMITERS.map(([, closing]) => closing).join('|');
// A tag in backticks, or one that is called a tag, is being talked about.
const DELIMITER = new RegExp(
  `(?:(?<!\`)(${OPENING})|${CLOSING})(?!\`(?:\\W|$)(?<!\`\`)| (?:tag|token|block|element)s?\\b)`,
  'gi',
);
export const MAY_HOLD_REASONING = /[<◁]|\[\/?THINK\]|assistantfinal/;

/** The final channel of OpenAI's harmony format, with its special tokens or after a server has dropped them. */
const FINAL_CHANNEL = /<\|channel\|>final\b.{0,40}?<\|message\|>|(?<! )assistantfinal/;
const ANALYSIS_CHANNEL =
  /(?:<\|start\|>assistant)?<\|channel\|>analysis<\|message\|>[\s\S]*?(?:<\|end\|>|(?=<\|start\|>)|$)/g;
const FRAMING = /<\|(?:return|end|im_end|eot_id|endoftext|(?:begin|end)_of_solution|(?:START|END)_RESPONSE)\|>/g;

function outsideTags(text: string): string {
  let kept = '';
  let opened = '';
  let from = 0;
  let depth = 0;
  for (const { 0: delimiter, 1: opening, index } of text.matchAll(DELIMITER)) {
    if (depth === 0) {
      // A lone closing tag ends reasoning that the chat template opened.
      kept = opening ? kept + text.slice(from, index) : '';
      opened = delimiter;
    }
    // A model may open the same tag twice and close it once.
    if (!opening) depth = Math.max(0, depth - 1);
    else if (depth === 0 || delimiter !== opened) depth++;
    from = index + delimiter.length;
  }
  return depth > 0 ? kept : kept + text.slice(from);
}

/** A text without the model's reasoning. Reasoning that is never closed runs to the end. */
export function withoutReasoning(text: string): string {
  // In JSON text, a tag is part of a value.
  if (!MAY_HOLD_REASONING.test(text) || asStructure(text) !== text) return text;
  const final = text.split(FINAL_CHANNEL).at(-1) ?? text;
  const answer = outsideTags(final.replace(ANALYSIS_CHANNEL, '')).replace(FRAMING, '');
  return answer.length === text.length ? text : answer.trim();
}
