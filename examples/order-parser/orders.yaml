- id: digits
  input: Please send 40 pens by Friday.
  expected: { product: pen, quantity: 40 }
- id: word
  input: We need two staplers.
  expected: { product: stapler, quantity: 2 }
- id: article
  input: Could I get a notebook?
  expected: { product: notebook, quantity: 1 }
- id: dozen
  input: A dozen blue pens, please.
  expected: { product: pen, quantity: 12 }
- id: adjective
  input: Add 3 lined notebooks to my order.
  expected: { product: notebook, quantity: 3 }
- id: no-order
  input: When do you open on Monday?
  expected: { product: unknown, quantity: 0 }
- id: capitals
  input: SEND ONE STAPLER
  expected: { product: stapler, quantity: 1 }
- id: correction
  input: 5 pens. Sorry, make that 6.
  expected: { product: pen, quantity: 6 }
