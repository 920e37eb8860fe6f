// Node 20 cannot run TypeScript, so Vite loads the checker.
import { fileURLToPath } from 'node:url';
import { runnerImport } from 'vite';

const { module } = await runnerImport(fileURLToPath(new URL('check.ts', import.meta.url)));
const problems = module.checkImports(process.cwd());
for (const problem of problems) console.error(problem);
if (problems.length > 0) process.exitCode = 1;
