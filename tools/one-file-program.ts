/** Builds the whole page as one script: its markup, styles, code, worker and WebAssembly. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type AliasOptions, build, type Plugin, type ResolvedConfig, type Rolldown } from 'vite';
import { phaserParts } from './phaser-parts.ts';
import { uplotLocale } from './uplot-locale.ts';

/** A page on a disk cannot start a worker from a file, nor a module worker at all. */
const inlineWorkers: Plugin = {
  name: 'inline-workers',
  enforce: 'pre',
  transform: {
    filter: { id: /src\/app\/.*\.ts$/, code: 'new Worker(' },
    handler(code: string): string {
      const imports: string[] = [];
      const starting = /new Worker\(new URL\('([^']+)', import\.meta\.url\), \{ type: 'module' \}\)/g;
      const changed = code.replace(starting, (_call, path: string) => {
        const name = `InlineWorker${imports.length}`;
        imports.push(`import ${name} from './${path}?worker&inline';`);
        return `new ${name}()`;
      });
      return [changed, ...imports].join('\n');
    },
  },
};

const withStartUp: Plugin = {
  name: 'with-start-up',
  transformIndexHtml: {
    order: 'pre',
    handler: (html) => html.replace('</title>', '$&<script type="module" src="./start-up.ts"></script>'),
  },
};

/** Code that puts the page in place of the message with which a published file begins. */
function drawing(html: string, css: string): string {
  const [head, body] = ['head', 'body'].map((tag) => new RegExp(`<${tag}>(.*)</${tag}>`, 's').exec(html)?.[1]);
  if (head === undefined || body === undefined) throw new Error('index.html needs a plain <head> and <body>');
  const tags = head.match(/<meta name[^>]*>|<link rel="icon"[^>]*>/g)?.join('');
  return `document.getElementById("start-up").remove();
document.head.insertAdjacentHTML("beforeend", ${JSON.stringify(`${tags}<style>${css}</style>`)});
document.body.insertAdjacentHTML("afterbegin", ${JSON.stringify(body)});
`;
}

/** What an HTML parser would take for markup, or change, is written as an escape. Minified code has it only in strings. */
function safeInElement(code: string): string {
  if (/[\0\r]/.test(code)) throw new Error('The page has a character that HTML cannot carry');
  return code.replace(/<(?=\/?script)/gi, '\\x3C');
}

export async function oneFileProgram(page: ResolvedConfig, alias: AliasOptions, licences: string): Promise<string> {
  const { output } = (await build({
    configFile: false,
    logLevel: 'error',
    root: page.root,
    publicDir: page.publicDir,
    base: './',
    plugins: [withStartUp, inlineWorkers, uplotLocale(), phaserParts()],
    resolve: { alias },
    worker: { format: 'iife' },
    build: {
      write: false,
      assetsInlineLimit: () => true,
      cssCodeSplit: false,
      modulePreload: false,
      reportCompressedSize: false,
      rolldownOptions: { output: { codeSplitting: false } },
    },
  })) as Rolldown.RolldownOutput;
  const texts = new Map(output.map((file) => [file.fileName, String('code' in file ? file.code : file.source)]));
  const take = (name: RegExp): string => {
    const [path = '', text = ''] = [...texts].find(([one]) => name.test(one)) ?? [];
    texts.delete(path);
    return text;
  };
  const icon = `data:image/svg+xml;base64,${readFileSync(join(page.publicDir, 'icon.svg'), 'base64')}`;
  const markup = drawing(take(/\.html$/).replaceAll('./icon.svg', icon), take(/\.css$/));
  const code = take(/index-.*\.js$/);
  // Such a page does not use threads.
  take(/kernel-thread/);
  if (texts.size > 0) page.logger.warn(`A site that is one file will lack ${[...texts.keys()].join(', ')}`);
  return safeInElement(`${markup}${code}\n/*\n${licences.replaceAll('*/', '* /').replaceAll('\r', '')}\n*/\n`);
}
