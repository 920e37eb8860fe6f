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

function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  return (first === 0xfe && second === 0xff) || (first === 0 && second !== 0) ? 'utf-16be' : 'utf-8';
}

/** UTF-8 or UTF-16, with or without a byte-order mark, and with any line ending. */
export function decodeText(bytes: Uint8Array): string {
  requireShortText(bytes.length);
  const encoding = encodingOf(bytes);
  const text = new TextDecoder(encoding).decode(bytes).replace(/\r\n?/g, '\n');
  if (text.includes('\0')) throw new InputError('it is not a scenario: expected MessagePack, YAML or JSON');
  try {
    new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    const line = text.slice(0, text.indexOf('\ufffd')).split('\n').length;
    throw new InputError(`line ${line} is not valid ${encoding.toUpperCase()}; save the file as UTF-8`);
  }
  return text;
}

/** The parsers are loaded only when needed, since most runs start from a packed file. */
export async function parseText(text: string): Promise<Parsed> {
  try {
    const looksLikeJson = /^\s*(\/[/*]|\{\s*(["“/]|\}|$))/.test(text);
    if (looksLikeJson) return (await import('./json.ts')).parseJson(text);
    return (await import('./yaml.ts')).parseYaml(text);
  } catch (error) {
    if (error instanceof RangeError) throw new InputError(`it is nested more than ${LIMITS.nesting} deep`);
    throw error;
  }
}
