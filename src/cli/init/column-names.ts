// Names that are too loose to be recognised in a run, but good for a guess that the user gets to read.
// They are matched in lower case, without spaces, hyphens, underscores or dots. Each list has its best name first.

const named = (...patterns: string[]) => patterns.map((pattern) => new RegExp(`^(?:${pattern})$`));

const ANSWER =
  '(final)?(answer|output|response|reply|completion|generation|result|label|class|option|choice|text|value)s?';
const TRUE = '(expected|gold(en)?|groundtruth|truth|gt|ref(erence)?|ideal|correct|true|right|best|target|desired)';
const MODEL =
  '(actual|generated|pred(icted)?|model|llm|ai|bot|chatbot|(chat)?gpt\\w{0,3}|assistant|agent|rag|system|candidate)';

/** Whatever else a file has, these hold the expected output. */
export const CLEARLY_EXPECTED = named(
  'expected(output)?|groundtruth|reference|ideal|truth',
  `${TRUE}${ANSWER}|${ANSWER}(gt|gold|true)|gold(en)?|gt|ytrue|(groundtruth|reference|expectation)s`,
);

/** Terms that the output must all hold, and not several right answers. */
export const KEYWORDS = new RegExp(
  `^(${TRUE}|expect|required|key|must|should|answer)+(keywords|facts|terms|topics|(contain|include|mention)s?)$`,
);
/** Good for an expected output only if the values bear it out. */
export const MAYBE_EXPECTED = named(
  'intents?|sentiment|class|summary|highlights|correct',
  '(expect|gold|groundtruth|reference|ideal)(?!.*(source|doc|chunk|citation|page)).*',
);

export const NAMES = {
  item_id: named('(item)?id', '(question|task|example|sample|case|test|testcase|query|eval|q|u|uu)id'),
  repeat: named('repeat', 'trial|epoch|attempt|repetition|run'),
  input: named(
    'instruction',
    'input|question|query|prompt',
    '(user|customer|test)(input|query|question|message|prompt|request)|(input|question|query|prompt)(s|text|stem)',
    'problem|messages?|conversations?|contents|utterance|request|text|sentence\\d?|q|premise|claim|ctx',
    '(?!system|expected|context).*(question|query|prompt|input|instruction|problem|message|utterance|request|text)s?',
    'task|goal|turns|article|document|dialogue|review|tweet|email|ticket|content|body',
    'source|src',
  ),
  expected_output: [
    ...CLEARLY_EXPECTED,
    ...named('answer', 'answers|answerkey|targets?|labels?|canonicalsolution|solutions?|answermatchingbehavior'),
  ],
  prediction: named(
    'prediction|actualoutput',
    'output|response',
    `(${MODEL}|outputs?|response)${ANSWER}|${ANSWER}pred(icted)?|y?pred(iction)?s?|predicted.*|outputs|responses|completion|generat(ion|ed)|actual`,
    'answer',
  ),
  context: named(
    'context',
    `${TRUE}contexts?`,
    'passages?|paragraphs?|documents?|knowledge|article|story|body|background',
  ),
  expected_tools: named('expectedtools', `${TRUE}(trajectory|tool(s|calls?|use)|actions|functioncalls?)`),
  tool_calls: named('toolcalls|toolscalled', `${MODEL}(trajectory|tool(s|calls?|use)|actions|functioncalls?)`),
};

/** A column that describes another, or that is too loose to be compared with an output. */
export const SIDE_COLUMN =
  /(.id|ids|hash|tokens|length|time|score|type|format|count|ed(at|by)|url|.(sources?|contexts?|doc(ument)?s?|chunks?|tools?)|expectedstatus)$/;

/** The options of a multiple-choice question. */
export const OPTION = /^(options?|choices?|endings?|(option|choice|ending|op)?[a-j]|(option|choice|ending|sol)\d)$/;
/** Options where the expected output is a letter or a digit. Elsewhere they may be more right answers. */
export const NUMBERED_ANSWER = /^ans(wer)?[a-j\d]$/;

/** What a question is incomplete without, by the column that was taken for the input. */
export const SECOND_PART: Record<string, RegExp> = {
  instruction: /^(input|question|query|text)$/,
  premise: /^hypothesis$/,
  sentence1: /^sentence2$/,
  question1: /^question2$/,
};

/** The only key of an object that is a mere wrapper. Any other is part of a structured answer. */
export const WRAPPER_KEY = new RegExp(
  `^(?:${TRUE}|(?:${TRUE}|${MODEL})?${ANSWER}|content|prediction|category|intent)$`,
);
/** The answer's key in an object that has more beside it. */
export const ANSWER_KEY = /^((expected|final|reference)?answer|expected(response|output)|groundtruth|reference)$/;
export const LABEL_COLUMN = /(label|class|intent|sentiment|category)s?$/;
