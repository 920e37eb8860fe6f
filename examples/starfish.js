// A plugin whose traits fill the same seams as the stock ones, and so mix with them. Try it with:
//
//   ecotone run examples/rock-pool.yaml --plugin examples/starfish.js --png pool.png

/** @type {import('ecotone').Plugin} */
export default (kit) => {
  const { defineSystem, defineTrait, Diet, Energy, Intent, Motion, Produces, TurnsAtOnce, Velocity } = kit;
  const { bear, byDistance, cos, glide, hasRoom, isAlive, kill, Passage, PI, reachOf, sin, transfer } = kit;
  const { quantity, speciesList, speciesName } = kit;

  // A way of moving. Any mind can steer it, and walls, fences and solid cores stop it as they do stock bodies.
  const Crawl = defineTrait({
    name: 'crawl',
    about: 'Creeps along its heading.',
    params: { speed: quantity({ default: 0.2, min: 0, max: 10, length: 1, about: 'World units a tick' }) },
    uses: [Intent, Velocity],
    fills: [Motion, TurnsAtOnce],
    offers: () => [Motion.with({ maxTurn: PI, maxThrust: 0 })],
    shapes: {
      star: Array.from({ length: 10 }, (_, i) => {
        const radius = i % 2 === 0 ? 1 : 0.4;
        return [radius * sin((i * PI) / 5), -radius * cos((i * PI) / 5)];
      }),
    },
  });
  const crawl = defineSystem({
    name: 'crawl',
    phase: 'movement',
    about: 'Creeps as far as it can.',
    trait: Crawl,
    run(world, { species, members, params: { speed } }) {
      const velocity = world.columns(Velocity);
      const passage = new Passage(world, species);
      for (const entity of members) {
        velocity.vx[entity] = speed * sin(world.body.heading[entity]);
        velocity.vy[entity] = -speed * cos(world.body.heading[entity]);
        glide(world, passage, entity, velocity);
      }
    },
  });

  // A diet. It shows in diets() and the food web, and setDiet() and addWorld() change its list.
  const Engulf = defineTrait({
    name: 'engulf',
    about: 'Swallows whatever food lies under it.',
    params: { eats: speciesList({ about: 'What it swallows' }) },
    // A numeric column is a quantity, for histograms and colouring.
    columns: { meals: { type: 'u32' } },
    needs: [Energy],
    fills: [Diet],
    offers: ({ eats }) => [Diet.with({ species: eats, param: 'engulf.eats', suits: 'food' })],
    // A measure is also a value for stop rules and lessons' scores.
    measure: (world, species) => ({
      mostMeals: species.living().reduce((most, entity) => Math.max(most, world.columns(Engulf).meals[entity]), 0),
    }),
    pictures(world, entity) {
      const meals = world.columns(Engulf).meals[entity];
      const draw = (pen) => {
        for (let i = 0; i < Math.min(meals, 10); i++) pen.shape('star', 10 + 20 * i, 10, 9, 0, 0xf5b041, 1);
      };
      return [
        { caption: 'A star for each meal, up to ten', description: `${meals} meals`, width: 200, height: 20, draw },
      ];
    },
  });
  const engulf = defineSystem({
    name: 'engulf',
    phase: 'eating',
    about: 'Swallows what is within its body, and not behind a wall.',
    trait: Engulf,
    run(world, { species, members, params }) {
      const { x, y, radius, energy } = world.body;
      const reach = reachOf(world, species);
      for (const eater of members) {
        const found = world.found.clear();
        for (const name of params.eats)
          byDistance(world, world.speciesNamed(name), radius[eater]).search(x[eater], y[eater], radius[eater], found);
        // The order of a search's results must decide nothing, so they are put in birth order.
        for (const food of found.sortedBy(world.identity.uid)) {
          if (food === eater || !isAlive(world, eater) || !isAlive(world, food) || reach?.(eater, food) === false)
            continue;
          transfer(world, food, eater, energy[food]);
          kill(world, food);
          world.columns(Engulf).meals[eater]++;
        }
      }
    },
  });

  // It makes another species, which therefore does not count as extinct while this one lives.
  const Shed = defineTrait({
    name: 'shed',
    about: 'Sheds a larva whenever it has energy to spare.',
    params: {
      larva: speciesName({ about: 'What it sheds' }),
      at: quantity({ default: 150, min: 1, unit: 'energy', about: 'Least energy needed; the larva gets a fifth' }),
    },
    needs: [Energy],
    fills: [Produces],
    offers: ({ larva }) => [Produces.with([larva])],
  });
  const shed = defineSystem({
    name: 'shed',
    phase: 'reproduction',
    about: 'Sheds larvae.',
    trait: Shed,
    run(world, { members, params: { larva, at } }) {
      const kind = world.speciesNamed(larva);
      for (const parent of members) {
        // A birth may replace the columns, so they are read afresh each time.
        const { x, y, energy } = world.body;
        if (energy[parent] >= at && hasRoom(world, kind))
          transfer(world, parent, bear(world, parent, x[parent], y[parent], kind), at / 5);
      }
    },
  });

  return { traits: [Crawl, Engulf, Shed], systems: [crawl, engulf, shed] };
};
