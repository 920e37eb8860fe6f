/** Where each control goes in the panel's tree of folders. */
import type { Control } from '../../../scenario/controls.ts';
import { inWords } from '../../shell/words.ts';
import type { Description } from '../../worker/protocol.ts';
import { holdsFormula } from './binding.ts';

export interface Entry {
  /** Its name, or the end of that, and the same as words. */
  readonly label: string;
  readonly words: string;
  /** For a system: what it reads. */
  readonly reads?: Folder;
  readonly control: Control;
  /** For a pinned number: the file's value, round which its slider is scaled. */
  readonly usual?: number;
  /** The knob or the parameter that a change goes to. */
  readonly target: Control;
}

export interface Folder {
  readonly entries: Entry[];
  readonly folders: Map<string, Folder>;
  /** For a species' folder, and for one of its traits'. */
  species?: string;
  trait?: string;
  /** It is unfolded until the user folds it. */
  open?: boolean;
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
function entriesOf({ knobs, parameters, systems, settings }: Description): Entry[] {
  const isSwitch = ({ name }: Control): boolean => name.startsWith('systems.');
  const switches = systems.flatMap((system) => parameters.filter(({ name }) => name === `systems.${system.name}`));
  const plain = parameters.filter(
    (one) =>
      !isSwitch(one) &&
      !/\.script\.(source|file)$/.test(one.name) &&
      !(typeof one.value === 'string' && one.value.trim().includes('\n')),
  );
  return [...knobs.toSorted((a, b) => +a.needsRestart - +b.needsRestart), ...plain, ...switches].map((control) => {
    const target = knobs.find(({ name }) => name === control.knob && !holdsFormula(control)) ?? control;
    const follows = target !== control && holdsFormula(target) && !Object.hasOwn(settings, control.name);
    return {
      label: control.name,
      words: control.label ?? inWords(control.name.replace(/^(species|systems|populate)\./, '')),
      control: follows ? { ...control, value: target.value, takesFormula: true } : control,
      target,
    };
  });
}

/** The switches phase by phase, each with the controls that its system reads. */
function tickOutline({ systems }: Description, entries: readonly Entry[]): Folder {
  const [tick, named] = [emptyFolder(), new Map(entries.map((entry) => [entry.control.name, entry]))];
  for (const { name, phase, reads } of systems) {
    const entry = named.get(`systems.${name}`);
    if (!entry) continue;
    const phases = [...new Set(systems.map((system) => system.phase))];
    const folder = Object.assign(folderAt(tick, [`${phases.indexOf(phase) + 1}. ${inWords(phase)}`]), { open: true });
    const read = reads.flatMap((one) => named.get(one) ?? []).map((one) => ({ ...one, label: pathLabel(one) }));
    folder.entries.push({
      ...entry,
      label: name,
      reads: read.length > 0 ? { ...emptyFolder(), entries: read } : undefined,
    });
  }
  return tick;
}

function pathLabel({ control }: Entry): string {
  return control.name.replace(/^species\./, '').replace(/[./]/g, '$&\u200b');
}

/** A placed world's things are grouped under its name. */
export function wholeOutline(description: Description): Folder {
  const root = emptyFolder();
  const entries = entriesOf(description);
  if (description.systems.length > 0) root.folders.set(SYSTEMS, tickOutline(description, entries));
  for (const entry of entries.filter(({ control }) => !control.name.startsWith('systems.'))) {
    const isKnob = !entry.control.name.includes('.');
    const [first, ...parts] = entry.control.name.split(/[./]/);
    const home = isKnob ? [entry.target.needsRestart ? RESTART_KNOBS : KNOBS, first] : [SECTIONS[first] ?? first];
    const titles = [...home, ...parts];
    const name = titles.pop() as string;
    folderAt(root, titles).entries.push({
      ...entry,
      label: name,
      words: (entry.control.label ?? inWords(name)) + (entry.target.needsRestart && !isKnob ? ' (restart)' : ''),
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
  const sought = query.toLowerCase().split(/\s+/);
  const holds = (text: string): boolean => sought.every((word) => text.toLowerCase().includes(word));
  const found = entriesOf(description).filter(({ control, words }) =>
    holds(`${control.name} ${words} ${control.about}`),
  );
  const best = found.sort((a, b) => +holds(b.control.name) - +holds(a.control.name)).slice(0, MOST_FOUND);
  const entries = best.map((entry) => ({
    ...entry,
    label: pathLabel(entry),
    words: entry.words + (entry.target.needsRestart ? ' (restart)' : ''),
  }));
  return { ...emptyFolder(), entries };
}

/** A name that the world does not have just now is passed over. */
export function namedEntries(description: Description, names: readonly string[]): Entry[] {
  const all = entriesOf(description);
  return [...new Set(names)]
    .flatMap((name) => all.filter(({ control }) => control.name === name))
    .map((entry) => ({ ...entry, label: entry.label.split('.').slice(-2).join(' ') }));
}

/** Only those that the scenario's view lists. */
export function listedOutline(description: Description): Folder {
  return { ...emptyFolder(), entries: namedEntries(description, description.view.controls ?? []) };
}
