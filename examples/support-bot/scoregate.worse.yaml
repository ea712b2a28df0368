# The same gate as scoregate.yaml, after a prompt change that made the bot eager to please.
name: support-bot
description: Answers to a camping shop's customers, from its help articles.
items: golden.jsonl
predictions: predictions.worse.jsonl
evaluators:
  answers:
    metrics:
      # The answer holds the expected fact.
      correct: { evaluator: Contains, threshold: 90% }
      # Every number, date and link in the answer comes from the question or the article.
      grounded: { evaluator: NoUnsupportedClaims, threshold: 95% }
gate: { minimum_item_count: 20 }
aggregate_by: [topic]
