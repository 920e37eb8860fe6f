import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { BUILD_FILE } from '../site/site.ts';
import { packagePath } from './paths.ts';

export function builtPageFolder(): string {
  const folder = packagePath('dist', 'page');
  if (!existsSync(join(folder, BUILD_FILE))) throw new Error('The page is not built yet. Run: npm run build');
  return folder;
}

export async function readBuiltFile(path: string): Promise<Uint8Array> {
  return readFile(join(builtPageFolder(), path));
}
