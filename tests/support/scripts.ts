import { readFileSync } from 'node:fs';
import { pucks, resting } from './pucks.ts';

/** The body starts on line 2. */
export const mind = (body) => `function propose(self) {\n${body}\n}`;

export const shipped = (name) => readFileSync(`scenarios/scripts/${name}.js`, 'utf8');

export const scriptedPuck = (source, more = {}) => ({ extend: 'active', script: { source }, ...more });

/** One scripted puck called ann, at rest, with any others given. */
export function lone(source, others = [], species = {}, options = {}) {
  return pucks([resting('bot', 'ann', [400, 400]), ...others], { bot: scriptedPuck(source), ...species }, {}, options);
}

export function faultOf(sandbox, ticks = 1) {
  try {
    sandbox.step(ticks);
  } catch (error) {
    return error;
  }
  throw new Error('no script failed');
}

/** Bodies that go wrong at tick 3, each with its kind and part of its message. */
export const BAD_SCRIPTS = [
  ['loops for ever', 'let n = 0; while (true) n += self.steps;', 'budget', 'budget of 1,000,000 steps'],
  ['catches the order to stop', 'for (;;) try { for (;;); } catch {}', 'budget', 'endless loop'],
  ['swallows it in a promise', 'for (;;) (async () => { for (;;); })();', 'budget', 'endless loop'],
  ['recurses without end', 'const deeper = () => deeper() + 1; deeper();', 'stack', 'endless recursion'],
  ['recurses in a built-in', "JSON.parse('['.repeat(1e5));", 'stack', 'out of stack'],
  ['allocates without end', 'const kept = []; for (;;) kept.push(new Uint8Array(1e6));', 'memory', 'out of memory'],
  ['throws', 'self.sensed[7].x;', 'error', "line 3: TypeError: cannot read property 'x' of undefined"],
  ['throws what is no error', 'throw 5;', 'error', 'it threw 5'],
  ['returns nothing', 'return;', 'proposal', 'but it returned undefined'],
  ['returns a list', 'return [1];', 'proposal', 'but it returned [1]'],
  ['misspells a part', 'return { rotaton: 1 };', 'proposal', 'Did you mean "rotation"?'],
  ['steers by NaN', 'return { rotation: 0 / 0 };', 'proposal', 'but it is NaN'],
  ['remembers NaN', 'return { memory: { best: 0 / 0 } };', 'proposal', 'NaN under best'],
  ['proposes too much', "return { memory: { a: 'x'.repeat(64_000) } };", 'memory', 'over the limit of 64,000'],
].map(([what, body, kind, message]) => ({
  what,
  kind,
  message,
  source: mind(`if (self.steps < 3) return { acceleration: 1 };\n${body}`),
}));
