/** The library for a browser or a bundler. It imports nothing of Node's, and brings the built-ins with it. */

export { listScenarios } from './host/browser/built-ins.ts';
export { type LoadOptions, loadScenario } from './host/browser/loading.ts';
export * from './portable.ts';
