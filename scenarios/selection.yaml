# Natural selection (Darwin 1859) on three genes, each of which helps a forager and costs it energy. The form of the
# cost is that of "Simulating Natural Selection" by Primer (Helps 2018).
format: 2
name: Natural selection
about: Foragers inherit speed, size and sight, and pay for each. The supply of food decides what is worth having.

knobs:
  food: { value: 12, min: 3, max: 30, step: 1, about: Berries that ripen in each tick }
  mutation: { value: 0.1, min: 0, max: 0.3, step: 0.01, about: "How far a child's genes stray from its parent's" }
  preyBelow: { value: 0.7, min: 0, max: 0.95, step: 0.05, about: A forager eats those under this share of its own size }
  speedCosts: { value: true, about: Upkeep grows with the square of speed }
  sizeCosts: { value: true, about: Upkeep grows with the cube of size }
  sightCosts: { value: true, about: Upkeep grows with the range of sight }

world: { width: 80, height: 60, edges: wrap }

species:
  berry:
    edible: { energy: 10 }
    lifespan: { ticks: 300 }
    look: { colour: green, size: 0.5 }
  forager:
    genes:
      speed: { start: 0.6, min: 0.1, max: 3, spread: $mutation }
      size: { start: 0.8, min: 0.3, max: 3, spread: $mutation }
      sight: { start: 1, min: 0.1, max: 2, spread: $mutation }
    size: { radius: = size / 2 }
    energy:
      start: 10
      # A large body costs a little even at rest, or the best plan would be to grow for ever and hardly move.
      upkeep: "= 0.1 + 0.15 * (($sizeCosts ? size ** 3 : 1) * ($speedCosts ? 0.03 + speed ** 2 : 1) + $sightCosts * sight)"
    # A big mouth finishes a berry sooner.
    graze: { eats: [berry], mouthful: = 2 * size ** 2 }
    budding: { at: 20 }
    lifespan: { ticks: 100 }
    look: { shape: drop, size: 1.3, colourBy: speed, colour: yellow, towards: red }
    rules:
      - name: forage
        do: |
          // Sight reaches so far beyond its own rim.
          const prey = nearest(where(near(forager, radius + sight), o => o.size < $preyBelow * size))
          const goal = nearest(near(berry, radius + sight)) || prey
          heading = goal ? bearing(goal) : heading + normal(0, 0.3)
          forward(min(speed, goal ? distance(goal) : speed))
          if (prey && distance(prey) <= radius) { take(prey, prey.energy); prey.die('eaten') }

populate:
  - { species: forager, count: 100 }
  - { species: berry, count: 600 }
  - { species: berry, count: $food, every: 1 }

measures:
  speed: mean(forager, o => o.speed)
  size: mean(forager, o => o.size)
  sight: mean(forager, o => o.sight)

view:
  subject: evolution
  speed: 60
  pictureAt: 800
  charts:
    - { title: The mean of each gene, measures: [speed, size, sight], range: [0, 3] }
    - { title: Each forager, scatter: [size, speed], colourBy: sight, species: forager }
  intro: >-
    Foragers head for the nearest berry in sight, and eat any forager that is much smaller. The fast ones are redder.
    Each pays for size cubed times speed squared, and for its sight. After Darwin (1859) and Primer (2018).
  question: If it is good to be fast, large and keen-sighted, why does each gene stop rising?
  tries:
    - Once the genes have settled, cut the food to 3. Which rise, and which fall?
    - Switch off one of the costs, and watch that gene. What becomes of the other two?
    - Set mutation to 0 and restart.
