import { slug } from '../run/identity.js';
import type { RunIdentity } from '../run/types.js';
import type { Context } from './context.js';
import type { Subject } from './subject.js';

/** Names the gate's artifact, cache and comment. No slug holds a `+`, so no two gates share a label. */
export function gateLabel({ name, key }: RunIdentity): string {
  return key === null ? `scoregate-${slug(name)}` : `scoregate-${slug(name)}+${slug(key)}`;
}

/**
 * A status belongs to a commit, and counts for every pull request that has it as its head. So the plain name is kept for
 * a change into the default branch: any other names its branch, and a run that is about no change names its event.
 */
export function statusName({ name, key }: RunIdentity, target: Subject['target'], context: Context): string {
  const plain = `scoregate/${name}${key === null ? '' : `/${key}`}`;
  if (target === null) return `${plain} (${context.event})`;
  const { branch } = target;
  return branch && context.defaultBranch && branch !== context.defaultBranch ? `${plain} (into ${branch})` : plain;
}
