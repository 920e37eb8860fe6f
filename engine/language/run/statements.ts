import { ALIVE } from '../../define/core.ts';
import { codeOf, storable, type ValueKind, variableComponent } from '../../define/variable.ts';
import { type OpenTiles, openTiles } from '../../space/open-tiles.ts';
import { factsOf, keyOf } from '../facts.ts';
import { isSelf, type Node, nodesIn, SELF } from '../program.ts';
import { type Builders, type Execute, Fault, type Frame, isReference, List, type Perform } from './frame.ts';
import { declarationsOf, lacksVariable } from './values.ts';

export function notFinite({ at }: Node, what: string, value: number): Fault {
  const cause = Number.isNaN(value)
    ? 'is no number, as 0 / 0 or the mean of an empty list is'
    : 'is infinite, as 1 / 0 is';
  return new Fault(at, `${what} ${cause}`);
}

/** Whether a value may be a word that a declaration does not list. */
export function mayBeOtherChoice({ type: { words } }: Node, { choices = [] }: ValueKind): boolean {
  return words?.some((word) => !choices.includes(word)) ?? false;
}

/** From a finite value to what is stored under a declaration. */
export function storing(value: Node, declared: ValueKind & { name: string }): (value: number) => number {
  const { kind, min, max, whole, choices = [], name } = declared;
  const [rules, codes] = [{ kind, min, max, whole }, choices.map(codeOf)];
  if (!mayBeOtherChoice(value, declared)) return (number) => storable(rules, number);
  return (code) => {
    if (!codes.includes(code)) throw new Fault(value.at, `${name} can be only ${choices.join(', ')}`);
    return code;
  };
}

/** Stores a value for a creature, a tile or the world, and counts it if that is a change. */
function storeFor(frame: Frame, target: Node, value: Node): Perform {
  const { world } = frame;
  const [name, changes] = [target.name as string, frame.changesTo(keyOf(target) as string)];
  if (target.op === 'worldVariable') {
    const { store, spec } = world.variableNamed(name);
    const toStored = storing(value, spec);
    return (_owner, number) => {
      const before = store.value;
      store.value = toStored(number);
      return store.value === before ? 0 : changes.count++;
    };
  }
  if (target.op === 'field') {
    const field = world.fieldNamed(name);
    const [{ store }, toStored] = [field, storing(value, field.spec)];
    const tiles = frame.once({ reads: new Set() }, (): OpenTiles => openTiles(world, field.spec.start.scope));
    return (tile, number) => {
      const stored = toStored(number);
      if (store.values[tile] === stored || !tiles().has(tile)) return 0;
      store.values[tile] = stored;
      field.edits++;
      return changes.count++;
    };
  }
  const store = world.columns(variableComponent(name));
  const bySpecies = declarationsOf(world, name).map((declared) => declared && storing(value, declared));
  return (entity, number) => {
    const toStored = bySpecies[world.identity.species[entity]];
    if (!toStored) throw lacksVariable(world, entity, target);
    const before = store.value[entity];
    store.value[entity] = toStored(number);
    return store.value[entity] === before ? 0 : changes.count++;
  };
}

function assign(frame: Frame, node: Node): Execute {
  const [target, value] = node.args;
  const [owner, evaluate] = [target.args[0] && frame.value(target.args[0]), frame.value(value)];
  const [store, { together }] = [storeFor(frame, target, value), frame.program];
  return () => {
    const whose = owner ? owner() : 0;
    const number = evaluate();
    if (!Number.isFinite(number)) throw notFinite(node, `the value for ${target.name}`, number);
    if (together) frame.assignments.add(store, frame.references[SELF], whose, number, 0);
    else store(whose, number, 0);
    return false;
  };
}

function setLocal(frame: Frame, node: Node): Execute {
  const [{ slot = SELF }, [value], { references, numbers, lists }] = [node, node.args, frame];
  if (value.type.is === 'list') {
    const gather = frame.list(value, true);
    return () => {
      frame.spend(lists[slot].copy(gather()).length, node);
      return false;
    };
  }
  const evaluate = frame.value(value);
  if (isReference(value.type))
    return () => {
      references[slot] = evaluate();
      return false;
    };
  return () => {
    numbers[slot] = evaluate();
    return false;
  };
}

function block(frame: Frame, { args }: Node): Execute {
  const statements = args.map((arg) => frame.statement(arg));
  const [first, second] = statements;
  if (statements.length === 1) return first;
  if (statements.length === 2) return () => first() || second();
  return () => {
    for (let i = 0; i < statements.length; i++) if (statements[i]()) return true;
    return false;
  };
}

function loop(frame: Frame, node: Node): Execute {
  const [list, body] = node.args;
  const [gather, execute, { size }] = [frame.list(list, true), frame.statement(body), factsOf(body)];
  const [slots, { slot = SELF }] = [frame.slotsFor(list.type.item ?? list.type), node];
  // The body may assign another list to the local that is being gone through.
  const own = nodesIn(list).some(({ op, type }) => op === 'local' && type.is === 'list') ? new List() : undefined;
  return () => {
    const { items, length } = own ? own.copy(gather()) : gather();
    frame.spend(length * size, node);
    for (let i = 0; i < length; i++) {
      slots[slot] = items[i];
      if (execute()) return true;
    }
    return false;
  };
}

/** An action that stands alone. A creature that has died runs no more. */
function act(frame: Frame, { args: [action] }: Node): Execute {
  const { world, references, program } = frame;
  const evaluate = frame.value(action);
  const isOwnDeath = action.op === 'die' && isSelf(action.args[0]);
  const mayKillSelf = program.subject === 'creature' && action.op === 'die';
  return () => {
    evaluate();
    return isOwnDeath || (mayKillSelf && world.identity.state[references[SELF]] !== ALIVE);
  };
}

export const STATEMENTS: Builders['statements'] = {
  block,
  assign,
  setLocal,
  declare: setLocal,
  for: loop,
  do: act,
  if(frame, { args: [condition, ...branches] }) {
    const [holds, [yes, no]] = [frame.value(condition), branches.map((branch) => frame.statement(branch))];
    return no ? () => (holds() ? yes() : no()) : () => (holds() ? yes() : false);
  },
  return(frame, { args: [value] }) {
    const evaluate = value && frame.value(value);
    return () => {
      if (evaluate) frame.result = evaluate();
      return true;
    };
  },
};

/** The body of an arrow function that is a block. */
export const BLOCK_VALUES: Builders['values'] = {
  result(frame, { at, args }) {
    const execute = frame.statement(args[0]);
    return () => {
      if (!execute()) throw new Fault(at, 'this arrow function ended without returning a value');
      return frame.result;
    };
  },
};
