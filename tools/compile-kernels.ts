/** Compiles the kernels' AssemblyScript, and gives the text of engine/kernels/compiled.ts. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { main as asc } from 'assemblyscript/asc';
import binaryen from 'assemblyscript/binaryen';
import { MOST_PAGES } from '../engine/memory/shared-heap.ts';

const SOURCE = 'engine/kernels/assembly';
/** Node 20 calls every function as it stands, so those of up to this many operations are written out where they are used. */
const LARGEST_INLINED = 400;
const HANDED_OVER: Readonly<Record<string, string>> = {
  List: 'list',
  WholeList: 'wholes',
  Draws: 'draws',
  Numbers: 'array',
  Wholes: 'array',
  Bytes: 'array',
};

async function compiled(): Promise<Uint8Array> {
  let code: Uint8Array | undefined;
  const { error, stderr } = await asc(
    [
      [join(SOURCE, 'index.ts'), '--outFile', 'kernels.wasm', '-O3', '--runtime', 'stub', '--noAssert', '--debug'],
      ['--enable', 'simd,threads', '--importMemory', '--sharedMemory', '--noExportMemory'],
      ['--initialMemory', '1', '--maximumMemory', String(MOST_PAGES)],
    ].flat(),
    {
      writeFile(_name: string, contents: string | Uint8Array): void {
        code = contents as Uint8Array;
      },
    },
  );
  if (error || !code) throw new Error(stderr.toString());
  return code;
}

/** AssemblyScript sets its own limits on inlining, so this is a pass of its own. */
function inlined(code: Uint8Array): Uint8Array {
  const module = binaryen.readBinary(code);
  const { SIMD128, Atomics, BulkMemory, BulkMemoryOpt, SignExt, NontrappingFPToInt, MutableGlobals } = binaryen.Features;
  module.setFeatures(SIMD128 | Atomics | BulkMemory | BulkMemoryOpt | SignExt | NontrappingFPToInt | MutableGlobals);
  binaryen.setDebugInfo(true);
  binaryen.setAlwaysInlineMaxSize(LARGEST_INLINED);
  binaryen.setOneCallerInlineMaxSize(LARGEST_INLINED);
  module.runPasses(['inlining-optimizing']);
  return module.emitBinary();
}

/** A line for each kernel, with its parameters after the three that they all begin with. */
function signatures(): string[] {
  const source = readdirSync(SOURCE)
    .sort()
    .map((file) => readFileSync(join(SOURCE, file), 'utf8'));
  return [
    ...source.join('').matchAll(/^export function (\w+)\(\s*from: i32,\s+to: i32,\s+_?scratch: usize,([^)]*)\)/gm),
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
    `export const CODE: string = '${Buffer.from(inlined(await compiled())).toString('base64')}';`,
    '',
  ].join('\n');
}
