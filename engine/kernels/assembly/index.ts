/**
 * The kernels, in AssemblyScript. `npm run kernels` compiles them into ../compiled.ts. Each does the work for the items
 * `from` up to `to` of a job, and has `scratch` to itself. It writes only what belongs to those items, so a job can be
 * split between threads. Each must equal its system's plain version to the bit, so sums keep their order.
 * Every function is inlined unless it is tagged `@called`, which suits those that are long or seldom needed.
 */
export { castFeelers } from './cast-feelers';
export { findOccupied } from './find-occupied';
export { aimBirds, flock } from './flock';
export { pickWeightedTurn } from './pick-turn';
export { sniff } from './sniff';
export { decay, diffuse, giveShares } from './spread-field';
export { fadeScent, shareScent } from './spread-scent';
export { sumNear } from './sum-near';
export { survey } from './survey';
export { think } from './think';
export { workOutTerms } from './tile-terms';
export { walk } from './walk';
