const REPOSITORY_ID = 1;
const FORK_ID = 2;

/** The token from which `@actions/artifact` learns the run that it belongs to. */
export function runtimeToken(runId) {
  const claims = Buffer.from(JSON.stringify({ scp: `Actions.Results:${runId}:job` })).toString('base64url');
  return `e30.${claims}.signature`;
}

/**
 * Artifacts and the cache, written from the source of `@actions/artifact` and `@actions/cache`: their Twirp services,
 * the blob storage that those sign addresses for, and the REST operations on artifacts.
 */
export function resultsService(github) {
  const blobs = new Map();
  const blocks = new Map();
  const address = (name) => `${github.url}/blobs/container/${encodeURIComponent(name)}?sig=signature`;
  const runOf = (id) => github.runs.find((run) => run.id === Number(id));
  const callerOf = ({ headers }) => github.runs.find(({ id }) => headers.authorization.endsWith(runtimeToken(id)));
  const named = (runId, name) => github.artifacts.filter((it) => it.run.id === Number(runId) && it.name === name);

  const twirp = {
    CreateArtifact: ({ workflow_run_backend_id: runId, name }) =>
      named(runId, name).length > 0
        ? { status: 409, body: { code: 'already_exists', msg: 'an artifact with this name already exists' } }
        : { body: { ok: true, signed_upload_url: address(`${runId}-${name}`) } },
    FinalizeArtifact({ workflow_run_backend_id: runId, name }) {
      const id = github.nextId();
      github.artifacts.push({ id, name, run: runOf(runId), zip: blobs.get(`${runId}-${name}`), expired: false });
      return { body: { ok: true, artifact_id: String(id) } };
    },
    ListArtifacts({ name_filter, ...ids }) {
      const found = named(ids.workflow_run_backend_id, name_filter);
      return { body: { artifacts: found.map(({ id, name }) => ({ ...ids, database_id: String(id), name })) } };
    },
    DeleteArtifact({ workflow_run_backend_id: runId, name }) {
      const [{ id }] = github.artifacts.splice(github.artifacts.indexOf(named(runId, name)[0]), 1);
      return { body: { ok: true, artifact_id: String(id) } };
    },
    // A run reads the entries of its own ref first, then those of the default branch.
    GetCacheEntryDownloadURL({ key, restore_keys, version }, { ref }) {
      const inScope = (scope) => github.caches.filter((entry) => entry.version === version && entry.ref === scope);
      const [hit] = [ref, 'refs/heads/main'].flatMap((scope) =>
        [key, ...restore_keys].flatMap((prefix) => inScope(scope).findLast((it) => it.key.startsWith(prefix)) ?? []),
      );
      return { body: hit ? { ok: true, matched_key: hit.key, signed_download_url: address(hit.key) } : { ok: false } };
    },
    CreateCacheEntry: ({ key }) => ({ body: { ok: !blobs.has(key), signed_upload_url: address(key) } }),
    FinalizeCacheEntryUpload: (entry, { ref }) => ({
      body: { ok: true, entry_id: String(github.caches.push({ ...entry, ref })) },
    }),
  };

  function storage({ method }, url, bytes) {
    const name = decodeURIComponent(url.pathname.split('/').at(-1));
    if (method === 'GET') {
      const body = github.artifacts.find(({ id }) => `${id}.zip` === name)?.zip ?? blobs.get(name);
      return { body, headers: { 'content-length': body.length } };
    }
    const step = url.searchParams.get('comp');
    const listed = () => [...bytes.toString().matchAll(/<Latest>(.*?)</g)].map(([, id]) => blocks.get(id));
    if (step === 'block') blocks.set(url.searchParams.get('blockid'), bytes);
    else blobs.set(name, step === 'blocklist' ? Buffer.concat(listed()) : bytes);
    return { status: 201 };
  }

  function listing(artifacts, name) {
    const rows = artifacts.filter((it) => !name || it.name === name).reverse();
    const list = rows.map(({ run: { id, head_branch, head_sha, head_repository, repository }, zip, ...artifact }) => {
      const head_repository_id = head_repository.full_name === repository.full_name ? REPOSITORY_ID : FORK_ID;
      const workflow_run = { id, head_branch, head_sha, repository_id: REPOSITORY_ID, head_repository_id };
      return { size_in_bytes: zip.length, ...artifact, workflow_run };
    });
    return { under: 'artifacts', list };
  }

  return {
    route(request, url, bytes) {
      if (url.pathname.startsWith('/blobs/')) return { id: 'blob', run: () => storage(request, url, bytes) };
      const id = url.pathname.split('/').at(-1);
      return { id, run: () => twirp[id](JSON.parse(bytes), callerOf(request)) };
    },
    handlers: {
      'actions/list-artifacts-for-repo': ({ query }) => listing(github.artifacts, query.name),
      'actions/list-workflow-run-artifacts': ({ params, query }) =>
        listing(
          github.artifacts.filter(({ run }) => run === runOf(params.run_id)),
          query.name,
        ),
      'actions/get-workflow-run': ({ params }) => ({ body: runOf(params.run_id) }),
      'actions/download-artifact': ({ params }) => ({
        status: 302,
        headers: { location: address(`${params.artifact_id}.zip`) },
      }),
    },
  };
}
