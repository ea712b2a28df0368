import { getState, saveState } from '@actions/core';
import type { Conclusion, StatusTarget } from '../github/status.js';

/** The work that the main step leaves for the post step. Null once it is done. */
interface State {
  started: true;
  status: (StatusTarget & Pick<Conclusion, 'verdict' | 'headline'>) | null;
  keepsCacheLocal: true;
  cache: { path: string; key: string } | null;
}

/** The runner shows saved state only to later steps. */
const writtenInThisStep = new Map<keyof State, string>();

export function writeState<Name extends keyof State>(name: Name, value: State[Name]): void {
  writtenInThisStep.set(name, JSON.stringify(value));
  saveState(name, JSON.stringify(value));
}

export function readState<Name extends keyof State>(name: Name): State[Name] | null {
  return JSON.parse(writtenInThisStep.get(name) || getState(name) || 'null');
}
