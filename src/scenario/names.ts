/** The nearest thing to a title that can be a name, with room left for a number after it. */
export function asName(title: string, otherwise: string): string {
  return [...title.replace(/[^\p{L}\p{N}]+/gu, '-').replace(/^\P{L}+|-$/gu, '')].slice(0, 40).join('') || otherwise;
}
