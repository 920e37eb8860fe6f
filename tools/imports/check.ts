import { breachesOf } from './breaches.ts';
import { cyclesOf } from './cycles.ts';
import { importsOf, sourceFiles } from './read.ts';

/** A message for each breach of the layers and each import cycle in the source under `root`. */
export function checkImports(root: string): string[] {
  const files = sourceFiles(root);
  const imports = files.flatMap((file) => importsOf(root, file));
  return [...breachesOf(files, imports), ...cyclesOf(imports)];
}
