import type { Plugin } from 'vite';

const ASKING = "new Intl.NumberFormat(domEnv ? nav.language : 'en-US')";

/** uPlot throws as it loads if the browser's language is one that Intl refuses, such as `C`. Intl's own is always sound. */
export function uplotLocale(): Plugin {
  return {
    name: 'uplot-locale',
    config: () => ({ optimizeDeps: { exclude: ['uplot'] } }),
    transform: {
      filter: { id: /uPlot\.esm\.js/ },
      handler(code: string): string {
        if (!code.includes(ASKING)) this.error('uPlot now finds its locale in another way: see tools/uplot-locale.ts');
        return code.replace(ASKING, 'new Intl.NumberFormat()');
      },
    },
  };
}
