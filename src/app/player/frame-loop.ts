import { transfer } from 'comlink';
import type { FrameRequest } from '../../sandbox/render/frame.ts';
import type { FrameUpdate } from '../worker/protocol.ts';
import type { Session } from './connection.ts';
import type { RunListener } from './run-listener.ts';
import type { Stage } from './stage/stage.ts';

const UNRESPONSIVE_MILLISECONDS = 15_000;

export interface FrameLoopOptions {
  /** They are told in this order. */
  readonly listeners: readonly RunListener[];
  drawing(): Pick<FrameRequest, 'hidden' | 'shown' | 'colourBy'>;
  /** Whether the view keeps to the chosen creature. */
  following(): boolean;
  /** A request has gone unanswered for so long that the user may want a way out. */
  onUnresponsive(): void;
  /** A request has ended, well or badly. */
  onSettled(): void;
  onError(error: unknown): void;
}

/** In each animation frame, draws the stage and asks the worker what is new. At most one request is out at a time, so a
 * busy worker slows the picture and never the page. */
export class FrameLoop {
  private readonly session: Session;
  private readonly options: FrameLoopOptions;
  private stage: Stage | undefined;
  private otherStage: Stage | undefined;
  private run = '';
  private asking: Promise<void> | undefined;
  private animationFrame = 0;

  constructor(session: Session, options: FrameLoopOptions) {
    this.session = session;
    this.options = options;
  }

  get isDrawing(): boolean {
    return this.stage !== undefined;
  }

  /** Without a stage nothing is drawn, and the listeners still follow the run. */
  start(stage: Stage | undefined): void {
    this.stop();
    this.stage = stage;
    this.forgetRun();
    this.onAnimationFrame();
  }

  /** Lets go of the stage too, which may then be destroyed. */
  stop(): void {
    cancelAnimationFrame(this.animationFrame);
    this.stage = undefined;
  }

  /** While the run is forked, this stage shows the side that is not selected. */
  drawOtherSide(stage: Stage | undefined): void {
    this.otherStage = stage;
  }

  /** Ends once the listeners have been shown all that the worker did before this call, even if the loop is stopped. */
  async refresh(): Promise<void> {
    await this.asking;
    await this.askOnce();
  }

  /** The next answer starts a run even if it names the same one, as it does when a new worker has resumed it. */
  forgetRun(): void {
    this.run = '';
  }

  private onAnimationFrame(): void {
    this.animationFrame = requestAnimationFrame(() => this.onAnimationFrame());
    this.stage?.draw();
    if (this.stage) this.otherStage?.mirror(this.stage);
    this.otherStage?.draw();
    void this.askOnce();
  }

  private askOnce(): Promise<void> {
    this.asking ??= this.ask()
      .catch((error: unknown) => this.options.onError(error))
      .finally(() => {
        this.asking = undefined;
      });
    return this.asking;
  }

  private async ask(): Promise<void> {
    const { options, stage, otherStage } = this;
    const request = { ...options.drawing(), ...(stage?.request() ?? { view: { x: 0, y: 0, width: 0, height: 0 } }) };
    const spare = 'spare' in request && request.spare ? [request.spare] : [];
    const otherRequest = otherStage && { ...options.drawing(), ...otherStage.request() };
    if (otherRequest?.spare) spare.push(otherRequest.spare);
    const timer = setTimeout(() => options.onUnresponsive(), UNRESPONSIVE_MILLISECONDS);
    try {
      const update = await this.session.frame.next(transfer(request, spare), this.run, otherRequest);
      const isForStage = stage === this.stage;
      if (update && otherStage && otherStage === this.otherStage) this.showOtherSide(update, otherStage);
      if (update) this.show(update, isForStage ? stage : undefined);
      if (!isForStage) this.forgetRun();
    } finally {
      clearTimeout(timer);
      options.onSettled();
    }
  }

  private showOtherSide({ status, description, otherFrame }: FrameUpdate, stage: Stage): void {
    if (description && status.run !== this.run) stage.startRun(description);
    stage.show(otherFrame, { ...status, ...status.other });
  }

  private show({ status, description, frame }: FrameUpdate, stage: Stage | undefined): void {
    const { options } = this;
    if (description && status.run !== this.run) {
      this.run = status.run;
      stage?.startRun(description);
      for (const listener of options.listeners) listener.startRun?.(description, status);
    }
    if (description) for (const listener of options.listeners) listener.describe?.(description);
    stage?.show(frame, status);
    if (frame) for (const listener of options.listeners) listener.drawn?.(frame);
    stage?.follow(options.following());
    for (const listener of options.listeners) listener.show?.(status);
  }
}
