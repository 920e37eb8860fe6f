/** All that programs and scenario files can rely on, as one line a fact. */
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import * as library from 'ecotone';
import * as browser from 'ecotone/browser';
import * as element from 'ecotone/element';
import * as plugin from 'ecotone/plugin';
import { CLI } from './server.ts';
import { builtIn } from './worlds.ts';

const declared = (path) => readFileSync(`dist/types/${path}`, 'utf8');
const captured = (text, pattern) => [...text.matchAll(pattern)].map(([, name]) => name);

function typesIn(path) {
  const text = declared(path).replace(/\/\*\*.*?\*\//gs, '');
  const lists = captured(text, /export type \{(.*?)\}/gs).flatMap((list) => captured(list, /(\w+)/g));
  return [...lists, ...captured(text, /(?:[{,]|^export)\s+type (\w+)/gm)];
}

function exported() {
  return [
    ...Object.entries(library).map(([name, value]) => `export ${name}: ${typeof value}`),
    ...['src/index.d.ts', 'src/portable.d.ts', 'src/plugin.d.ts', 'src/deprecated.d.ts']
      .flatMap(typesIn)
      .map((name) => `type ${name}`),
    ...Object.keys(plugin).map((name) => `plugin export ${name}`),
    ...typesIn('src/plugin.d.ts').map((name) => `plugin type ${name}`),
    ...Object.keys(browser).map((name) => `browser export ${name}`),
    ...['src/browser.d.ts', 'src/portable.d.ts'].flatMap(typesIn).map((name) => `browser type ${name}`),
    ...Object.keys(element).map((name) => `element export ${name}`),
    ...typesIn('src/element.d.ts').map((name) => `element type ${name}`),
  ];
}

function ofElement() {
  const events = captured(declared('src/app/element/events.d.ts'), /^ {4}(\w+): \{/gm);
  return [
    ...element.EcotoneWorld.observedAttributes.map((name) => `element attribute ${name}`),
    ...events.map((name) => `element event ${name}`),
  ];
}

/** Only the declarations tell a public member from a private one. */
function members() {
  const files = readdirSync('dist/types', { recursive: true, encoding: 'utf8' }).filter((one) => one.endsWith('.ts'));
  const classes = [
    ...files
      .map(declared)
      .join('\n')
      .matchAll(/^export declare (?:abstract )?class (\w+)(.*?)^\}/gms),
  ];
  const bodies = new Map(classes.map(([, name, body]) => [name, body]));
  const of = (name) => {
    const body = bodies.get(name) ?? '';
    const own = captured(body, /^ {4}(?:get |readonly )?((?:static )?\w+)[(<:?]/gm);
    return [...own, ...captured(body, /^ extends (\w+)/g).flatMap(of)];
  };
  return Object.keys({ ...library, ...element }).flatMap((name) =>
    of(name).map((member) => `member ${name}: ${member}`),
  );
}

function flags() {
  const help = (...command) => execFileSync(process.execPath, [CLI, ...command, '--help'], { encoding: 'utf8' });
  const options = (text) => captured(text, /^ {2}((?:-\w, )?--[\w-]+(?: [<[]\S+)?)/gm);
  const named = (option) => option.replace(/ <.*/, ' VALUE').replace(/ \[.*/, ' [VALUE]');
  return [
    ...options(help()).map((option) => `command ecotone ${option}`),
    ...captured(help(), /^ {2}(\w+) \[options\]/gm).flatMap((command) =>
      options(help(command)).map((option) => `command ecotone ${command} ${named(option)}`),
    ),
  ];
}

function registered() {
  const { traits, systems } = library.defaultRegistry;
  return [
    ...traits.flatMap(({ name, params }) => [
      `trait ${name}`,
      ...Object.entries(params).map(([key, param]) => `trait ${name}.${key} = ${JSON.stringify(param.default)}`),
    ]),
    ...systems.map(({ name }) => `system ${name}`),
  ];
}

async function builtIns() {
  const lines = [];
  for (const { id } of await library.listScenarios()) {
    const { knobs, species } = await builtIn(id);
    lines.push(...knobs.map(({ name, value }) => `built-in ${id}: knob ${name} = ${JSON.stringify(value)}`));
    lines.push(...species.map(({ name }) => `built-in ${id}: species ${name}`));
  }
  return lines;
}

export async function currentInterface() {
  return [
    ...new Set([...exported(), ...members(), ...ofElement(), ...flags(), ...registered(), ...(await builtIns())]),
  ];
}
