/** The library: loading and running scenarios, and the parts that traits and systems are built from. */

import { allowThreads } from './host/node/threads.ts';

export { loadPlugins } from './host/node/plugins.ts';
export { type LoadOptions, listScenarios, loadScenario } from './host/node/scenarios.ts';
export { guardScripts, Watchdog } from './host/node/watchdog.ts';
export * from './portable.ts';

allowThreads(1);
