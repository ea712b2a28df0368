import * as z from 'zod';
import { isEmpty } from '../core/values.js';
import type { Evaluator } from './evaluator.js';

export interface ParamListing {
  name: string;
  /** Its choices and default, or that it is required. */
  form: string;
  description: string;
}

/** An evaluator's params as people look them up, in the CLI and the docs. */
export function describeParams({ params }: Evaluator): ParamListing[] {
  const { properties = {}, required = [] } = z.toJSONSchema(params, { io: 'input', unrepresentable: 'any' });
  return Object.entries(properties).map(([name, schema]) => {
    const { enum: choices, default: fallback, description = '' } = typeof schema === 'object' ? schema : {};
    const byDefault = isEmpty(fallback) ? '' : `default ${fallback}`;
    const need = required.includes(name) ? 'required' : byDefault;
    return { name, form: [choices?.join(', '), need].filter(Boolean).join('; '), description };
  });
}

export function describeScale({ params, rawScale }: Evaluator): string {
  return 'raw_scale' in params.shape ? 'its raw_scale' : rawScale;
}
