import { type FolderApi, Pane } from 'tweakpane';
import { type Json, sameJson } from '../../../../engine/base/json.ts';
import { type Control, evolvingGene } from '../../../scenario/controls.ts';
import type { Settings } from '../../../scenario/scenario.ts';
import type { Session } from '../../player/connection.ts';
import type { RunListener } from '../../player/run-listener.ts';
import { byId, onClick, onSubmit, setText } from '../../shell/dom.ts';
import { gesture } from '../../shell/gesture-count.ts';
import { attempt } from '../../shell/messages.ts';
import { Panel } from '../../shell/panel.ts';
import { Poll } from '../../shell/poll.ts';
import { type Description, isScriptSetting, type Status } from '../../worker/protocol.ts';
import { holdsFormula } from './binding.ts';
import {
  type Entry,
  type Folder,
  KNOBS,
  listedOutline,
  RESTART_KNOBS,
  SYSTEMS,
  searchOutline,
  wholeOutline,
} from './outline.ts';
import { PinnedControls } from './pinned-controls.ts';
import { pinnedNames } from './pins.ts';
import { Row, type RowActions } from './row.ts';
import { addTraitGiver, addTraitRemover } from './trait-controls.ts';
import { ValueSets } from './value-sets.ts';

/** A parameter whose knob is a formula shows that formula. */
function shownBy({ control, target }: Entry): Control {
  return holdsFormula(control) ? target : control;
}

/** The Tweakpane panel, made from the scenario's knobs and its traits' declarations, and the restart that goes with it. */
export class ControlsPanel implements RunListener {
  readonly panel = new Panel('controls');
  private readonly session: Session;
  private readonly isSimple: () => boolean;
  private readonly search = byId<HTMLInputElement>('control-search');
  /** Changes not yet sent. A dragged slider makes many, and only the latest of each matters. */
  private readonly unsent = new Map<string, Json>();
  private readonly expanded = new Map([[`/${KNOBS}`, true]]);
  private readonly costs = new Poll(1000, () => this.showCosts());
  private readonly ranges = new Poll(500, () => this.showRanges());
  private readonly sets: ValueSets;
  private readonly pinned = new PinnedControls((api, entry) => new Row(api, entry, false, this.actionsFor(entry)));
  private readonly about: Panel;
  private aboutShows = false;
  private pins: readonly string[] = [];
  private description!: Description;
  private values = new Map<string, Json | undefined>();
  private rows: Row[] = [];
  private pane: Pane | undefined;
  private shape = '';
  private panesMade = 0;
  private tick = 0;
  private sending = false;

  /** The pinned controls are in `about`. */
  constructor(session: Session, about: Panel, isSimple: () => boolean) {
    this.about = about;
    this.session = session;
    this.isSimple = isSimple;
    this.sets = new ValueSets(session);
    this.search.addEventListener('input', () => this.redraw());
    onClick('all-controls', () => {
      this.panel.open();
      this.panel.element.focus();
    });
    onClick('reset-all', () => this.resetAll());
    onSubmit('restart', () => attempt(session.run.restart(byId<HTMLInputElement>('seed').valueAsNumber)));
  }

  startRun(_description: Description, { seed }: Status): void {
    this.unsent.clear();
    byId<HTMLInputElement>('seed').valueAsNumber = seed;
  }

  describe(description: Description): void {
    // A scenario's question is often about how it starts, so those knobs must be in sight too.
    const { question } = description.view;
    if (question && question !== this.description?.view.question) this.expanded.set(`/${RESTART_KNOBS}`, true);
    this.description = description;
    this.pins = pinnedNames(description);
    this.values = new Map([...description.knobs, ...description.parameters].map(({ name, value }) => [name, value]));
    if (!this.sending) this.redraw();
  }

  show(status: Status): void {
    this.tick = status.tick;
    if (this.aboutShows !== this.about.showing && !this.sending) this.redraw();
    if (
      this.panel.showing &&
      (this.search.value
        ? this.rows.some(({ entry }) => entry.control.name.startsWith('systems.'))
        : this.expanded.get(`/${SYSTEMS}`))
    )
      this.costs.refresh(status);
    const formulas = this.formulaRows().map(({ entry }) => entry.control.name);
    if ((this.panel.showing || this.aboutShows) && formulas.length > 0)
      this.ranges.refresh(status, formulas, this.panesMade);
  }

  /** The pane is made again only if its controls are other ones, so that the focus and a drag are kept. */
  redraw(): void {
    const { description } = this;
    const [simple, query] = [this.isSimple(), this.search.value.trim()];
    const outlines = [...description.knobs, ...description.parameters].map(
      ({ name, label, value, min, max, knob, choices, takesFormula }) => [
        name,
        label,
        value === undefined,
        holdsFormula({ value, takesFormula }),
        min,
        max,
        knob,
        choices,
      ],
    );
    const shape = JSON.stringify([
      simple && description.view.controls,
      query,
      outlines,
      description.systems,
      description.species.map(({ traits, breeds }) => [traits, breeds]),
    ]);
    this.sets.show(description, simple);
    this.aboutShows = this.about.showing;
    this.pinned.draw(description, simple || !this.aboutShows ? [] : this.pins, shape);
    byId('all-controls').hidden = simple;
    if (shape !== this.shape) {
      const { scrollTop } = this.panel.element;
      const focused = byId('controls').querySelector(':focus')?.ariaLabel;
      this.shape = shape;
      this.panesMade++;
      this.pane?.dispose();
      this.pane = new Pane({ container: byId('controls') });
      this.rows = [];
      this.search.hidden = simple;
      this.fill(
        this.pane,
        simple ? listedOutline(description) : query ? searchOutline(description, query) : wholeOutline(description),
        '',
      );
      byId('no-controls').hidden = !query || this.rows.length > 0;
      [...byId('controls').querySelectorAll<HTMLElement>('[aria-label]')]
        .find(({ ariaLabel }) => ariaLabel === focused)
        ?.focus();
      this.panel.element.scrollTop = scrollTop;
    }
    this.refresh();
  }

  /** Those that a reset takes back. */
  private resettable(): Settings {
    const { settings } = this.description;
    return Object.fromEntries(Object.entries(settings).filter(([name]) => !isScriptSetting(settings, name)));
  }

  /** A folder is filled when it is first opened, as a mixed world has a thousand controls. */
  private addFolder(api: FolderApi, title: string, folder: Folder, key: string): FolderApi {
    const inner = api.addFolder({ title, expanded: this.expanded.get(key) ?? folder.open === true });
    const heading = inner.element.querySelector('button') as HTMLElement;
    const onFold = (expanded: boolean): void => {
      heading.ariaExpanded = String(expanded);
      if (expanded && inner.children.length === 0) this.fill(inner, folder, key);
    };
    heading.title = this.description.traits.find(({ name }) => name === folder.trait)?.about ?? '';
    onFold(inner.expanded);
    inner.on('fold', ({ expanded }) => {
      this.expanded.set(key, expanded);
      onFold(expanded);
      this.refresh();
    });
    return inner;
  }

  private fill(api: FolderApi, { entries, folders, species, trait }: Folder, path: string): void {
    for (const entry of entries) {
      this.rows.push(new Row(api, entry, this.isSimple(), this.actionsFor(entry)));
      if (!entry.reads) continue;
      const names = new Set(entry.reads.entries.map(({ control }) => control.name.split('.').at(-1)));
      const { element } = this.addFolder(api, `reads ${[...names].join(', ')}`, entry.reads, `${path}/${entry.label}`);
      element.classList.add('reads');
      (element.querySelector('button') as HTMLElement).ariaLabel = `What ${entry.label} reads`;
    }
    for (const [title, folder] of folders) this.addFolder(api, title, folder, `${path}/${title}`);
    if (species && trait) addTraitRemover(api, this.session, species, trait);
    else if (species) addTraitGiver(api, this.session, species, this.description);
  }

  private actionsFor({ control, target }: Entry): RowActions {
    const species = this.description.species.find(({ name }) => control.name.startsWith(`species.${name}.`));
    const letEvolve = (on: boolean): void => attempt(this.session.command.letEvolve(control.name, on));
    const isEvolving = (): boolean =>
      evolvingGene({ ...control, value: this.values.get(control.name) }, this.description.settings) !== undefined;
    const vary = (now: number): void =>
      attempt(
        import('./vary-dialog.ts').then(({ askVariation }) =>
          askVariation(target, now, this.tick, (formula) => this.change(target, formula)),
        ),
      );
    return {
      vary: target.takesFormula && !control.name.includes('.') ? vary : undefined,
      change: (value) => (value === null && isEvolving() ? letEvolve(false) : this.change(target, value)),
      pin: this.isSimple() ? undefined : () => this.togglePin(control.name),
      letEvolve: species?.breeds ? () => letEvolve(true) : undefined,
    };
  }

  private togglePin(name: string): void {
    this.pins = this.pins.includes(name) ? this.pins.filter((one) => one !== name) : [...this.pins, name];
    attempt(this.session.project.pin(this.pins));
  }

  private change({ name }: Control, value: Json): void {
    this.unsent.set(name, value);
    if (!this.sending) attempt(this.send());
  }

  private resetAll(): void {
    const names = Object.keys({ ...this.resettable(), ...this.description.waiting });
    attempt(this.session.command.tune(gesture(), Object.fromEntries(names.map((name) => [name, null]))));
  }

  private async send(): Promise<void> {
    this.sending = true;
    for (const [name, value] of this.unsent) {
      this.unsent.delete(name);
      const sent = this.session.command.tune(gesture(), { [name]: value });
      attempt(sent);
      await sent.catch(() => undefined);
    }
    this.sending = false;
  }

  private refresh(): void {
    const { values } = this;
    const { written, waiting } = this.description;
    const pending = new Map(Object.entries(waiting));
    const settings = this.resettable();
    for (const row of [...this.rows, ...this.pinned.rows]) {
      const { target } = row.entry;
      const control = shownBy(row.entry);
      const value = pending.has(target.name)
        ? (pending.get(target.name) ?? written[control.name])
        : values.get(control.name);
      const differs = control.name in written && !sameJson(value, written[control.name]);
      row.show(value, {
        written: written[control.name],
        modified: differs || (!(control.name in written) && control.name in settings),
        pending: pending.has(target.name),
        pinned: this.pins.includes(row.entry.control.name),
      });
    }
    byId<HTMLButtonElement>('reset-all').disabled = pending.size + Object.keys(settings).length === 0;
    byId('pending').hidden = pending.size === 0;
    byId('pinned-pending').hidden = !this.pinned.rows.some(({ entry }) => pending.has(entry.target.name));
    setText(byId('pending-names'), [...pending.keys()].join(', '));
  }

  private formulaRows(): Row[] {
    return [...this.rows, ...this.pinned.rows].filter(({ entry }) => holdsFormula(entry.control));
  }

  private async showRanges(): Promise<void> {
    const ranges = await this.session.query.formulaRanges();
    for (const row of this.formulaRows()) row.showRange(ranges[shownBy(row.entry).name]);
  }

  private async showCosts(): Promise<void> {
    const costs = await this.session.query.costs();
    for (const row of this.rows) {
      const system = /^systems\.(.*)/.exec(row.entry.control.name)?.[1];
      if (system && Object.keys(costs).length > 0)
        row.annotate(Object.hasOwn(costs, system) ? `${costs[system].toFixed(3)} ms` : '');
    }
  }
}
