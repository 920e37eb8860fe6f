# One illness in two worlds. Neither was written with it in mind: a part from the library is laid over both.
#
# The two herds are fenced in, and never meet. But each grazes round a pile that the ants visit.
format: 2
name: 'Mix: an illness jumps species'
about: An illness jumps from a herd to the ants, who carry it along their trails to another herd.

world: { width: 160, height: 120, edges: wall }

regions:
  westPlain: { tiles: [14, 10, 42, 32], colour: '#9a7c2c' }
  eastPlain: { tiles: [104, 56, 42, 32], colour: '#9a7c2c' }

include:
  - { scenario: ants, as: colony }
  - { scenario: savanna, as: west, in: westPlain, border: [west/animal], set: { species.animal.look.size: 2 } }
  - { scenario: savanna, as: east, in: eastPlain, border: [east/animal], set: { species.animal.look.size: 2 } }
  - scenario: library/infection
    for: [colony/ant, west/animal, east/animal]
    set: { contagion: 0.03, spillover: 0, illnessLength: 150, lethality: 0.05, immunityLoss: 0.01 }

populate:
  - { species: west/animal, count: 10, in: westPlain, vars: { infection: sick } }

measures:
  westSick: mean('west/animal', o => o.infection == 'sick')
  antsSick: mean('colony/ant', o => o.infection == 'sick')
  eastSick: mean('east/animal', o => o.infection == 'sick')

view:
  subject: mixes
  speed: 40
  pictureAt: 700
  hide: [crowds, load, colony/toFood]
  charts:
    - { title: The sick, measures: [westSick, antsSick, eastSick], axis: share, range: [0, 1] }
  intro: >-
    The western herd is sick, and the eastern one is well. Neither can leave its plain, but the ants fetch food from
    both. The sick are red, and the immune yellow.
  question: Can you keep the eastern herd well without harming an ant?
  tries:
    - Remove the ants and their nest before they reach the western plain.
    - Wall off the western plain, before the ants find it and after.
    - Shorten illnessLength. When does the illness die out?
