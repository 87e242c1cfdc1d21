export { marsh } from './marsh';
export * from './meadow';
