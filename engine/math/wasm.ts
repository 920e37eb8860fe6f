/**
 * Just enough of WebAssembly's binary format to write one function by hand, with no compiler in the build. Each
 * instruction has its name in the specification, and takes the code for its operands as its arguments.
 */

export type Code = readonly number[];

export const I32 = 0x7f;
export const V128 = 0x7b;

/** LEB128. Stopping a bit early makes it right for the signed form too, for numbers that are not negative. */
function whole(value: number): Code {
  return value < 64 ? [value] : [(value & 127) | 128, ...whole(value >>> 7)];
}

function vector(items: readonly Code[]): Code {
  return [...whole(items.length), ...items.flat()];
}

function sized(bytes: Code): Code {
  return [...whole(bytes.length), ...bytes];
}

function simd(opcode: number): Code {
  return opcode < 128 ? [0xfd, opcode] : [0xfd, opcode, 1];
}

function binary(...opcode: Code): (a: Code, b: Code) => Code {
  return (a, b) => [...a, ...b, ...opcode];
}

export const local = {
  get: (index: number): Code => [0x20, index],
  set: (index: number, value: Code): Code => [...value, 0x21, index],
};

export const i32 = {
  const: (value: number): Code => [0x41, ...whole(value)],
  add: binary(0x6a),
  lt_u: binary(0x49),
};

export const v128 = {
  zero: [...simd(12), ...new Array<number>(16).fill(0)] as Code,
  load: (address: Code, offset: number): Code => [...address, ...simd(0), 3, ...whole(offset)],
  load64_splat: (address: Code): Code => [...address, ...simd(10), 3, 0],
  store: (address: Code, offset: number, value: Code): Code => [...address, ...value, ...simd(11), 3, ...whole(offset)],
};

/** Each lane is rounded exactly as JavaScript rounds, on every processor. */
export const f64x2 = { add: binary(...simd(240)), mul: binary(...simd(242)) };

/** A `loop` that ends in a `br_if` to its own start. */
export function doWhile(body: readonly Code[], condition: Code): Code {
  return [0x03, 0x40, ...body.flat(), ...condition, 0x0d, 0, 0x0b];
}

export interface Kernel {
  readonly run: (...whole: number[]) => void;
  /** Its memory, which never grows. */
  readonly numbers: Float64Array;
}

const PAGE_BYTES = 65_536;

/** A function of some i32 parameters, which come before its `locals`. Gives nothing on a host that will not run it. */
export function compileKernel(parameters: number, locals: Code, body: Code, bytes: number): Kernel | undefined {
  const section = (id: number, ...items: Code[]): Code => [id, ...sized(vector(items))];
  const name = (text: string): Code => sized([...text].map((letter) => letter.charCodeAt(0)));
  const pages = whole(Math.ceil(bytes / PAGE_BYTES));
  const file = [
    [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0],
    section(1, [0x60, ...sized(new Array<number>(parameters).fill(I32)), 0]),
    section(3, [0]),
    section(5, [1, ...pages, ...pages]),
    section(7, [...name('run'), 0, 0], [...name('memory'), 2, 0]),
    section(10, sized([...vector(locals.map((type) => [1, type])), ...body, 0x0b])),
  ];
  try {
    const { run, memory } = new WebAssembly.Instance(new WebAssembly.Module(Uint8Array.from(file.flat()))).exports;
    return { run: run as Kernel['run'], numbers: new Float64Array((memory as WebAssembly.Memory).buffer) };
  } catch {
    // It may lack SIMD, forbid WebAssembly, or limit the address space that a memory reserves.
    return undefined;
  }
}
