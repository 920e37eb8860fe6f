/** Compiles the kernels' AssemblyScript, and gives the text of engine/kernels/compiled.ts. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { main as asc } from 'assemblyscript/asc';
import binaryen from 'assemblyscript/binaryen';
import type { Transform } from 'assemblyscript/transform';
import { MOST_PAGES } from '../engine/memory/shared-heap.ts';

const SOURCE = 'engine/kernels/assembly';
const HANDED_OVER: Readonly<Record<string, string>> = {
  List: 'list',
  WholeList: 'wholes',
  Draws: 'draws',
  Numbers: 'array',
  Wholes: 'array',
  Bytes: 'array',
};

function sourceText(): string {
  const files = readdirSync(SOURCE).sort();
  return files.map((file) => readFileSync(join(SOURCE, file), 'utf8')).join('');
}

/** Node 20 calls every function as it stands, so each is written out where it is used, unless it is tagged `@called`.
 * AssemblyScript's own passes come later, and inline only what is tiny. */
function inline(module: binaryen.Module): void {
  const called = [...sourceText().matchAll(/@called \*\/\n(?:export )?function (\w+)/g)].map(([, name]) => `*/${name}`);
  for (const pattern of ['~lib/math/*', ...called]) {
    binaryen.setPassArgument('no-inline', pattern);
    module.runPasses(['no-inline']);
  }
  binaryen.setAlwaysInlineMaxSize(100_000);
  module.runPasses(['inlining']);
}

async function compiled(): Promise<Uint8Array> {
  let code: Uint8Array | undefined;
  const { error, stderr } = await asc(
    [
      [join(SOURCE, 'index.ts'), '--outFile', 'kernels.wasm', '-O3', '--runtime', 'stub', '--noAssert'],
      ['--enable', 'simd,threads', '--importMemory', '--sharedMemory', '--noExportMemory'],
      ['--initialMemory', '1', '--maximumMemory', String(MOST_PAGES)],
    ].flat(),
    {
      transforms: [{ afterCompile: inline } as unknown as Transform],
      writeFile(_name: string, contents: string | Uint8Array): void {
        code = contents as Uint8Array;
      },
    },
  );
  if (error || !code) throw new Error(stderr.toString());
  return code;
}

/** A line for each kernel, with its parameters after the three that they all begin with. */
function signatures(): string[] {
  return [
    ...sourceText().matchAll(/^export function (\w+)\(\s*from: i32,\s+to: i32,\s+_?scratch: usize,([^)]*)\)/gm),
  ].map(([, kernel, parameters]) => {
    const kinds = [...parameters.matchAll(/(\w+): (\w+)/g)].map(
      ([, name, type]) => `${name}: '${HANDED_OVER[type] ?? 'number'}'`,
    );
    return `  ${kernel}: { ${kinds.join(', ')} },`;
  });
}

export async function compileKernels(): Promise<string> {
  return [
    '// Made by `npm run kernels` from the source in assembly/.',
    '',
    'export const PARAMETERS = {',
    ...signatures(),
    '} as const;',
    '',
    `export const CODE: string = '${Buffer.from(await compiled()).toString('base64')}';`,
    '',
  ].join('\n');
}
