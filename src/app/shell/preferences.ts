/** How this browser likes the page. Where its storage is blocked or full, the choices last for the visit. */

const ofThisVisit = new Map<string, unknown>();

export function readPreference(name: string): unknown {
  if (ofThisVisit.has(name)) return ofThisVisit.get(name);
  try {
    return JSON.parse(localStorage.getItem(`ecotone ${name}`) ?? 'null');
  } catch {
    return null;
  }
}

export function writePreference(name: string, value: unknown): void {
  ofThisVisit.set(name, value);
  try {
    localStorage.setItem(`ecotone ${name}`, JSON.stringify(value));
  } catch {
    // It is still in `ofThisVisit`.
  }
}
