// A plugin with one trait and its system. Try it with:
//
//   ecotone run examples/winter.yaml --plugin examples/torpor.js

/** @type {import('ecotone/plugin').Plugin} */
export default ({ defineSystem, defineTrait, Energy, Intent, Mind, quantity, Swim, wholeNumber }) => {
  // The declaration gives validation, --set paths, saves, the hash and a column in --agents.
  const Torpor = defineTrait({
    name: 'torpor',
    about: 'Stops swimming for a while whenever its energy is low.',
    params: {
      below: quantity({ default: 40, min: 0, unit: 'energy', about: 'It dozes off with less than this' }),
      lasts: wholeNumber({ default: 50, min: 1, max: 10_000, unit: 'ticks', about: 'How long it sleeps' }),
    },
    columns: { sleep: { type: 'u32' } },
    needs: [Energy, Mind, Swim],
    measure: (world, species) => ({
      asleep: species.living().filter((entity) => world.columns(Torpor).sleep[entity] > 0).length,
    }),
  });

  // An added system runs last in its phase, so this one overrules whatever the mind has decided.
  const doze = defineSystem({
    name: 'doze',
    phase: 'deciding',
    about: 'A sleeper does not thrust.',
    trait: Torpor,
    run(world, { members, params }) {
      const { sleep } = world.columns(Torpor);
      const { thrust } = world.columns(Intent);
      for (const entity of members) {
        if (sleep[entity] > 0) sleep[entity]--;
        else if (world.body.energy[entity] < params.below) sleep[entity] = params.lasts;
        if (sleep[entity] > 0) thrust[entity] = 0;
      }
    },
  });

  return { traits: [Torpor], systems: [doze] };
};
