import type { Role } from '../../config/source.js';

export interface ExportShape {
  tool: string;
  /** Dotted paths that the rows all have. `*` ends a column's name in any way. */
  marks: string[];
  /** A path that no row has is left out, and the other roles are guessed from the columns' names. */
  fields: Partial<Record<Role, string>>;
  /** The shape holds only where no column is named as the expected output, since its own looks like a prediction. */
  isGolden?: true;
  /** The rows repeat for each value of this column, so only one value is read. */
  repeatedBy?: string;
  /** The column of a score from 0 to 1, for rows with no text to score. */
  score?: string;
}

const LM_EVAL = { item_id: 'doc_id', expected_output: 'target', prediction: 'filtered_resps.0' };

/** Files whose columns' names would mislead. The first shape that fits is taken. */
export const EXPORT_SHAPES: readonly ExportShape[] = [
  {
    tool: 'lm-eval log-likelihoods',
    marks: ['doc_id', 'filtered_resps.0.1', 'acc'],
    fields: LM_EVAL,
    repeatedBy: 'filter',
    score: 'acc',
  },
  { tool: 'lm-eval samples', marks: ['doc_id', 'filtered_resps'], fields: LM_EVAL, repeatedBy: 'filter' },
  {
    tool: 'tau-bench results',
    marks: ['task_id', 'trial', 'traj', 'reward'],
    fields: { item_id: 'task_id', repeat: 'trial', input: 'info.task.instruction', prediction: 'traj' },
    score: 'reward',
  },
  {
    tool: 'Inspect log',
    marks: ['epoch', 'target', 'output.choices'],
    fields: { repeat: 'epoch', expected_output: 'target' },
  },
  {
    tool: 'OpenAI batch',
    marks: ['custom_id', 'body.messages'],
    fields: { item_id: 'custom_id', input: 'body.messages' },
  },
  { tool: 'OpenAI batch', marks: ['custom_id', 'body.input'], fields: { item_id: 'custom_id', input: 'body.input' } },
  { tool: 'OpenAI batch results', marks: ['custom_id', 'response'], fields: { item_id: 'custom_id' } },
  {
    tool: 'Anthropic batch',
    marks: ['custom_id', 'params.messages'],
    fields: { item_id: 'custom_id', input: 'params.messages' },
  },
  {
    tool: 'Google ADK eval set, of which the first turn is read',
    marks: ['eval_id', 'conversation.0.user_content'],
    fields: {
      input: 'conversation.0.user_content.parts.0.text',
      expected_output: 'conversation.0.final_response.parts.0.text',
    },
  },
  { tool: 'Vertex batch', marks: ['request.contents'], fields: { input: 'request.contents' } },
  {
    tool: 'MT-Bench, of which the first turn is read',
    marks: ['question_id', 'turns'],
    fields: { input: 'turns.0', expected_output: 'reference.0' },
  },
  { tool: 'SQuAD', marks: ['answers.text'], fields: { expected_output: 'answers.text' } },
  { tool: 'TriviaQA', marks: ['answer.aliases'], fields: { expected_output: 'answer.aliases' } },
  {
    tool: 'LangChain QA results',
    marks: ['query', 'answer', 'result'],
    fields: { expected_output: 'answer', prediction: 'result' },
    isGolden: true,
  },
  { tool: 'LangSmith dataset', marks: ['inputs', 'outputs'], fields: { expected_output: 'outputs' }, isGolden: true },
  ...[
    ['inputs.*', 'outputs.*'],
    ['input_*', 'output_*'],
  ].map(
    ([input = '', output = '']): ExportShape => ({
      tool: 'LangSmith or Vertex dataset',
      marks: [input, output],
      fields: { input, expected_output: output },
      isGolden: true,
    }),
  ),
  {
    tool: 'OpenAI preference tuning',
    marks: ['input.messages', 'preferred_output'],
    fields: { input: 'input.messages', expected_output: 'preferred_output.0.content' },
  },
  { tool: 'preference tuning', marks: ['prompt', 'chosen'], fields: { expected_output: 'chosen' }, isGolden: true },
  { tool: 'fine-tuning', marks: ['prompt', 'completion'], fields: { expected_output: 'completion' }, isGolden: true },
  {
    tool: 'intent classification',
    marks: ['text', 'category'],
    fields: { expected_output: 'category' },
    isGolden: true,
  },
  { tool: 'Alpaca', marks: ['instruction', 'output'], fields: { expected_output: 'output' }, isGolden: true },
  {
    tool: 'Dolly',
    marks: ['instruction', 'context', 'response', 'category'],
    fields: { expected_output: 'response' },
    isGolden: true,
  },
];
