/** Which projects are open in some tab. Only a page served over HTTPS or from this machine can tell, and not one in a
 * sandboxed frame, where locks are refused. */

const LOCK = 'ecotone project ';

let held: { readonly id: string; readonly release: AbortController } | undefined;

/** Marks the one that this tab has open, in place of the one before. */
export function markOpen(id: string): void {
  if (held?.id === id) return;
  held?.release.abort();
  const release = new AbortController();
  held = { id, release };
  const released = new Promise((resolve) => release.signal.addEventListener('abort', resolve));
  void navigator.locks?.request(LOCK + id, { mode: 'shared' }, () => released).catch(() => undefined);
}

export function isOpenHere(id: string): boolean {
  return held?.id === id;
}

export async function openElsewhere(): Promise<Set<string>> {
  const { held: locks = [] } = (await navigator.locks?.query().catch(() => undefined)) ?? {};
  const ids = locks.flatMap(({ name }) => (name?.startsWith(LOCK) ? [name.slice(LOCK.length)] : []));
  return new Set(ids.filter((id) => !isOpenHere(id)));
}
