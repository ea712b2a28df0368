import { slug } from '../run/identity.js';
import type { RunIdentity } from '../run/types.js';

/** Names the gate's artifact, cache and comment. No slug holds a `+`, so no two gates share a label. */
export function gateLabel({ name, key }: RunIdentity): string {
  return key === null ? `scoregate-${slug(name)}` : `scoregate-${slug(name)}+${slug(key)}`;
}

/** Only a run that has a base posts the name that a branch requires. Other runs append their `event`. */
export function statusName({ name, key }: RunIdentity, event: string | null): string {
  return `scoregate/${name}${key === null ? '' : `/${key}`}${event === null ? '' : ` (${event})`}`;
}
