- id: quick-boil
  input: { product: kettle, review: "Boils quickly and looks great." }
  expected: positive
- id: leak
  input: { product: kettle, review: "It started to leak after a week." }
  expected: negative
- id: loud-but-quick
  input: { product: kettle, review: "Great speed, but it is so loud." }
  expected: mixed
- id: comfortable
  input: { product: headset, review: "Comfortable for a whole day. I love it." }
  expected: positive
- id: broke
  input: { product: headset, review: "The band broke and support was useless." }
  expected: negative
- id: tight
  input: { product: headset, review: "I love the sound, but the hinge broke." }
  expected: mixed
- id: not-great
  input: { product: lamp, review: "Not great. The switch is flimsy." }
  expected: negative
- id: bright
  input: { product: lamp, review: "Bright, steady and a great price." }
  expected: positive
