import { parseJson } from '../../files/json-text.js';
import { parsePythonLiteral } from '../python-literal.js';
import { bracketedIn } from './brackets.js';

/** What models write before a call. The group, where there is one, is the tool's name, and its arguments follow. */
const MARKERS = [
  /<function=([\w.-]+)>/, // Llama, Qwen
  /<invoke name="([\w.-]+)">/,
  /<(?:tool_?calls?|function_?calls?|tool_use)>(?!\s*<(?:function=|invoke |tool_call>))/, // Hermes
  /\[TOOL_CALLS\](?:([\w.-]+)(?:\[ARGS\])?)?/, // Mistral
  /<\|python_tag\|>/, // Llama
  /to=functions\.([\w.-]+)/, // Harmony
  /^Action: *([\w.-]+)\s+Action Input:/, // ReAct
];
const MARKER = new RegExp(MARKERS.map(({ source }) => source).join('|'), 'gim');
const CLOSING = /<\/(?:tool|function|invoke)|^Observation:/im;
const XML_PARAMETER = /<parameter(?:=| name=")([\w.-]+)"?>([^<]*)(<\/parameter>)?/g;

/** Other ways to write a call, which cannot be read. */
const SUSPECTS = [
  /[<[][|｜]?(?:tool|function)[\s_▁-]?(?:call|use|code|request)/, // An unknown tag or special token
  /<(?:use_\w*)?tool\b/,
  /```tool/,
  /["'](?:tool(?:_?(?:name|calls?|use))?|function(?:_?call)?|arguments)["']\s*:/, // A key of broken JSON
  /\bAction Input:/,
  /^(?:```\w*\s)?[\s[`"']*[\w.\\]+\((?:\)|["'{\d]|[\w\\]+ ?=)/, // A reply that starts as code, such as find(id=7)
  /\[["']?[\w.\\]+\([\w\\]+ ?=/, // A list of such calls, anywhere
  /^[a-z.]+_[\w.]+\s*\{\s*"/, // A name and its arguments, after a server has dropped the special tokens
];
const SUSPECT = new RegExp(SUSPECTS.map(({ source }) => source).join('|'), 'i');

export const mayBeCall = (text: string): boolean => SUSPECT.test(text);

/** Undefined unless the text is `<parameter>` elements that can all be read. Their values have no types. */
function xmlArguments(body: string): object | undefined {
  const parameters = [...body.matchAll(XML_PARAMETER)];
  if (body.replace(XML_PARAMETER, '').trim() !== '' || parameters.some((match) => !match[3])) return undefined;
  return Object.fromEntries(parameters.map(([, key, text = '']) => [key, parseJson(text) ?? text.trim()]));
}

function callsAfter(name: string | undefined, body: string): unknown[] {
  const xml = name === undefined ? undefined : xmlArguments(body);
  if (xml !== undefined) return [{ name, args: xml }];
  const values = body.includes('<parameter') ? [] : bracketedIn(body).map((span) => parseJson(span));
  if (values[0] === undefined) return [undefined];
  return name === undefined ? values : [{ name, args: values[0] }];
}

const PYTHON_CALLS = /^\[\s*[\w.]+\(.*\)\s*\]$/s;
const PYTHON_TOKEN = /(["'])(?:\\.|[^\\])*?(?:\1|$)|(?<![\w.])([\w.]+)\(|\b(\w+) ?=|\)/gs;

/** Llama writes `[find(id=7), list_all()]`. Undefined unless every argument is a named literal. */
function pythonCalls(text: string): unknown {
  const asLiteral = (token: string, _quote?: string, name?: string, key?: string) => {
    if (name) return `{'name': '${name}', 'args': {`;
    return key ? `'${key}':` : token.replace(/^\)/, '}}');
  };
  return PYTHON_CALLS.test(text) ? parsePythonLiteral(text.replace(PYTHON_TOKEN, asLiteral)) : undefined;
}

/** The calls that a text marks, each still as the model shaped it. One that cannot be parsed is undefined. */
export function markedCalls(text: string): unknown[] {
  const listed = pythonCalls(text);
  if (Array.isArray(listed)) return listed;
  const markers = [...text.matchAll(MARKER)];
  return markers.flatMap((marker, index) => {
    const [body = ''] = text.slice(marker.index + marker[0].length, markers[index + 1]?.index).split(CLOSING, 1);
    return callsAfter(marker.slice(1).find(Boolean), body);
  });
}
