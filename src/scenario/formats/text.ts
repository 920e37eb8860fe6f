/** Reading the text forms. Which one a file is in goes by its content, not by its name. */
import { InputError } from '../../../engine/base/errors.ts';
import { LIMITS } from '../../../engine/base/limits.ts';
import type { Parsed } from './plain.ts';

export function megabytes(bytes: number): string {
  return bytes >= 1e9 ? `${Math.ceil(bytes / 1e7) / 100} GB` : `${Math.ceil(bytes / 1e4) / 100} MB`;
}

export function requireShortText(bytes: number): void {
  if (bytes <= LIMITS.textBytes) return;
  throw new InputError(`${megabytes(bytes)} is over the limit of ${megabytes(LIMITS.textBytes)} for scenario text`);
}

/** The decoder puts U+FFFD in place of invalid bytes, but a sound file may hold that character too. */
function requireValid(bytes: Uint8Array, encoding: string, text: string): void {
  const replaced = text.indexOf('\ufffd');
  if (replaced < 0) return;
  try {
    new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    const line = text.slice(0, replaced).split('\n').length;
    throw new InputError(`line ${line} is not valid ${encoding.toUpperCase()}; save the file as UTF-8`);
  }
}

/**
 * By the Encoding Standard's "decode": UTF-8, unless a byte-order mark says UTF-16. Any line ending will do. `expected`
 * is what a binary file is told that it is not.
 */
export async function decodeText(
  bytes: Uint8Array,
  expected = 'a scenario: expected MessagePack, YAML or JSON',
): Promise<string> {
  requireShortText(bytes.length);
  // Loading it would slow the start of every run from a packed file.
  const { getBOMEncoding, legacyHookDecode } = await import('@exodus/bytes/encoding-browser.js');
  const text = legacyHookDecode(bytes).replace(/\r\n?/g, '\n');
  if (text.includes('\0'))
    throw new InputError(`it is not ${expected}. If it is UTF-16 with no byte-order mark, save it as UTF-8`);
  requireValid(bytes, getBOMEncoding(bytes) ?? 'utf-8', text);
  return text;
}

export function looksLikeJson(text: string): boolean {
  return /^\s*(\/[/*]|\{\s*(["“/]|\}|$))/.test(text);
}

/** The parsers are loaded only when needed, since most runs start from a packed file. */
export async function parseText(text: string): Promise<Parsed> {
  try {
    if (looksLikeJson(text)) return (await import('./json.ts')).parseJson(text);
    return (await import('./yaml.ts')).parseYaml(text);
  } catch (error) {
    if (error instanceof RangeError) throw new InputError(`it is nested more than ${LIMITS.nesting} deep`);
    throw error;
  }
}
