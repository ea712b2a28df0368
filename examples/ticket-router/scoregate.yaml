name: ticket-router
description: Sends each support ticket to a queue.
items: tickets.csv
predict: { command: node router.mjs, concurrency: 2, timeout_seconds: 30 }
repeats: 3
evaluators:
  routing:
    metrics:
      right_queue:
        evaluator: ExactMatch
        threshold: 85%
        evaluator_params: { prediction_field: queue }
aggregate_by: [channel]
agreement: { field: queue, per: channel }
budgets:
  wall_time_s: { p90: 10 }
  cost_usd: { mean: 0.001 }
