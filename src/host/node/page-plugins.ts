/** Gathering a plugin and the files that it imports, so that a page can load them. */
import { readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { type AnyNode, type Literal, parse } from 'acorn';
import { InputError } from '../../../engine/base/errors.ts';
import type { Registry } from '../../../engine/define/registry.ts';
import { checksumOf } from '../../scenario/formats/packed.ts';
import { show } from '../../scenario/problems.ts';
import { type Files, type Plugins, slugOf } from '../site/publication.ts';
import { PLUGINS_FOLDER, type SitePlugin } from '../site/site.ts';
import { inlineAddress, KIT_GLOBAL, registryWith, specifierOf } from '../site/site-plugins.ts';
import { reasonOf } from './files.ts';

const LIBRARY = ['ecotone', 'ecotone/plugin', 'ecotone/browser'];
const IMPORTING = ['ImportDeclaration', 'ImportExpression', 'ExportNamedDeclaration', 'ExportAllDeclaration'];
const BUNDLE_IT = 'Bundle the plugin into one file first, leaving out only ecotone/plugin';

/** The strings that name the modules which the code imports, in order. */
function importsIn(code: string): Literal[] {
  const found: Literal[] = [];
  const visit = (value: unknown): void => {
    if (typeof value !== 'object' || value === null) return;
    const node = value as AnyNode;
    if (IMPORTING.includes(node.type) && 'source' in node && node.source) {
      if (node.source.type !== 'Literal') throw new InputError(`it works out what to import as it runs. ${BUNDLE_IT}`);
      found.push(node.source);
    }
    Object.values(value).forEach(visit);
  };
  visit(parse(code, { ecmaVersion: 'latest', sourceType: 'module' }));
  return found.sort((a, b) => a.start - b.start);
}

/** One plugin's modules, each named by its content and importing the others by those names. */
class Modules {
  readonly files: Files = new Map();
  private readonly kitNames: readonly string[];
  /** By real path. One whose imports are still being gathered has no name yet. */
  private readonly named = new Map<string, string | undefined>();

  constructor(kitNames: readonly string[]) {
    this.kitNames = kitNames;
  }

  addFile(file: string): string {
    if (!statSync(file).isFile()) throw new InputError('it is not an ordinary file');
    const real = realpathSync(file);
    const known = this.named.get(real);
    if (known) return known;
    if (this.named.has(real)) throw new InputError(`the files import each other in a circle. ${BUNDLE_IT}`);
    this.named.set(real, undefined);
    let code = readFileSync(real, 'utf8');
    for (const { value, start, end } of importsIn(code).reverse())
      code = code.slice(0, start) + specifierOf(this.addImport(String(value), real)) + code.slice(end);
    const path = this.add(basename(real).replace(/\.\w+$/, ''), code);
    this.named.set(real, path);
    return path;
  }

  private addImport(specifier: string, from: string): string {
    if (LIBRARY.includes(specifier))
      return this.add('kit', `export const { ${this.kitNames.join(', ')} } = globalThis.${KIT_GLOBAL};\n`);
    if (!/^\.\.?\/.*\.m?js$/.test(specifier))
      throw new InputError(
        `it imports ${show(specifier)}, and in a page it can import only ecotone/plugin and its own .js files. ${BUNDLE_IT}`,
      );
    try {
      return this.addFile(join(dirname(from), specifier));
    } catch (error) {
      throw new InputError(`in ${specifier}: ${reasonOf(error)}`);
    }
  }

  private add(stem: string, code: string): string {
    const content = new TextEncoder().encode(code);
    const path = `${PLUGINS_FOLDER}/${slugOf(stem)}-${checksumOf(content).toString(36)}.js`;
    this.files.set(path, content);
    return path;
  }
}

/** The plugins as their files now are, and the registry that the page will make of them. Throws an InputError. */
export async function readPagePlugins(paths: readonly string[] = []): Promise<Plugins & { registry: Registry }> {
  const [list, files]: [SitePlugin[], Files] = [[], new Map()];
  for (const path of paths) {
    const modules = new Modules(Object.keys(await import('../kit.ts')));
    try {
      modules.addFile(path);
    } catch (error) {
      throw new InputError(`cannot load the plugin ${path}: ${reasonOf(error)}`);
    }
    list.push({ name: basename(path), modules: [...modules.files.keys()] });
    for (const [name, content] of modules.files) files.set(name, content);
  }
  const read = (path: string): Uint8Array => files.get(path) as Uint8Array;
  return { list, files, registry: await registryWith(list, (plugin) => inlineAddress(plugin, read)) };
}
