/** Finds every import in the source. */
import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { type ESTree, normalizePath, parseSync, Visitor } from 'vite';
import { SOURCE_FOLDERS } from '../layers.ts';

export interface Import {
  /** Paths are from the root, with forward slashes. */
  readonly file: string;
  readonly line: number;
  /** A path if `local`, and otherwise the name of a package or of one of Node's modules. */
  readonly target: string;
  readonly local: boolean;
  /** Erased by the compiler. `import { type A }` is not: it still loads the file. */
  readonly typeOnly: boolean;
  /** An `export *`. */
  readonly exportsAll: boolean;
}

export function sourceFiles(root: string): string[] {
  return SOURCE_FOLDERS.flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' })
      .filter((file) => /\.[cm]?[jt]s$/.test(file))
      .map((file) => `${folder}/${normalizePath(file)}`),
  ).sort();
}

export function importsOf(root: string, file: string): Import[] {
  const code = readFileSync(join(root, file), 'utf8');
  const { program, errors } = parseSync(file, code);
  if (errors.length > 0) throw new Error(`${file}: ${errors[0].message}`);
  const imports: Import[] = [];
  const add = (source: ESTree.Expression | null, typeOnly: boolean, exportsAll = false): void => {
    if (source?.type !== 'Literal' || typeof source.value !== 'string') return;
    const local = source.value.startsWith('.');
    const target = local ? posix.join(posix.dirname(file), source.value) : source.value;
    imports.push({ file, line: code.slice(0, source.start).split('\n').length, target, local, typeOnly, exportsAll });
  };
  new Visitor({
    ImportDeclaration: (node) => add(node.source, node.importKind === 'type'),
    ExportNamedDeclaration: (node) => add(node.source, node.exportKind === 'type'),
    ExportAllDeclaration: (node) => add(node.source, node.exportKind === 'type', true),
    ImportExpression: (node) => add(node.source, false),
    TSImportType: (node) => add(node.source, true),
  }).visit(program);
  return imports;
}
