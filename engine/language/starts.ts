/** The order in which variables get their starting values, which may read one another. */

import { compareText } from '../base/json.ts';
import { isSelf, nodesIn, type Program } from './program.ts';

/** What a start must wait for: a creature's own variables, or any field or variable of the world. A measure
 * waits for other measures. */
function namesRead({ root, subject, use }: Program): string[] {
  return nodesIn(root).flatMap(({ op, name = '', args }) => {
    if (use === 'measure') return op === 'measure' ? name : [];
    const waits =
      subject === 'creature' ? op === 'variable' && isSelf(args[0]) : op === 'field' || op === 'worldVariable';
    return waits ? name : [];
  });
}

/** Each name after all that its start reads. If some read one another in a `circle`, that has its first name twice. */
export function startOrder(starts: ReadonlyMap<string, Program>): { order: string[]; circle?: string[] } {
  const order = new Set<string>();
  let circle: string[] | undefined;
  const visit = (name: string, path: readonly string[]): void => {
    const start = starts.get(name);
    if (path.includes(name)) circle ??= [...path.slice(path.indexOf(name)), name];
    if (!start || circle || order.has(name)) return;
    for (const other of namesRead(start)) visit(other, [...path, name]);
    order.add(name);
  };
  for (const name of [...starts.keys()].sort(compareText)) visit(name, []);
  return { order: [...order], circle };
}

/** Of a creature's starts in order, those that depend on what its traits and its placement set. */
export function startsReadingBody(starts: ReadonlyMap<string, Program>, order: readonly string[]): string[] {
  const late: string[] = [];
  for (const name of order) {
    const start = starts.get(name) as Program;
    const readsBody = nodesIn(start.root).some(
      ({ op, name = '', args }) =>
        op === 'ahead' || (op === 'own' && ['heading', 'radius', 'energy'].includes(name) && isSelf(args[0])),
    );
    if (readsBody || namesRead(start).some((other) => late.includes(other))) late.push(name);
  }
  return late;
}
