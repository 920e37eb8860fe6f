/** What a scenario's `view.subject` can be, with its heading, in the order of the gallery and of `ecotone list`. */
export const SUBJECTS = {
  originals: 'The five originals',
  mixes: 'Mixes',
  evolution: 'Evolution',
  ecology: 'Ecology',
  collective: 'Collective behaviour',
  lessons: 'Programming lessons',
} as const;

export type Subject = keyof typeof SUBJECTS;

/** The heading of those that name no subject. It comes last. */
export const NO_SUBJECT = 'Others';
