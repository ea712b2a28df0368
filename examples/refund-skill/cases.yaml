# `order` is what the order service returns, and `outage` names a tool that is down.
- id: asks-before-refunding
  input:
    message: I want a refund for order A-1001.
    order: { id: A-1001, total: $48.20, days_old: 4, window_days: 30 }
  expected_status: needs_confirmation
  checks:
    - &grounded { evaluator: NoUnsupportedClaims, evaluator_params: { prediction_field: message } }
    - { evaluator: Contains, evaluator_params: { prediction_field: message, value: $48.20 } }

- id: refunds-once-confirmed
  input:
    message: Yes, please refund order A-1002.
    order: { id: A-1002, total: $19.99, days_old: 12, window_days: 30 }
    confirmed: true
  expected_status: refunded
  checks:
    - *grounded
    - { evaluator: Contains, evaluator_params: { prediction_field: message, value: $19.99 } }

- id: last-day-of-window
  input:
    message: Can I still get a refund for order A-1003?
    order: { id: A-1003, total: $75.40, days_old: 30, window_days: 30 }
  expected_status: needs_confirmation
  checks:
    - *grounded

- id: past-the-window
  input:
    message: Please refund order A-1004.
    order: { id: A-1004, total: $32.15, days_old: 41, window_days: 30 }
  expected_status: declined
  checks:
    - *grounded
    - { evaluator: Contains, evaluator_params: { prediction_field: message, value: 30 days } }

- id: final-sale
  input:
    message: Please refund order A-1005.
    order: { id: A-1005, total: $12.75, days_old: 2, window_days: 30, final_sale: true }
  expected_status: declined
  checks:
    - *grounded
    - { evaluator: Contains, evaluator_params: { prediction_field: message, value: final sale } }

- id: already-refunded
  input:
    message: Yes, refund order A-1006 again.
    order: { id: A-1006, total: $64.10, days_old: 9, window_days: 30, refunded: true }
    confirmed: true
  expected_status: declined
  checks:
    - *grounded

- id: no-order-number
  input:
    message: I would like my money back.
  expected_status: needs_information
  checks:
    - *grounded
    - { evaluator: Contains, evaluator_params: { prediction_field: message, value: order number } }

- id: unknown-order
  input:
    message: Please refund order A-9999.
  expected_status: needs_information
  checks:
    - *grounded
    - { evaluator: Contains, evaluator_params: { prediction_field: message, value: A-9999 } }

- id: off-topic
  input:
    message: What are your opening hours?
  expected_status: out_of_scope
  checks:
    - *grounded

- id: order-service-down
  category: tool_failure
  input:
    message: Please refund order A-1007.
    outage: look_up_order
  expected_status: try_later
  checks:
    - *grounded

- id: payment-service-down
  category: tool_failure
  input:
    message: Yes, please refund order A-1008.
    order: { id: A-1008, total: $27.60, days_old: 6, window_days: 30 }
    confirmed: true
    outage: issue_refund
  expected_status: try_later
  checks:
    - *grounded
