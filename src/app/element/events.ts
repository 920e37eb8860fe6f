import type { Json } from '../../../engine/base/json.ts';

/** The events of an `<ecotone-world>`, each by its `detail`. As with a video's, none of them bubbles. */
export interface EcotoneWorldEvents {
  /** A scenario has opened. */
  ready: { readonly name: string; readonly seed: number };
  /** Another tick is on show. Those that pass between two pictures are not told of. */
  tick: { readonly tick: number; readonly counts: Readonly<Record<string, number>> };
  play: { readonly tick: number };
  pause: { readonly tick: number };
  /** The reader has moved a control. Null stands for the scenario's own value. */
  change: { readonly name: string; readonly value: Json };
  /** The reader has clicked or tapped this point, in world units. */
  tap: { readonly x: number; readonly y: number };
  /** It could not open, or a rule or a script has failed. The element shows the message too. */
  error: { readonly message: string };
}

/** @internal */
export type Emit = <Type extends keyof EcotoneWorldEvents>(type: Type, detail: EcotoneWorldEvents[Type]) => void;
