/** Where each control goes in the panel's tree of folders. */
import type { Control } from '../../../scenario/controls.ts';
import type { Description } from '../../worker/protocol.ts';
import { holdsFormula } from './binding.ts';

export interface Entry {
  readonly label: string;
  readonly control: Control;
  /** The knob or the parameter that a change goes to. */
  readonly target: Control;
}

export interface Folder {
  readonly entries: Entry[];
  readonly folders: Map<string, Folder>;
  /** For a species' folder, and for one of its traits'. */
  species?: string;
  trait?: string;
}

export const [KNOBS, RESTART_KNOBS, SYSTEMS] = ['Knobs', 'Knobs that need a restart', 'Systems'];
const SECTIONS: Readonly<Record<string, string>> = {
  species: 'Species',
  fields: 'Fields',
  scents: 'Scents',
  populate: 'Sources and founders',
  include: 'Placed worlds',
  world: 'World',
};
/** These traits have no parameters. A rule's switch is among the systems. */
const WRITTEN_IN_EDITOR = ['vars', 'genes', 'rules'];
const MOST_FOUND = 40;

const emptyFolder = (): Folder => ({ entries: [], folders: new Map() });

function folderAt(root: Folder, titles: readonly string[]): Folder {
  return titles.reduce((folder, title) => {
    if (!folder.folders.has(title)) folder.folders.set(title, emptyFolder());
    return folder.folders.get(title) as Folder;
  }, root);
}

/** The knobs, then the parameters, then the systems that the world uses. Text of many lines belongs in an editor. */
function entriesOf({ knobs, parameters, systems }: Description): Entry[] {
  const isSwitch = ({ name }: Control): boolean => name.startsWith('systems.');
  const switches = systems.flatMap((system) => parameters.filter(({ name }) => name === `systems.${system}`));
  const plain = parameters.filter(
    (one) =>
      !isSwitch(one) &&
      !/\.script\.(source|file)$/.test(one.name) &&
      !(typeof one.value === 'string' && one.value.trim().includes('\n')),
  );
  return [...knobs.toSorted((a, b) => +a.needsRestart - +b.needsRestart), ...plain, ...switches].map((control) => ({
    label: control.name,
    control,
    target: knobs.find(({ name }) => name === control.knob && !holdsFormula(control)) ?? control,
  }));
}

/** A placed world's things are grouped under its name. */
export function wholeOutline(description: Description): Folder {
  const root = emptyFolder();
  for (const entry of entriesOf(description)) {
    const isKnob = !entry.control.name.includes('.');
    const [first, ...parts] = entry.control.name.split(/[./]/);
    // Rules stand among the other systems under their whole names, so that the list is in tick order.
    const steps = first === 'systems' ? [entry.control.name.slice('systems.'.length)] : parts;
    const home = isKnob ? [entry.target.needsRestart ? RESTART_KNOBS : KNOBS, first] : [SECTIONS[first] ?? SYSTEMS];
    const titles = [...home, ...steps];
    const name = titles.pop() as string;
    folderAt(root, titles).entries.push({
      ...entry,
      label: entry.target.needsRestart && !isKnob ? `${name} (restart)` : name,
    });
  }
  for (const { name, traits } of description.species) {
    const folder = Object.assign(folderAt(root, [SECTIONS.species, ...name.split('/')]), { species: name });
    for (const trait of traits.filter((one) => !WRITTEN_IN_EDITOR.includes(one)))
      Object.assign(folderAt(folder, [trait]), { species: name, trait });
  }
  const order = [KNOBS, RESTART_KNOBS, SECTIONS.species, SYSTEMS, ...Object.values(SECTIONS)];
  return { entries: [], folders: new Map([...root.folders].sort(([a], [b]) => order.indexOf(a) - order.indexOf(b))) };
}

/** Those whose name or help holds every word. */
export function searchOutline(description: Description, query: string): Folder {
  const words = query.toLowerCase().split(/\s+/);
  const holds = (text: string): boolean => words.every((word) => text.toLowerCase().includes(word));
  const found = entriesOf(description).filter(({ control }) => holds(`${control.name} ${control.about}`));
  const best = found.sort((a, b) => +holds(b.control.name) - +holds(a.control.name)).slice(0, MOST_FOUND);
  const label = ({ control, target }: Entry): string =>
    control.name.replace(/^species\./, '').replace(/[./]/g, '$&\u200b') + (target.needsRestart ? ' (restart)' : '');
  return { ...emptyFolder(), entries: best.map((entry) => ({ ...entry, label: label(entry) })) };
}

/** Only those that the scenario's view lists. */
export function listedOutline(description: Description): Folder {
  const all = entriesOf(description);
  const listed = (description.view.controls ?? []).flatMap((name) =>
    all.filter(({ control }) => control.name === name),
  );
  return {
    ...emptyFolder(),
    entries: listed.map((entry) => ({ ...entry, label: entry.label.split('.').slice(-2).join(' ') })),
  };
}
