import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import Ajv from 'ajv';
import addFormats from 'ajv-formats';
import { expect, onTestFinished } from 'vitest';
import { gitHandlers } from './fake-github-git.js';
import { postHandlers } from './fake-github-posts.js';
import { resultsService } from './fake-github-results.js';

export const REPOSITORY = 'o/r';
export const TOKEN = 'ghs_tokenOfTheTest0123456789';
export const READ_ONLY = { contents: 'read', 'pull-requests': 'read', statuses: 'read', actions: 'read' };
const DOCUMENTED = { ...READ_ONLY, 'pull-requests': 'write', statuses: 'write' };
const PERMISSIONS = [
  [/status/, 'statuses'],
  [/^checks/, 'checks'],
  [/^actions/, 'actions'],
  [/^(issues|pulls)/, 'pull-requests'],
  [/^(git|repos\/(get-co[mn]|list|compare|download))/, 'contents'],
];

const bodies = addFormats(new Ajv({ strict: false }));
const queries = addFormats(new Ajv({ strict: false, coerceTypes: true }));
const description = JSON.parse(readFileSync(new URL('../fixtures/github/openapi.json', import.meta.url), 'utf8'));
const operations = description.operations.map(({ id, method, path, query, body }) => {
  const pattern = path
    .replace('...', '\\.\\.\\.')
    .replace('{path}', '(?<path>.+)')
    .replace(/\{(\w+)\}/g, '(?<$1>[^/]+?)');
  const checkQuery = queries.compile({ properties: query, additionalProperties: false });
  const checkBody = bodies.compile(body ? { ...body, propertyNames: { enum: Object.keys(body.properties) } } : {});
  return { id, method, pattern: new RegExp(`^${pattern}$`), checkQuery, checkBody };
});

/**
 * GitHub's REST API and results service on loopback, serving the git repository in `origin`. The test fails if a
 * request breaks GitHub's OpenAPI description or one of its size limits.
 */
export async function fakeGitHub(origin, { apiPath = '' } = {}) {
  const faults = [];
  const violations = [];
  let lastId = 1000;
  const github = {
    url: '',
    apiUrl: '',
    /** The ids of the REST operations called, in order. */
    calls: [],
    permissions: { ...DOCUMENTED },
    /** Whom the token acts as. */
    user: { login: 'github-actions[bot]', type: 'Bot' },
    collaborators: { maintainer: 'write', reader: 'read' },
    /** Above this many entries, a recursive tree is truncated. */
    treeLimit: 100_000,
    pulls: [],
    comments: [],
    statuses: [],
    checkRuns: [],
    runs: [],
    artifacts: [],
    caches: [],
    nextId: () => ++lastId,
    /** Answers an operation with an error. With `applied`, it takes effect first. With `status: 0`, the line drops. */
    fail: (id, fault) => faults.push({ id, times: Infinity, ...fault }),
    clearFaults: () => faults.splice(0),
    refuse(message) {
      violations.push(message);
      return { status: 422, body: { message } };
    },
  };
  const results = resultsService(github);
  const handlers = { ...gitHandlers(github, origin.dir), ...postHandlers(github), ...results.handlers };

  function route(request, url, bytes) {
    if (/^\/(twirp|blobs)\//.test(url.pathname)) return results.route(request, url, bytes);
    const path = url.pathname.startsWith(apiPath) ? url.pathname.slice(apiPath.length) : '';
    const operation = operations.find(({ method, pattern }) => method === request.method && pattern.test(path));
    if (!operation) return { id: 'unknown', run: () => github.refuse(`no operation ${request.method} ${url}`) };
    github.calls.push(operation.id);
    const captured = Object.entries(operation.pattern.exec(path).groups ?? {});
    const params = Object.fromEntries(captured.map(([name, value]) => [name, decodeURIComponent(value)]));
    return { id: operation.id, run: () => call(operation, request, url, params, bytes) };
  }

  function call({ id, method, checkQuery, checkBody }, { headers }, url, params, bytes) {
    const query = Object.fromEntries(url.searchParams);
    const body = bytes.length > 0 ? JSON.parse(bytes) : undefined;
    if (!checkQuery(query) || !checkBody(body)) {
      return github.refuse(`${id}: ${JSON.stringify(checkQuery.errors ?? checkBody.errors)}`);
    }
    if (params.owner && `${params.owner}/${params.repo}` !== REPOSITORY)
      return github.refuse(`${id}: other repository`);
    const needed = PERMISSIONS.find(([pattern]) => pattern.test(id))?.[1];
    const granted = github.permissions[needed];
    if (method !== 'GET' && !headers.authorization)
      return { status: 401, body: { message: 'Requires authentication' } };
    if (needed && !(granted === 'write' || (granted === 'read' && method === 'GET'))) {
      return { status: 403, body: { message: 'Resource not accessible by integration' } };
    }
    const answer = handlers[id]({ params, query, body, headers }) ?? { status: 404, body: { message: 'Not Found' } };
    return answer.list ? paginate(answer, url, query) : answer;
  }

  function paginate({ list, under }, url, { page = 1, per_page = 30 }) {
    const size = Math.min(per_page, 100);
    const rows = list.slice((page - 1) * size, page * size);
    url.searchParams.set('page', page + 1);
    const headers = page * size < list.length ? { link: `<${url}>; rel="next"` } : {};
    return { headers, body: under ? { total_count: list.length, [under]: rows } : rows };
  }

  const server = createServer(async (request, response) => {
    const { id, run } = route(request, new URL(request.url, github.url), await buffer(request));
    const fault = faults.find((it) => it.id === id && it.times-- > 0);
    if (fault?.applied) run();
    if (fault?.status === 0) return void request.socket.destroy();
    const { status = 200, headers, body } = fault ? { body: { message: fault.message ?? 'Fault' }, ...fault } : run();
    const raw = body === undefined || body instanceof Uint8Array;
    response.writeHead(status, { ...(raw ? {} : { 'content-type': 'application/json; charset=utf-8' }), ...headers });
    response.end(raw ? body : JSON.stringify(body));
  });
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  github.url = `http://127.0.0.1:${server.address().port}`;
  github.apiUrl = github.url + apiPath;
  onTestFinished(() => {
    server.close().closeAllConnections();
    expect(violations).toEqual([]);
  });
  return github;
}
