import { afterAll } from 'vitest';
import { saveCounts } from '../../scripts/coverage/counts.mjs';

afterAll(saveCounts);
