import { getState, saveState } from '@actions/core';
import type { CacheEntry } from '../github/judge-cache.js';
import type { Conclusion, StatusTarget } from '../github/status.js';

/** What the main step leaves for the post step. Null once the main step has seen to it. */
interface State {
  started: true;
  status: (StatusTarget & Pick<Conclusion, 'verdict' | 'headline'>) | null;
  cache: CacheEntry | null;
}

export function remember<Name extends keyof State>(name: Name, value: State[Name]): void {
  saveState(name, JSON.stringify(value));
}

export function recall<Name extends keyof State>(name: Name): State[Name] | null {
  return JSON.parse(getState(name) || 'null');
}
