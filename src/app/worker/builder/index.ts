/** All of the builder that the worker loads when it is first used. */
export { cardsOf } from './cards.ts';
export { originalOf } from './copying.ts';
export { extended, presentBlueprint } from './extension.ts';
export { withSpecies } from './new-species.ts';
export { Preview } from './preview.ts';
export { regionLines } from './region-text.ts';
export { surroundingsOf } from './surroundings.ts';
