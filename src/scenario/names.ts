export const NAME: RegExp = /^[\p{L}_][\p{L}\p{M}\p{N}_-]{0,63}$/u;
export const NAME_RULE = 'up to 64 letters, digits, - and _, beginning with a letter';

/** The nearest thing to a title that can be a name, with room left for a number after it. */
export function asName(title: string, otherwise: string): string {
  return [...title.replace(/[^\p{L}\p{N}]+/gu, '-').replace(/^\P{L}+|-$/gu, '')].slice(0, 40).join('') || otherwise;
}

/** The stem, with a number after it if that is taken. */
export function freeName(stem: string, taken: readonly string[]): string {
  let name = stem;
  for (let count = 2; taken.includes(name); count++) name = `${stem}${count}`;
  return name;
}

/** Without the prefix of any include. */
export const localName = (name: string): string => name.slice(name.lastIndexOf('/') + 1);

/** A prefix, and then those of the files that include it. */
export function outwards(prefix: string): string[] {
  const steps = prefix.split('/').slice(0, -1);
  return [...steps.map((_, i) => `${steps.slice(0, steps.length - i).join('/')}/`), ''];
}
