import { LimitError, RuleError } from '../../../../engine/base/errors.ts';
import { clamp } from '../../../../engine/math/exact.ts';
import type { Box } from '../../../../engine/space/area.ts';
import { rasterise } from '../../../sandbox/render/raster.ts';
import { Sandbox } from '../../../sandbox/sandbox.ts';
import { ScriptError } from '../../../sandbox/scripts/script-error.ts';
import type { Blueprint } from '../../../scenario/compile.ts';
import type { PreviewFrame } from './types.ts';

const TICKS = 600;
const PIXELS = 240;
const TILES_IN_VIEW = 20;
const TRAIL_TICKS = 40;
/** The view stands still while the creature is this near its middle, as a share of its side. */
const SLACK = 0.3;
/** A species that breeds for free would soon take all the worker's time. */
const MOST_BORN = 3000;

/** A second run, which goes on from the open one with a new species released into it. It follows one of them. */
export class Preview {
  private readonly sandbox: Sandbox;
  private readonly species: string;
  private readonly start: number;
  private readonly founders: number;
  private followed: number | undefined;
  private trail: [x: number, y: number][] = [];
  private view: Box;

  private constructor(sandbox: Sandbox, species: string) {
    const { width, height } = sandbox.world.plan.space;
    this.sandbox = sandbox;
    this.species = species;
    this.start = sandbox.tick;
    this.founders = sandbox.uids(species).length;
    this.view = { x: 0, y: 0, width: Math.min(width, height), height: Math.min(width, height) };
  }

  static async of(open: Sandbox, { scenario, settings }: Blueprint, species: string): Promise<Preview> {
    const sandbox = await Sandbox.create(open.toScenario(), { threads: 1 });
    sandbox.edit(scenario, settings);
    return new Preview(sandbox, species);
  }

  next(ticks: number): PreviewFrame {
    const { sandbox } = this;
    const fault = this.step(ticks);
    const living = sandbox.uids(this.species);
    this.follow(living);
    const { view } = this;
    const scale = PIXELS / view.width;
    const frame = sandbox.frame({ view, scale, hidden: sandbox.presentation.view.hide, marked: this.followed });
    return {
      picture: rasterise(frame, scale, view),
      trail: this.trail.map(([x, y]) => [(x - view.x) * scale, (y - view.y) * scale]),
      ticks: sandbox.tick - this.start,
      alive: living.length,
      ending: fault ?? this.ending(living.length),
    };
  }

  /** Gives what went wrong, if anything did. */
  private step(ticks: number): string | undefined {
    try {
      this.sandbox.step(ticks);
      this.sandbox.takeLogs();
      this.sandbox.takeNotices();
      return undefined;
    } catch (error) {
      if (error instanceof LimitError || error instanceof RuleError || error instanceof ScriptError)
        return error.message;
      throw error;
    }
  }

  private ending(alive: number): string | undefined {
    if (this.founders === 0) return 'There is no room for any there.';
    if (alive === 0) return 'They have all died.';
    if (alive > this.founders + MOST_BORN) return 'They multiply very fast.';
    return this.sandbox.tick - this.start >= TICKS ? 'The preview ends here.' : undefined;
  }

  private follow(living: readonly number[]): void {
    const isAnother = !living.includes(this.followed as number);
    if (isAnother) this.followed = living.at(-1);
    const agent = this.followed === undefined ? undefined : this.sandbox.inspect(this.followed)?.agent;
    if (!agent) return;
    const { width, height, tileSize } = this.sandbox.world.plan.space;
    const side = isAnother
      ? Math.min(Math.max(TILES_IN_VIEW * tileSize, 12 * agent.radius), width, height)
      : this.view.width;
    const [lastX, lastY] = this.trail.at(-1) ?? [agent.x, agent.y];
    const hasWrapped = Math.abs(agent.x - lastX) > width / 2 || Math.abs(agent.y - lastY) > height / 2;
    this.trail = [...(isAnother || hasWrapped ? [] : this.trail.slice(1 - TRAIL_TICKS)), [agent.x, agent.y]];
    const slack = isAnother ? 0 : SLACK * side;
    const edge = (now: number, at: number, size: number): number =>
      clamp(clamp(now, at - side / 2 - slack, at - side / 2 + slack), 0, size - side);
    this.view = {
      x: edge(this.view.x, agent.x, width),
      y: edge(this.view.y, agent.y, height),
      width: side,
      height: side,
    };
  }
}
