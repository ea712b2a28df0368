/** How APIs and frameworks write tool calls. Every key and type here is in the form that `plainKey` gives. */

/** `toolName`, `tool_name` and `tool-name` are one key. */
export const plainKey = (key: string): string => key.replace(/[-_ ]/g, '').toLowerCase();

/** Keys that hold a tool's name, the most telling first. */
export const NAME_KEYS = [
  'toolname', // Vercel AI, Vertex, LlamaIndex, Pydantic AI
  'functionname',
  'tool', // LangChain's agent actions
  'function', // Inspect
  'name',
  'action', // ReAct as JSON
  'tooltype', // Gemini's built-in tools
];

/** Keys that hold a call's arguments. */
export const ARGUMENT_KEYS = [
  'arguments', // OpenAI, Ollama, MCP
  'args', // Gemini, LangChain
  'input', // Anthropic, Bedrock, Vercel AI
  'toolinput', // Vertex, LangChain's agent actions
  'toolkwargs', // LlamaIndex
  'inputparameters', // DeepEval
  'parameters', // Llama, Cohere
  'params',
  'kwargs',
  'toolargs',
  'actioninput',
];

/** Keys under which one call is wrapped. */
export const WRAPPER_KEYS = [
  'function', // OpenAI, Ollama
  'custom', // OpenAI's custom tools
  'functioncall', // Gemini
  'tooluse', // Bedrock
  'toolcall', // Azure
  'toolinvocation', // Vercel AI 4
  'action', // LangChain.js's intermediate steps
];

/** What is recorded about a call, and is never its arguments. */
export const BOOKKEEPING_KEY =
  /^(type|kind|partkind|blocktype|index|description|reasoning|(tool)?(output|result)s?|observation|containerid|(tool)?(call|use)id|toolid)$/;

/** These could be arguments, and are bookkeeping only in what an API has marked as a call. */
export const API_KEY = /^(id|status|state)$/;

export const TYPE_KEYS = ['type', 'partkind', 'blocktype'];
export const BODY_KEYS = ['content', 'parts', 'blocks', 'value'];
export const ROLE_KEYS = ['role', 'from'];

export const CALL_TYPE = /^function$|^dynamictool$|(call|tooluse)$/;
export const RESULT_TYPE = /(tool|function|call)(result|output|response|return|error)$/;
export const RESULT_KEYS = ['functionresponse', 'toolresult', 'toolresponse'];

/** Types that are themselves the tool's name: OpenAI's built-in tools, and Vercel AI's UI messages. */
export const NAMING_TYPES = [
  /^(?!function_|tool_|mcp_|custom_tool_|invalid_)(\w+)_call$/,
  /^tool-(?!(?:call|use|invocation)$)(.+)$/,
];

/** Roles, and the types that stand for them in LangChain and Pydantic AI. */
export const ASSISTANT = /^(assistant|model|ai|agent|bot|chatbot|gpt|aimessage(chunk)?)$/;
export const TOOL = /^(tool|function|ipython|observation)$/;
export const OTHER_SPEAKER = /^(user|human|system|developer|(user|system|retry)prompt)$/;

export const TEXT_TYPE = /^(output_)?text$/;

/** Parts that are not calls, whatever they hold. */
export const INERT_TYPE = /^(reasoning|thinking|redactedthinking|mcplisttools|mcptoollisting|stepstart)$/;

/**
 * Where an object keeps its calls. Frameworks keep the same calls in several places, so only the first entry that has
 * any is read, and the fullest comes first. All that is in a `list` must be a call; `content` may hold other things.
 */
export const HOLDERS: readonly { keys: readonly string[]; holds: 'list' | 'content' }[] = [
  { keys: ['steps'], holds: 'content' }, // Vercel AI, whose `toolCalls` are only the last step's
  { keys: ['toolcalls', 'invalidtoolcalls'], holds: 'list' },
  { keys: ['toolscalled'], holds: 'list' }, // DeepEval
  { keys: ['functioncalls'], holds: 'list' }, // Gemini's SDKs
  { keys: ['functioncall'], holds: 'list' }, // OpenAI, before tools
  { keys: ['tooluses'], holds: 'list' }, // Google ADK
  { keys: ['toolinvocations'], holds: 'list' }, // Vercel AI 4
  { keys: ['intermediatesteps'], holds: 'list' }, // LangChain
  { keys: ['predictedtrajectory'], holds: 'list' }, // Vertex
  { keys: ['generateditems'], holds: 'content' }, // OpenAI Agents
  { keys: ['messages'], holds: 'content' },
  { keys: ['automaticfunctioncallinghistory', 'choices', 'candidates'], holds: 'content' },
  { keys: ['message'], holds: 'content' },
  { keys: ['content', 'parts', 'blocks'], holds: 'content' },
  { keys: ['additionalkwargs'], holds: 'content' }, // LangChain, LlamaIndex
  { keys: ['output', 'response', 'body', 'state'], holds: 'content' },
  { keys: ['text', 'value'], holds: 'content' },
];

export const LIST_KEYS = HOLDERS.flatMap(({ keys, holds }) => (holds === 'list' ? keys : []));

/** Lists of other answers to one request, of which an application uses the first. */
export const ALTERNATIVES_KEY = /^(choices|candidates)$/;

/** An unknown key or type with such a name may hold a call. */
export const SUSPECT_NAME = /tool|function|invo[ck]|calls?$|actions$|^arguments$|executablecode/;

/** Keys that speak of tools and hold no call: the request's settings, citations and counts. */
export const INERT_KEY = /^(toolchoice|toolconfig|request|citations|\w*(usage|usagemetadata|metrics))$/;

/** Keys that hold the tools on offer, or sometimes the ones called. */
export const DEFINITIONS_KEY = /^(tools|functions)$/;
