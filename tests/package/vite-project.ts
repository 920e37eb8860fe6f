/** A user's Vite project, with no configuration, round the installed package. */
import { spawn } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { onTestFinished } from 'vitest';
import { add } from './installing.ts';

export const SCRIPTED_BUGS = `format: 2
species:
  bug:
    energy: { start: 100 }
    walk: { cost: 1 }
    script: { source: 'function propose() { return { rotation: 6 * Math.random() }; }' }
populate: [{ species: bug, count: 5 }]
`;

const PAGE = `<!doctype html>
<link rel="icon" href="data:,">
<ecotone-world scenario="jungle" seed="7" knobs="plantEnergy: 40" controls="plantEnergy" chart paused></ecotone-world>
<ecotone-world paused><script type="text/yaml">${SCRIPTED_BUGS}</script></ecotone-world>
<output></output>
<script type="module" src="/main.ts"></script>
`;

export const MAIN = `import { loadScenario, Sandbox } from 'ecotone/browser';
import 'ecotone/element';

const hashes: string[] = [];
for (const world of document.querySelectorAll('ecotone-world')) {
  world.addEventListener('tick', ({ detail }) => world.setAttribute('data-tick', detail.tick.toFixed()));
  await world.step(50);
  hashes.push(await world.hash());
}
for (const source of ['ants', new Blob([${JSON.stringify(SCRIPTED_BUGS)}])]) {
  const sandbox = await Sandbox.create(await loadScenario(source));
  sandbox.step(50);
  hashes.push(sandbox.hash());
}
document.querySelector('output')?.append(hashes.join(' '));
// @ts-expect-error
export const wrong = () => document.createElement('ecotone-world').step('ten');
`;

export function addVite(project: string): void {
  add(project, `vite@${JSON.parse(readFileSync('package.json', 'utf8')).devDependencies.vite}`);
  writeFileSync(join(project, 'index.html'), PAGE);
  writeFileSync(join(project, 'main.ts'), MAIN);
}

/** Runs `vite dev` or `vite preview` until the test ends, and gives its address. */
export function startVite(project: string, command: string): Promise<string> {
  const args = [join(project, 'node_modules/vite/bin/vite.js'), command, '--host', '127.0.0.1', '--port', '0'];
  const server = spawn(process.execPath, args, { cwd: project, env: { PATH: process.env.PATH } });
  onTestFinished(() => void server.kill());
  return new Promise((resolve, reject) => {
    let output = '';
    for (const stream of [server.stdout, server.stderr])
      stream.on('data', (text) => {
        output += stripVTControlCharacters(String(text));
        const [url] = /http:\/\/127\.0\.0\.1:\d+\//.exec(output) ?? [];
        if (url) resolve(url);
      });
    server.on('exit', () => reject(new Error(output)));
  });
}
