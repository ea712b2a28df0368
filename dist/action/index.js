import { startAction } from '../lib/index.js';

await startAction();
