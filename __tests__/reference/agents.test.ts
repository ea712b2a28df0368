import { expect, it } from 'vitest';
import { project } from '../support/project.js';
import { referenceJson, referencePath } from '../support/reference.js';

it("reproduces tau-bench's pass^1 and pass^4, and matches the calls of its episodes", async () => {
  const expected = referenceJson('tau-bench/expected.json');
  const { params, passes_of_84_successes, passes_of_116_failures } = expected.tool_call_match;
  const { summary, results } = await project({
    'scoregate.yaml': {
      name: 'airline',
      items: {
        path: referencePath('tau-bench/gpt-4o-airline.json'),
        fields: {
          item_id: 'task_id',
          repeat: 'trial',
          input: 'info.task.instruction',
          expected_output: 'info.task.actions',
          prediction: 'traj',
        },
      },
      evaluators: {
        default: {
          metrics: {
            reward: {
              evaluator: 'Precomputed',
              threshold: '40%',
              every_repeat: '20%',
              evaluator_params: { prediction_field: 'reward', raw_scale: 'binary' },
            },
            calls: { evaluator: 'ToolCallMatch', evaluator_params: params },
          },
        },
      },
    },
  }).run();

  const resultsOf = (name) => results().filter(({ metric_name }) => metric_name === name);
  const [rewards, calls] = [resultsOf('reward'), resultsOf('calls')];
  const matchesAmong = (reward) =>
    calls.filter(({ raw_score }, index) => raw_score === 1 && rewards[index].raw_score === reward).length;

  expect(summary.verdict).toBe('passed');
  expect(rewards.filter(({ raw_score }) => raw_score === 1).length / rewards.length).toBe(expected.mean_reward);
  expect(summary.scores.find(({ metric_name }) => metric_name === 'reward').every_repeat).toBe(expected.every_repeat);
  expect(calls.filter(({ raw_score }) => raw_score !== null)).toHaveLength(200);
  expect([matchesAmong(1), matchesAmong(0)]).toEqual([passes_of_84_successes, passes_of_116_failures]);
});
