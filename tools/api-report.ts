import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Extractor, ExtractorConfig, ExtractorLogLevel } from '@microsoft/api-extractor';

/**
 * The signatures of all that the built package exports, and of the types that they lead to. `ecotone` has everything
 * that `ecotone/plugin` has, so one report covers both. API Extractor writes it into `folder`.
 */
export function apiReport(root: string, folder: string): string {
  const entry = resolve(root, 'dist/types/src/index.d.ts');
  const compilerOptions = { target: 'es2023', module: 'esnext', moduleResolution: 'bundler', strict: true, types: [] };
  const config = ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: resolve(root, 'package.json'),
    configObject: {
      projectFolder: resolve(root),
      mainEntryPointFilePath: entry,
      newlineKind: 'lf',
      compiler: { overrideTsconfig: { compilerOptions, files: [entry] } },
      apiReport: { enabled: true, includeForgottenExports: true, reportFolder: folder, reportTempFolder: folder },
      // Declarations that do not compile, as when a type that they need is marked internal, must not pass.
      messages: { compilerMessageReporting: { default: { logLevel: ExtractorLogLevel.Error } } },
    },
  });
  const errors: string[] = [];
  Extractor.invoke(config, {
    localBuild: true,
    messageCallback(message): void {
      message.handled = true;
      if (message.logLevel === ExtractorLogLevel.Error) errors.push(message.formatMessageWithLocation(resolve(root)));
    },
  });
  if (errors.length > 0) throw new Error(errors.join('\n'));
  return readFileSync(join(folder, 'ecotone.api.md'), 'utf8');
}
