/**
 * QuickJS in WebAssembly, driven through its C interface. The library's handles are of no use here, since the memory
 * that they point into is put back all the time. The addresses below are those of the pinned build.
 */
import variant from '@jitl/quickjs-wasmfile-release-sync';
import type { QuickJSEmscriptenModule } from 'quickjs-emscripten-core';
import { LIMITS } from '../../../engine/base/limits.ts';

/** Static data ends before here. The C stack follows, and holds nothing between calls. */
const STATIC_END = 131_072;
const HEAP_START = 5_308_416;
const PAGE_BYTES = 65_536;
const PROBE_BYTES = 1 << 20;

/** All of the machine's state. */
export interface Image {
  readonly statics: Uint8Array;
  readonly heap: Uint8Array;
}

/** Every argument and result is a number, and most are addresses. */
export type Exports = Readonly<Record<`_QTS_${string}` | '_malloc' | '_free', (...values: number[]) => number>>;

export interface Callbacks {
  /** `argv` is the address of the arguments. Returns that of the result, or 0 for undefined. */
  call(id: number, argv: number): number;
  shouldStop(): boolean;
}

export class Machine {
  readonly c: Exports;
  readonly bytes: Uint8Array<ArrayBuffer>;
  /** An allocation has failed since the last `restore`. */
  exhausted = false;
  /** True from outside only if a call was ended by force, which leaves the C stack pointer astray. */
  busy = false;
  private readonly module: QuickJSEmscriptenModule;
  private readonly words: Uint32Array;
  /** The word that holds the top of the heap. */
  private readonly breakAt: number;
  private readonly withStackKept: (marker: string) => void;
  private job: () => void = () => undefined;

  private constructor(module: QuickJSEmscriptenModule, memory: WebAssembly.Memory) {
    this.module = module;
    this.c = module as unknown as Exports;
    this.bytes = new Uint8Array(memory.buffer);
    this.words = new Uint32Array(memory.buffer, 0, STATIC_END / 4);
    // The memory is at its full size from the start, so a request for more means that the heap has run out.
    memory.grow = () => {
      this.exhausted = true;
      throw new RangeError();
    };
    this.breakAt = this.findBreak();
    // Emscripten puts the stack pointer back after a call that passes text, and offers no other way to set it.
    Object.assign(module, { _job: () => this.job() });
    this.withStackKept = module.cwrap('job', null, ['string']);
  }

  static async load(): Promise<Machine> {
    const pages = LIMITS.scriptHeapBytes / PAGE_BYTES;
    const wasmMemory = new WebAssembly.Memory({ initial: pages, maximum: pages });
    const start = (await variant.importModuleLoader()) as (options: object) => Promise<QuickJSEmscriptenModule>;
    return new Machine(await start({ wasmMemory, printErr: () => undefined }), wasmMemory);
  }

  listen({ call, shouldStop }: Callbacks): void {
    Object.assign(this.module, {
      callbacks: {
        callFunction: (_: unknown, _context: number, _this: number, _argc: number, argv: number, id: number) =>
          call(id, argv),
        shouldInterrupt: () => +shouldStop(),
        freeHostRef: () => undefined,
      },
    });
  }

  capture(): Image {
    return { statics: this.bytes.slice(0, STATIC_END), heap: this.bytes.slice(HEAP_START, this.words[this.breakAt]) };
  }

  restore({ statics, heap }: Image): void {
    this.bytes.set(statics);
    this.bytes.set(heap, HEAP_START);
    this.exhausted = false;
  }

  /** Runs work that calls into the machine. If it throws, the machine is fit for use again after a `restore`. */
  enter<T>(work: () => T): T {
    let outcome: { value: T } | { error: unknown } | undefined;
    this.job = () => {
      try {
        outcome = { value: work() };
      } catch (error) {
        outcome = { error };
      }
    };
    this.busy = true;
    this.withStackKept('');
    this.busy = false;
    if (outcome && 'value' in outcome) return outcome.value;
    throw outcome?.error;
  }

  /** Lends `use` the text as a C string. */
  withText<T>(text: string, use: (address: number, length: number) => T): T {
    const length = this.module.lengthBytesUTF8(text);
    const address = this.c._malloc(length + 1);
    if (address === 0) throw new RangeError('out of memory');
    this.module.stringToUTF8(text, address as never, length + 1);
    const result = use(address, length);
    this.c._free(address);
    return result;
  }

  textAt(address: number): string {
    return this.module.UTF8ToString(address as never);
  }

  /** The allocator's break is the one static word that points furthest past a block taken from the top of the heap. */
  private findBreak(): number {
    const before = this.bytes.slice(0, HEAP_START + PROBE_BYTES);
    const end = this.c._malloc(PROBE_BYTES) + PROBE_BYTES;
    const old = new Uint32Array(before.buffer);
    let found = -1;
    this.words.forEach((word, i) => {
      const moved = word !== old[i] && word >= end && word < end + 2 * PAGE_BYTES;
      if (moved && (found < 0 || word > this.words[found])) found = i;
    });
    this.bytes.set(before.subarray(0, STATIC_END));
    this.bytes.set(before.subarray(HEAP_START), HEAP_START);
    if (found < 0 || end - PROBE_BYTES < HEAP_START || end - PROBE_BYTES > HEAP_START + 2 * PAGE_BYTES)
      throw new Error('This is not the build of QuickJS that Ecotone was made for.');
    return found;
  }
}
