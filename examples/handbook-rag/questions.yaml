- id: holiday
  input: How much paid holiday do staff get?
  expected: { answer: 28 days, sources: [holiday] }
- id: carry-over
  input: Does unused holiday carry over?
  expected: { answer: Up to 5, sources: [carry-over] }
- id: sick-note
  input: When does sick leave need a note?
  expected: { answer: more than 3 days, sources: [sick-leave] }
- id: parental-leave
  input: How long is parental leave?
  expected: { answer: 16 weeks, sources: [parental-leave] }
- id: laptop
  input: When is my laptop replaced?
  expected: { answer: 4 years, sources: [laptop] }
- id: hotel-and-meals
  input: What can I claim for a hotel, and are meals extra?
  expected: { answer: $45, sources: [hotels, meals] }
