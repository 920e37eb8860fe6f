/** A name as words: plantEnergy is "Plant energy". A run of capitals, as in maxDNA, stays as it is. */
export function inWords(name: string): string {
  const words = name
    .split(/[-_./\s]+|(?<=\p{Ll})(?=[\p{Lu}\p{Nd}])|(?<=[\p{Lu}\p{Nd}])(?=\p{Lu}\p{Ll})/u)
    .filter(Boolean)
    .map((word) => (/^\p{Lu}\p{Ll}/u.test(word) ? word.toLowerCase() : word));
  return words
    .join(' ')
    .replaceAll(' A ', ' a ')
    .replace(/^./u, (first) => first.toUpperCase());
}
