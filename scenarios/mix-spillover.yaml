# One illness in two worlds. Neither was written with it in mind: a variable and a rule are laid over both.
#
# The two herds are fenced in, and never meet. But each grazes round a pile that the ants visit.
format: 2
name: 'Mix: an illness jumps species'
about: An illness jumps from a herd to the ants, who carry it along their trails to another herd.

knobs:
  contagion: { value: 0.1, min: 0, max: 1, about: Chance in a tick of catching it from a sick neighbour of its own kind }
  jump: { value: 0.02, min: 0, max: 1, about: The same from a neighbour of another kind }
  duration: { value: 150, min: 10, max: 1000, step: 1, unit: ticks, about: Mean length of the illness }

world: { width: 160, height: 120, edges: wall }

regions:
  westPlain: { tiles: [14, 10, 42, 32], colour: '#9a7c2c' }
  eastPlain: { tiles: [104, 56, 42, 32], colour: '#9a7c2c' }

include:
  - { scenario: ants, as: colony }
  - { scenario: savanna, as: west, in: westPlain, border: [west/animal] }
  - { scenario: savanna, as: east, in: eastPlain, border: [east/animal] }

species:
  colony/ant: &host
    tags: [host]
    vars: { health: { choices: [well, sick] } }
    look: { colourBy: health, size: 2 }
  west/animal: *host
  east/animal: *host

rules:
  - name: infect
    for: host
    order: together
    do: |
      const o = pick(near(host, 2))
      if (health == 'sick' && chance(1 / $duration)) health = 'well'
      else if (o && o.health == 'sick' && chance(o.is('colony/ant') == is('colony/ant') ? $contagion : $jump)) health = 'sick'

populate:
  - { species: west/animal, count: 10, in: westPlain, vars: { health: sick } }

measures:
  westSick: mean('west/animal', o => o.health == 'sick')
  antsSick: mean('colony/ant', o => o.health == 'sick')
  eastSick: mean('east/animal', o => o.health == 'sick')

view:
  subject: mixes
  speed: 40
  pictureAt: 700
  hide: [crowds, load, colony/toFood]
  charts:
    - { title: The sick, measures: [westSick, antsSick, eastSick], axis: share, range: [0, 1] }
  intro: >-
    The western herd is sick, and the eastern one is well. Neither can leave its plain, but the ants fetch food from
    both. The sick are red.
  question: Can you keep the eastern herd well without harming an ant?
  tries:
    - Restart with a jump of 0.
    - Wall off the western plain, before the ants find it and after.
    - Shorten the duration until ants recover before they get home.
