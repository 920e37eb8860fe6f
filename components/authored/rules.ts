import { defineTrait } from '../../engine/define/trait.ts';
import { Intent, Mind } from '../seams/steering.ts';

/** What is listed under it is in the plan's `rules`, each a system of its own. */
export const Rules = defineTrait({
  name: 'rules',
  about: 'Follows a list of rules, each with a `name` and a `do`.',
  params: {},
});

/** No scenario writes it. A species has it if a rule steers its members and it has no other mind. */
export const RuleMind = defineTrait({
  name: 'ruleMind',
  about: 'Its body obeys what its rules ask for with steer.',
  params: {},
  uses: [Intent],
  fills: [Mind],
});
