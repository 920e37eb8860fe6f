import type { Plugin } from 'vite';

/** Vite makes one file of a page's scripts. The one that watches start-up must stay apart, to outlive the other's faults. */
export function startUpScript(path: string): Plugin {
  const name = 'start-up';
  return {
    name: 'start-up-script',
    buildStart(): void {
      if (this.environment.mode === 'build') this.emitFile({ type: 'chunk', id: path, name });
    },
    transformIndexHtml(html, { bundle }): string {
      const built = Object.values(bundle ?? {}).find((file) => file.type === 'chunk' && file.name === name);
      const address = built ? `./${built.fileName}` : `/@fs/${path}`;
      return html.replace('</title>', `$&\n    <script type="module" src="${address}"></script>`);
    },
  };
}
