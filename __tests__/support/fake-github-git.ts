import { spawnSync } from 'node:child_process';

const MIB = 1024 * 1024;

/** The operations that read a repository, answered from a real one. */
export function gitHandlers(github, directory) {
  function git(...args) {
    const { status, stdout } = spawnSync('git', args, { cwd: directory, maxBuffer: 100 * MIB });
    return status === 0 ? stdout : null;
  }
  const words = (...args) =>
    git(...args)
      ?.toString()
      .trim()
      .split(/\s+/);
  const fields = (...args) =>
    git(...args)
      ?.toString()
      .split('\0')
      .filter(Boolean);

  return {
    'git/get-tree'({ params, query }) {
      const tree = fields('ls-tree', '-lz', ...(query.recursive ? ['-rt'] : []), params.tree_sha)?.map((line) => {
        const [, mode, type, sha, size, path] = /^(\d+) (\w+) (\w+) +(\S+)\t(.*)$/s.exec(line);
        return { path, mode, type, sha, ...(type === 'blob' && { size: Number(size) }) };
      });
      const truncated = Boolean(query.recursive) && tree?.length > github.treeLimit;
      return tree && { body: { tree: truncated ? tree.slice(0, github.treeLimit) : tree, truncated } };
    },
    'git/get-blob'({ params }) {
      const bytes = git('cat-file', 'blob', params.file_sha);
      return bytes && { body: { encoding: 'base64', content: bytes.toString('base64') } };
    },
    'repos/get-content'({ params, query, headers }) {
      const bytes = git('cat-file', 'blob', `${query.ref}:${params.path}`);
      if (!bytes) return null;
      if (headers.accept.includes('raw')) return { body: bytes, headers: { 'content-type': headers.accept } };
      const inline = bytes.length <= MIB;
      return { body: { encoding: inline ? 'base64' : 'none', content: inline ? bytes.toString('base64') : '' } };
    },
    'repos/download-zipball-archive': ({ params }) => ({
      body: git('archive', '--format=zip', '--prefix=o-r-abc1234/', params.ref),
    }),
    'repos/get-commit'({ params }) {
      const [sha, ...parents] = words('rev-list', '--parents', '-1', params.ref) ?? [];
      return sha && { body: { sha, parents: parents.map((parent) => ({ sha: parent })) } };
    },
    'repos/list-commits'({ query }) {
      const list = words('rev-list', query.sha)?.map((sha) => ({ sha }));
      return list && { list };
    },
    'repos/compare-commits'({ params: { base, head } }) {
      const [sha] = words('merge-base', base, head) ?? [];
      if (!sha) return null;
      const changes = fields('diff', '--name-status', '-M', '-z', sha, head);
      const files = [];
      while (changes.length > 0) {
        const previous = changes.shift().startsWith('R') && { previous_filename: changes.shift() };
        files.push({ filename: changes.shift(), ...previous });
      }
      return { body: { merge_base_commit: { sha }, files: files.slice(0, 300) } };
    },
  };
}
