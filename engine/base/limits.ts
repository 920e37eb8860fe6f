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
  /** Of one rule, formula or measure. */
  ruleCharacters: 20_000,
  ruleWords: 2000,
  rules: 1000,
  measures: 256,
  /** Of one species, and of the world. */
  variables: 64,
  fields: 64,
  /** Of all the fields together, at eight bytes a tile. */
  fieldBytes: 400_000_000,
  /** What one rule or formula may do in a tick. A step is one word's work on one item of a list. */
  ruleSteps: 200_000_000,
  /** What each creature or tile that it runs for adds to that. */
  ruleStepsEach: 1000,
  rangeLength: 1_000_000,
  nesting: 100,
  values: 1_000_000,
} as const;

/** Writes 2000000 as "2,000,000" in every locale. */
export function grouped(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}
