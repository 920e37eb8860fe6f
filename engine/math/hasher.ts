/** Scrambles 32 bits. The multipliers are those of Chris Wellons's "lowbias32". */
export function scramble(word: number): number {
  let x = Math.imul(word ^ (word >>> 16), 0x7feb352d);
  x = Math.imul(x ^ (x >>> 15), 0x846ca68b);
  return x ^ (x >>> 16);
}

const WORD = 4294967296;

/** Folds a whole number of up to 53 bits into a running 32-bit key. */
export function fold(key: number, whole: number): number {
  return scramble(scramble(key ^ whole) + ((whole / WORD) | 0) + 0x3c6ef372);
}

/** A running 64-bit digest. It tells runs apart; it is not meant to resist forgery. */
export class Hasher {
  high = 0x243f6a88;
  low = 0x13198a2e;

  word(word: number): this {
    this.high = scramble(this.high ^ word) + this.low;
    this.high |= 0;
    this.low = scramble(this.low + word + 0x3c6ef372) ^ (this.high >>> 7);
    return this;
  }

  text(text: string): this {
    this.word(text.length);
    for (let i = 0; i < text.length; i++) this.word(text.charCodeAt(i));
    return this;
  }

  /** The array must start on a multiple of four bytes, as every freshly made one does. */
  array({ buffer, byteOffset, byteLength }: ArrayBufferView): this {
    return this.word(byteLength).part({ buffer, byteOffset, byteLength });
  }

  /** @internal Some of an array whose length has been given. Only its last part may end within a word. */
  part({ buffer, byteOffset, byteLength }: ArrayBufferView): this {
    const words = new Int32Array(buffer, byteOffset, byteLength >>> 2);
    for (let i = 0; i < words.length; i++) this.word(words[i]);
    for (const byte of new Uint8Array(buffer, byteOffset + words.byteLength, byteLength & 3)) this.word(byte);
    return this;
  }

  hex(): string {
    const halves = [scramble(this.high + this.low), scramble(this.low)];
    return halves.map((half) => (half >>> 0).toString(16).padStart(8, '0')).join('');
  }
}
