name: intent-classifier
description: Names the intent of a message to a bank.
items: messages.csv
predictions: predictions.worse.csv
evaluators:
  intents:
    metrics:
      intent:
        evaluator: Label
        threshold: 85%
        macro_f1: 80%
        each: { by: expected, threshold: 50%, min_items: 3 }
