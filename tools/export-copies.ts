import type { Plugin } from 'vite';

const EXPORT_LIST = /^export \{ ([^}]*) \};$/m;
const UNCHANGING = /^(?:function|const) ([\w$]+)/gm;

/**
 * Has a chunk export copies of its functions and constants. V8 takes a module's private names as fixed, but looks an
 * exported one up at every use, even inside that module, which costs the systems' loops about a twentieth.
 */
export function exportCopies(chunkName: string): Plugin {
  return {
    name: 'export-copies',
    renderChunk(code, { name }) {
      if (name !== chunkName) return null;
      const unchanging = new Set(Array.from(code.matchAll(UNCHANGING), (match) => match[1]));
      return code.replace(EXPORT_LIST, (_line, list: string) => {
        const lines = list.split(', ').map((entry) => {
          const [own, shown = own] = entry.split(' as ');
          if (!unchanging.has(own)) return `export { ${entry} };`;
          return `const copy$${shown} = ${own};\nexport { copy$${shown} as ${shown} };`;
        });
        return lines.join('\n');
      });
    },
  };
}
