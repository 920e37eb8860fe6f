import { pathToFileURL } from 'node:url';
import { CLI } from './server.ts';

const LIBRARY = new URL('index.js', pathToFileURL(CLI)).href;

/** Node's option for running some code before the command, with `fs` and the command's own `Sandbox` to alter. */
export function preload(code: string): string {
  const module = `import fs from 'node:fs';
    import { syncBuiltinESMExports } from 'node:module';
    import { Sandbox } from '${LIBRARY}';
    ${code};
    syncBuiltinESMExports();`;
  return `--import=data:text/javascript;base64,${Buffer.from(module).toString('base64')}`;
}
