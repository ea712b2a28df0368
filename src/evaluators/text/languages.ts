// The few words that decide what an answer is, in the languages besides English that models most often answer in.
// Each is the inside of a pattern, in lower case.

/** "Answer", as it stands before one. */
export const ANSWER = [
  'antwort|antwoord|respuesta|réponse|resposta|risposta|odpowiedź|cevap|jawaban|đáp án',
  'ответ|відповідь|答案|回答|正解|答え|정답|उत्तर|الإجابة',
].join('|');

export const IS = 'ist|lautet|est|es|é|è|is|adalah|là|是|为|は|은';

export const OR = 'oder|ou|o|или|或者?|还是|または|또는';

export const NOT = 'nicht|keine?|niet|geen|no|não|non|pas|nie|не|不是?|非';
