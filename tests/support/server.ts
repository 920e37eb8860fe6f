import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

export const CLI = fileURLToPath(new URL('../../dist/node/cli.js', import.meta.url));

/** Starts the built command's server on a free port. */
export async function serve(...args: string[]): Promise<{ url: string; stop: () => Promise<number> }> {
  const child = spawn(process.execPath, [CLI, ...args, '--port', '0'], { stdio: ['ignore', 'pipe', 'ignore'] });
  const exit = once(child, 'exit');
  const [line] = await Promise.race([once(child.stdout, 'data'), exit]);
  const stop = async (): Promise<number> => {
    child.kill('SIGINT');
    return (await exit)[0];
  };
  return { url: String(line).trim(), stop };
}
