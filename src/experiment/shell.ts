/** One line of POSIX shell in which every word stands for itself. */
export function shellLine(words: readonly (string | number)[]): string {
  return words
    .map(String)
    .map((word) => (/^[\w./:+-][\w./:+,=@-]*$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`))
    .join(' ');
}

/** A path that no command could take for an option. */
export function asArgument(path: string): string {
  return path.startsWith('-') ? `./${path}` : path;
}
