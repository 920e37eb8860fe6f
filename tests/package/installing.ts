/** Installs the package as a user would, in a project outside the checkout. */
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

/** What `npm run` adds would point the inner npm back at the checkout. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(package|lifecycle|config_local_prefix)|NODE_ENV$|GIT_)/.test(name),
  ),
);
const run = (cwd, program, ...args) => execFileSync(program, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });

function tarball(folder) {
  const output = run('.', 'npm', 'pack', '--pack-destination', folder);
  return join(folder, output.trim().split('\n').at(-1));
}

/** A repository of the working tree, so that changes not yet committed are tested too. */
function gitUrl(folder) {
  const repository = join(folder, 'repository');
  const files = run('.', 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard').split('\0');
  for (const file of files.filter(existsSync)) cpSync(file, join(repository, file));
  const git = (...args) => run(repository, 'git', '-c', 'user.name=Test', '-c', 'user.email=test@example.org', ...args);
  git('init');
  git('add', '.');
  git('commit', '--no-gpg-sign', '--message', 'The working tree');
  return `git+${pathToFileURL(repository)}`;
}

export const SOURCES = { 'npm pack': tarball, 'a git URL': gitUrl };

export function add(project, dependency) {
  run(project, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', dependency);
}

/** Returns the project's folder, which has a space in its name, as many a user's does. */
export function install(source, folder) {
  const project = join(folder, 'my project');
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{ "private": true, "type": "module" }');
  add(project, SOURCES[source](folder));
  return project;
}
