import type { ESTree, Plugin } from 'vite';

function constantsOf(statement: ESTree.Program['body'][number]): string[] {
  if (statement.type === 'FunctionDeclaration') return statement.id ? [statement.id.name] : [];
  if (statement.type !== 'VariableDeclaration' || statement.kind !== 'const') return [];
  return statement.declarations.flatMap(({ id }) => (id.type === 'Identifier' ? [id.name] : []));
}

/**
 * Has chunks export copies of their functions and constants. V8 takes a module's private names as fixed, but looks an
 * exported one up at every use, even inside that module, which costs `jungle` and `ants` 7% more instructions. The
 * bundler has no option for it, and no layout avoids it, since what the systems use is what plugins must be given.
 */
export function exportCopies(chunkNames: readonly string[]): Plugin {
  return {
    name: 'export-copies',
    renderChunk(code, { name }): string | null {
      if (!chunkNames.includes(name)) return null;
      const { body } = this.parse(code);
      const list = body.at(-1);
      if (list?.type !== 'ExportNamedDeclaration')
        return this.error(`The chunk ${name} does not end with its exports.`);
      const constants = new Set(body.flatMap(constantsOf));
      const textOf = ({ start, end }: ESTree.Span): string => code.slice(start, end);
      const lines = list.specifiers.map(({ local, exported }, i) =>
        constants.has(textOf(local))
          ? `const copy$${i} = ${textOf(local)};\nexport { copy$${i} as ${textOf(exported)} };`
          : `export { ${textOf(local)} as ${textOf(exported)} };`,
      );
      return `${code.slice(0, list.start)}${lines.join('\n')}\n`;
    },
  };
}
