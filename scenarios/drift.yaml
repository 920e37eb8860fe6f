# Genetic drift and selection in the population of Fisher (1930) and Wright (1931). Each tick is a generation.
format: 2
name: Genetic drift
about: In a small population, chance alone drives an allele to be lost or to take over.

knobs:
  size: { value: 100, min: 2, max: 2000, step: 1, about: Beetles in each generation }
  startFrequency: { value: 0.5, min: 0, max: 1, step: 0.005, about: Share of the gene's copies that are red at the start }
  advantage: { value: 0, min: -0.4, max: 0.5, step: 0.005, about: Fitness that each red copy adds }

world: { width: 22, height: 16 }

species:
  beetle:
    genes: { shell: { alleles: { red: 1, blue: 1 }, diploid: true } }
    look: { size: 0.9, colourBy: "= copies(shell, 'red') / 2", colour: '#3f8cff', towards: '#ff4545' }

vars:
  # The founders have exactly this many red copies, paired in Hardy-Weinberg proportions.
  redCopies: = round(2 * $size * $startFrequency)
  redPairs: = floor(redCopies ** 2 / (4 * $size))
  # Theory: what selection alone does to the frequency, and drift alone to heterozygosity.
  p: = redCopies / (2 * $size)
  h: = 2 * p * (1 - p)

populate:
  - { species: beetle, count: = redPairs, genes: { shell: [red, red] } }
  - { species: beetle, count: = redCopies - 2 * redPairs, genes: { shell: [red, blue] } }
  - { species: beetle, count: = $size - redCopies + redPairs, genes: { shell: [blue, blue] } }

rules:
  # Together, so births and deaths wait until the rule ends, and every parent is drawn from the old generation.
  - name: breed
    for: world
    order: together
    do: |
      for (const child of range($size)) {
        const mother = pick(beetle, o => 1 + $advantage * copies(o.shell, 'red'))
        const father = pick(beetle, o => 1 + $advantage * copies(o.shell, 'red'))
        if (mother) mother.breed(father)
      }
      for (const o of beetle) o.die('age')
  - { name: scatter, for: world, do: for (const o of beetle) o.moveTo(pick(tiles)) }
  - { name: solveSelection, for: world, do: p += $advantage * p * (1 - p) / (1 + 2 * $advantage * p) }
  - { name: solveDrift, for: world, do: h *= 1 - 1 / (2 * $size) }

measures:
  frequency: mean(beetle, o => copies(o.shell, 'red')) / 2
  withoutDrift: p
  heterozygotes: mean(beetle, o => copies(o.shell, 'red') == 1)
  hardyWeinberg: 2 * frequency * (1 - frequency)
  neutralAverage: h # of hardyWeinberg over many runs, if there is no advantage

view:
  subject: evolution
  speed: 10
  pictureAt: 10
  chart: frequency
  charts:
    - { title: The red allele, measures: [frequency], theory: [withoutDrift], axis: share, range: [0, 1] }
    - { title: Heterozygotes, measures: [heterozygotes], theory: [hardyWeinberg, neutralAverage], axis: share }
  intro: >-
    Every beetle has two copies of a gene, red or blue, and a purple one has one of each. Each generation's parents are
    drawn by lot from the last. After Fisher (1930) and Wright (1931).
  question: If neither allele is better, why does one always win?
  tries:
    - Run a few seeds with 20 beetles, and then with 2,000.
    - Give red an advantage of 0.02, and start it at 0.05. How often is it lost all the same?
    - Cut the size to 4 for a few generations, and then put it back.
