import type { BindingApi } from '@tweakpane/core';
import type { Remote } from 'comlink';
import { type FolderApi, Pane } from 'tweakpane';
import { messageOf } from '../../../engine/errors.ts';
import type { Json } from '../../../engine/json.ts';
import type { Control } from '../../scenario/controls.ts';
import { byId } from '../dom.ts';
import type { Description, Session } from '../worker/session.ts';
import { addBinding, addLogSlider, canBind, shownValue } from './binding.ts';
import { toast } from './messages.ts';

interface Bound {
  readonly control: Control;
  /** The knob or path that a change goes to. */
  readonly target: string;
  readonly holder: { value: unknown };
  readonly bindings: readonly BindingApi[];
}

/** The Tweakpane panel, made from the scenario's knobs and its traits' declarations. */
export class Tuning {
  /** Values that are waiting for a restart. */
  readonly pending = new Map<string, Json>();
  private readonly session: Remote<Session>;
  /** Changes not yet sent. A dragged slider makes many, and only the latest of each matters. */
  private readonly outbox = new Map<string, Json>();
  private bound: Bound[] = [];
  private values = new Map<string, Json | undefined>();
  private pane: Pane | undefined;
  private sending = false;
  private refreshing = false;

  constructor(session: Remote<Session>) {
    this.session = session;
  }

  startRun({ knobs, parameters }: Description): void {
    this.pane?.dispose();
    this.pending.clear();
    this.outbox.clear();
    this.bound = [];
    const pane = new Pane({ container: byId('tuning') });
    this.pane = pane;
    const folders = new Map<string, FolderApi>();
    const folderAt = (titles: readonly string[]): FolderApi => {
      if (titles.length === 0) return pane;
      const key = titles.join('.');
      const expanded = key === 'Knobs' || titles.length > 2;
      const folder =
        folders.get(key) ?? folderAt(titles.slice(0, -1)).addFolder({ title: titles[titles.length - 1], expanded });
      folders.set(key, folder);
      return folder;
    };
    for (const needsRestart of [false, true]) {
      for (const knob of knobs.filter((one) => one.needsRestart === needsRestart)) {
        const steps = knob.name.split('/');
        const label = steps.pop() as string;
        const folder = folderAt([
          needsRestart ? 'Knobs that need a restart' : 'Knobs',
          ...(steps.length > 0 ? [steps.join('/')] : []),
        ]);
        this.bind(folder, knob, label, knob);
      }
    }
    for (const parameter of parameters.filter(canBind)) {
      const [section, ...rest] = parameter.name.split('.');
      const label = rest.pop() as string;
      const target = knobs.find(({ name }) => name === parameter.knob) ?? parameter;
      const folder = folderAt([section[0].toUpperCase() + section.slice(1), ...rest]);
      this.bind(folder, parameter, target.needsRestart ? `${label} (restart)` : label, target);
    }
  }

  describe({ knobs, parameters }: Description): void {
    this.values = new Map([...knobs, ...parameters].map(({ name, value }) => [name, value]));
    if (!this.sending) this.refresh();
  }

  private bind(folder: FolderApi, control: Control, label: string, target: Control): void {
    const holder = { value: shownValue(control, control.value) };
    const { min, max, step } = target;
    const ranged = { ...control, min, max, step };
    const bindings = [addBinding(folder, holder, ranged, label), addLogSlider(folder, holder, ranged)].filter(
      (one) => one !== undefined,
    );
    this.bound.push({ control, target: target.name, holder, bindings });
    for (const binding of bindings) {
      binding.on('change', () => {
        if (!this.refreshing) this.change(target, holder.value as Json);
      });
    }
  }

  private change({ name, needsRestart }: Control, value: Json): void {
    if (needsRestart) {
      if (value === this.values.get(name)) this.pending.delete(name);
      else this.pending.set(name, value);
      // Tweakpane is still in the middle of announcing this change.
      queueMicrotask(() => this.refresh());
      return;
    }
    this.outbox.set(name, value);
    if (!this.sending) void this.send();
  }

  private async send(): Promise<void> {
    this.sending = true;
    for (const [name, value] of this.outbox) {
      this.outbox.delete(name);
      await this.session.set(name, value).catch((error: unknown) => toast(messageOf(error)));
    }
    this.sending = false;
  }

  private refresh(): void {
    this.refreshing = true;
    for (const { control, target, holder, bindings } of this.bound) {
      const value = shownValue(control, this.pending.get(target) ?? this.values.get(control.name));
      bindings[0].element.classList.toggle('pending', this.pending.has(target));
      holder.value = value ?? holder.value;
      for (const binding of bindings) binding.refresh();
    }
    this.refreshing = false;
    byId('pending').hidden = this.pending.size === 0;
    byId('pending-names').textContent = [...this.pending.keys()].join(', ');
  }
}
