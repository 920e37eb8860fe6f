export const LIMITS = {
  textBytes: 5_000_000,
  saveBytes: 1_000_000_000,
  tilesPerSide: 4096,
  entities: 2_000_000,
  /** Of one species' genomes and other blocks of numbers. */
  blockBytes: 800_000_000,
  includeDepth: 16,
  includes: 256,
  species: 1000,
  scents: 64,
  scheduledCommands: 1000,
  /** Well within what browsers take, and about what a chat or a mail passes on whole. */
  linkCharacters: 32_000,
  scriptBytes: 256_000,
  /** All that the script engine has, its own 5 MiB stack included. */
  scriptHeapBytes: 64 * 1024 * 1024,
  /** Of a script's proposal, and of a memory that a script adds to, as JSON. */
  scriptMemoryCharacters: 64_000,
  nesting: 100,
  values: 1_000_000,
} as const;

/** Writes 2000000 as "2,000,000" in every locale. */
export function grouped(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}
