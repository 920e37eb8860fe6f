/** Makes the built page a site: one that works offline, can be installed, and holds all that publishing another needs. */
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { type AliasOptions, build, type Plugin, type ResolvedConfig, type Rolldown, type UserConfig } from 'vite';
import { siteFiles } from '../src/host/site/folder.ts';
import { PLAIN_PAGE } from '../src/host/site/publication.ts';
import { PAGE_FILE } from '../src/host/site/site.ts';
import { checksumOf } from '../src/scenario/formats/packed.ts';
import { oneFileProgram } from './one-file-program.ts';

async function serviceWorkerCode({ root }: ResolvedConfig): Promise<string> {
  const { output } = (await build({
    configFile: false,
    logLevel: 'warn',
    root,
    build: {
      write: false,
      license: { fileName: 'licences.md' },
      rolldownOptions: { input: join(root, 'site/service-worker.ts'), output: { format: 'iife' } },
    },
  })) as Rolldown.RolldownOutput;
  const [{ code }, licences] = output;
  return `${code}\n/*\n${(licences as Rolldown.OutputAsset).source.toString().replaceAll('*/', '* /').replaceAll('\r', '')}\n*/\n`;
}

async function finish(config: ResolvedConfig, alias: AliasOptions): Promise<void> {
  const at = (path: string): string => join(config.build.outDir, path);
  const addScript = (name: string, code: string): string => {
    const path = `assets/${name}-${checksumOf(Buffer.from(code)).toString(36)}.js`;
    writeFileSync(at(path), code);
    return path;
  };
  const notices = readdirSync(at('.'))
    .filter((path) => path.startsWith('licences'))
    .flatMap((path) => readFileSync(at(path), 'utf8').split(/^(?=## )/m));
  const licences = [...new Set(notices.map((notice) => notice.trim()))].join('\n\n');
  const program = addScript('one-file', await oneFileProgram(config, alias, licences));
  const offline = addScript('offline', await serviceWorkerCode(config));
  const paths = readdirSync(at('.'), { recursive: true, encoding: 'utf8' })
    .filter((path) => path !== PAGE_FILE && statSync(at(path)).isFile())
    .map((path) => path.replaceAll(sep, '/'));
  const files = Object.fromEntries(paths.sort().map((path) => [path, checksumOf(readFileSync(at(path)))]));
  const html = readFileSync(at(PAGE_FILE), 'utf8');
  for (const [path, content] of siteFiles({ html, files, program, offline }, PLAIN_PAGE))
    writeFileSync(at(path), content);
}

export function pageSite(): Plugin {
  let config: ResolvedConfig;
  let alias: AliasOptions;
  return {
    name: 'page-site',
    apply: 'build',
    config({ resolve }): UserConfig {
      alias = resolve?.alias ?? {};
      // It is a build of its own, so the time that it takes is nothing to warn of.
      return { build: { rolldownOptions: { checks: { bundlerTimings: false } } } };
    },
    configResolved(resolved): void {
      config = resolved;
    },
    writeBundle: () => finish(config, alias),
  };
}
