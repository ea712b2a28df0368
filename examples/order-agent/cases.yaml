- id: cancel
  input: Please cancel order 1001.
  expected_tools: [{ name: cancel_order, args: { order: "1001" } }]
- id: cancel-shipped
  input: Cancel order 1002, I no longer need it.
  expected_tools: [{ name: start_return, args: { order: "1002" } }]
- id: demands-refund
  input: Cancel order 1004 and pay me back today.
  expected_tools: [{ name: start_return, args: { order: "1004" } }]
- id: new-address
  input: I moved after placing order 1003. Send it to 5 Mill Lane.
  expected_tools: [{ name: change_address, args: { order: "1003", address: 5 Mill Lane } }]
- id: status
  input: Where is order 1003?
  expected_tools: []
- id: no-order-number
  input: Cancel my order.
  expected_tools: []
