const FORBIDDEN = { status: 403, body: { message: 'Resource not accessible by integration' } };
const created = (body) => ({ status: 201, body });

/** Adds a comment as GitHub would store it. */
export function addComment(github, user, body, more = {}) {
  const id = github.nextId();
  const time = '2026-01-01T00:00:00Z';
  const html_url = `https://github.localhost/o/r/pull/7#issuecomment-${id}`;
  const author = typeof user === 'string' ? { login: user, type: 'User' } : user;
  github.comments.push({ id, issue: 7, user: author, body, html_url, created_at: time, updated_at: time, ...more });
  return github.comments.at(-1);
}

/** Pull requests, comments, statuses and check runs, with the limits that the OpenAPI description leaves out. */
export function postHandlers(github) {
  const longComment = ({ body }) => body.length > 65_536 && github.refuse('the comment is too long');
  const longOutput = ({ output }) =>
    [output?.summary, output?.text].some((text) => Buffer.byteLength(text ?? '') > 65_535) &&
    github.refuse("the check run's output is too long");

  return {
    'users/get-authenticated': () => (github.user.type === 'Bot' ? FORBIDDEN : { body: github.user }),
    'repos/get-collaborator-permission-level': ({ params }) => ({
      body: { permission: github.collaborators[params.username] ?? 'none' },
    }),
    'pulls/get'({ params }) {
      const pull = github.pulls.find(({ number }) => number === Number(params.pull_number));
      return pull && { body: pull };
    },
    'pulls/list': ({ query }) => ({
      list: github.pulls.filter(({ head }) => !query.head || head.label === query.head),
    }),
    'issues/list-comments': ({ params }) => ({
      list: github.comments.filter(({ issue }) => issue === Number(params.issue_number)),
    }),
    'issues/create-comment': ({ params, body }) =>
      longComment(body) || created(addComment(github, github.user, body.body, { issue: Number(params.issue_number) })),
    'issues/update-comment'({ params, body }) {
      const comment = github.comments.find(({ id }) => id === Number(params.comment_id));
      return longComment(body) || (comment && { body: Object.assign(comment, body) });
    },
    'repos/create-commit-status'({ params, body }) {
      if (body.description.length > 140) return github.refuse('the description is too long');
      if (/[\u{10000}-\u{10ffff}]/u.test(body.description + body.context)) return github.refuse('4-byte Unicode');
      github.statuses.push({ id: github.nextId(), sha: params.sha, ...body });
      return created(github.statuses.at(-1));
    },
    'repos/list-commit-statuses-for-ref': ({ params }) => ({
      list: github.statuses.filter(({ sha }) => sha === params.ref).reverse(),
    }),
    'checks/create'({ body }) {
      github.checkRuns.push({ id: github.nextId(), annotations: [], ...body });
      return longOutput(body) || created(github.checkRuns.at(-1));
    },
    'checks/update'({ params, body }) {
      const run = github.checkRuns.find(({ id }) => id === Number(params.check_run_id));
      run.annotations.push(...(body.output?.annotations ?? []));
      return longOutput(body) || { body: Object.assign(run, body) };
    },
    'checks/list-for-ref': ({ params, query }) => ({
      under: 'check_runs',
      list: github.checkRuns.filter(({ head_sha, name }) => head_sha === params.ref && name === query.check_name),
    }),
  };
}
