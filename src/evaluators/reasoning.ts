export { withoutReasoning } from '../datasets/replies/reasoning.js';
