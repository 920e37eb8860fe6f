/** Holds files and their imports to the table of layers. */
import { isBuiltin } from 'node:module';
import { CORE_PACKAGES, DATA, EXPORT_LISTS, LAYERS, PAGE_PACKAGES } from '../layers.ts';
import type { Import } from './read.ts';

function isWithin(path: string, outer: string): boolean {
  return path === outer || path.startsWith(`${outer}/`);
}

const PLACES = Object.entries(LAYERS)
  .flatMap(([name, { paths }]) => paths.map((path) => ({ name, path })))
  .sort((a, b) => b.path.length - a.path.length);

function layerOf(file: string): string | undefined {
  return PLACES.find(({ path }) => isWithin(file, path))?.name;
}

function faultOfFile(layer: string, target: string): string | undefined {
  if (DATA.some((path) => isWithin(target, path))) return undefined;
  const other = layerOf(target);
  if (other === undefined) return 'it is in no layer';
  return other === layer || LAYERS[layer].uses.includes(other) ? undefined : `${layer} may not use ${other}`;
}

function faultOfPackage(layer: string, target: string): string | undefined {
  const { node, packages } = LAYERS[layer];
  if (target.startsWith('node:') || isBuiltin(target))
    return node ? undefined : `${layer} must run in a browser too, so take what it needs from the host as an argument`;
  if (isWithin(target, 'ecotone')) return 'that is the build, so import the source file';
  if (packages === 'core' && !CORE_PACKAGES.includes(target))
    return `${layer} may use no package but ${CORE_PACKAGES.join(', ')}`;
  if (packages !== 'any' && PAGE_PACKAGES.some((name) => isWithin(target, name))) return 'only the page may use it';
  return undefined;
}

function faultOf({ file, target, local, exportsAll }: Import): string | undefined {
  if (exportsAll && !EXPORT_LISTS.includes(target)) return '`export *` passes on whatever it gains, so list the names';
  const layer = layerOf(file);
  return layer && (local ? faultOfFile(layer, target) : faultOfPackage(layer, target));
}

export function breachesOf(files: readonly string[], imports: readonly Import[]): string[] {
  const strays = files.filter((file) => !layerOf(file)).map((file) => `${file}:1 is in no layer of tools/layers.ts.`);
  const faults = imports.flatMap((one) => {
    const fault = faultOf(one);
    return fault ? [`${one.file}:${one.line} imports ${one.target}: ${fault}.`] : [];
  });
  return [...strays, ...faults];
}
