import { valueAt } from '../core/values.js';

interface ReplyShape {
  /** Dotted paths that are all present in a reply of this shape. */
  marks: readonly [string, ...string[]];
  /** Where the message, its text or another reply lies. A reply with nothing there said nothing. */
  at: string;
}

/** The first shape that fits is taken. */
const REPLY_SHAPES: readonly ReplyShape[] = [
  // OpenAI and the servers that copy it: chat, completions, Responses, and a batch's line and its response
  { marks: ['choices.0.message'], at: 'choices.0.message' },
  { marks: ['choices.0.text'], at: 'choices.0.text' },
  { marks: ['choices', 'usage'], at: 'choices.0.message' },
  { marks: ['output', 'object', 'status'], at: 'output' },
  { marks: ['custom_id', 'response'], at: 'response' },
  { marks: ['body', 'status_code'], at: 'body' },
  { marks: ['body', 'statusCode'], at: 'body' },
  // The error of most APIs
  { marks: ['error.message', 'error.type'], at: 'output' },
  { marks: ['error.message', 'error.code'], at: 'output' },
  // Anthropic: a batch's line, and text completions
  { marks: ['custom_id', 'result.type'], at: 'result.message' },
  { marks: ['completion', 'stop_reason'], at: 'completion' },
  // Gemini and Vertex: a reply, a blocked one, and a batch's line
  { marks: ['candidates.0.content'], at: 'candidates.0.content' },
  { marks: ['candidates.0.finishReason'], at: 'candidates.0.content' },
  { marks: ['candidates.0.finish_reason'], at: 'candidates.0.content' },
  { marks: ['promptFeedback'], at: 'candidates.0.content' },
  { marks: ['prompt_feedback'], at: 'candidates.0.content' },
  { marks: ['usageMetadata'], at: 'candidates.0.content' },
  { marks: ['response.candidates'], at: 'response' },
  // Bedrock: Converse, knowledge bases, Titan, Llama, Mistral, and a batch's line
  { marks: ['output.message.content'], at: 'output.message' },
  { marks: ['output.text', 'citations'], at: 'output.text' },
  { marks: ['results.0.outputText'], at: 'results.0.outputText' },
  { marks: ['generation', 'stop_reason'], at: 'generation' },
  { marks: ['outputs.0.text', 'outputs.0.stop_reason'], at: 'outputs.0.text' },
  { marks: ['modelOutput'], at: 'modelOutput' },
  // Ollama's generate; its chat, which Cohere and LlamaIndex share
  { marks: ['response', 'done'], at: 'response' },
  { marks: ['message.role'], at: 'message' },
  // Vercel's generateObject and generateText, whose result holds only its steps once it is JSON
  { marks: ['object', 'finishReason'], at: 'object' },
  { marks: ['text', 'finishReason'], at: 'text' },
  { marks: ['steps.0.finishReason'], at: 'steps' },
  // A run of OpenAI's Agents SDK for JavaScript
  { marks: ['state.generatedItems'], at: 'state.currentStep.output' },
  // LangChain's LLMResult and ChatResult, and Cohere's generate
  { marks: ['generations.0.0.text'], at: 'generations.0.0.text' },
  { marks: ['generations.0.text'], at: 'generations.0.text' },
  // Hugging Face's pipelines
  { marks: ['0.generated_text'], at: '0.generated_text' },
  { marks: ['0.summary_text'], at: '0.summary_text' },
  { marks: ['0.translation_text'], at: '0.translation_text' },
];

const BY_FIRST_KEY = REPLY_SHAPES.map((shape) => ({ ...shape, key: shape.marks[0].replace(/\..*/, '') }));

/** What an API's reply wraps: empty if it holds nothing, and undefined if this is no known reply. */
export function unwrapReply(value: object): unknown {
  // An object with an `answer` is the application's own, even if it has `choices`.
  if ('answer' in value) return undefined;
  const shape = BY_FIRST_KEY.find(
    ({ key, marks }) => key in value && marks.every((mark) => valueAt(value, mark) !== undefined),
  );
  return shape && (valueAt(value, shape.at) ?? '');
}
