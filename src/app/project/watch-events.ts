import { CHANGED_EVENT, PROBLEMS_EVENT, WATCH_EVENTS } from '../../host/opening.ts';

/** How things stand with the file that `ecotone serve` watches. */
export type WatchState = { readonly kind: 'sound' | 'gone' } | { readonly kind: 'broken'; readonly problems: string };

/** A browser makes only six connections to a server, so one tab listens to it and tells the others. */
export function onWatchEvents(hear: (state: WatchState) => void): void {
  const tabs = new BroadcastChannel(WATCH_EVENTS);
  let told: WatchState | undefined;
  const tell = (state: WatchState): void => {
    told = state;
    tabs.postMessage(state);
    hear(state);
  };
  // A tab that has just opened asks with null.
  tabs.addEventListener('message', ({ data }) => (data ? hear(data) : told && tabs.postMessage(told)));
  tabs.postMessage(null);
  void navigator.locks.request(WATCH_EVENTS, () => {
    const events = new EventSource(WATCH_EVENTS);
    for (const type of ['open', CHANGED_EVENT]) events.addEventListener(type, () => tell({ kind: 'sound' }));
    events.addEventListener(PROBLEMS_EVENT, ({ data }) => tell({ kind: 'broken', problems: JSON.parse(data) }));
    events.addEventListener('error', () => told?.kind === 'gone' || tell({ kind: 'gone' }));
    return new Promise(() => undefined);
  });
}
