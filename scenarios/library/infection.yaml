# An illness that passes by contact, within and between the species that take it:
#
#   include: [wolves, { scenario: library/infection, for: [sheep, wolf] }]
format: 2
name: Infection

knobs:
  contagion: { value: 0.2, min: 0, max: 1, about: 'Chance of catching it from each sick neighbour, in a tick' }
  contactRange: { value: 4, min: 0, max: 100, unit: radii, about: 'How near that is, by the size of the one that is well' }
  spillover: { value: 0.0002, min: 0, max: 1, about: 'Chance of catching it from nobody, in a tick' }
  illnessLength: { value: 50, min: 1, max: 100000, step: 1, unit: ticks, about: Mean length of the illness }
  lethality: { value: 0.2, min: 0, max: 1, about: Share of illnesses that end in death }
  immunityLoss: { value: 0.002, min: 0, max: 1, about: 'Chance that immunity ends, in a tick' }

gives:
  tags: [infectable]
  vars:
    infection: { choices: [well, sick, immune] }
  look: { colourBy: infection }
  rules:
    # Together, so that none of a species passes it on to its own kind in the tick in which it catches it.
    - name: catchInfection
      order: together
      do: |
        if (infection == 'well') {
          const contacts = count(near(infectable, $contactRange * radius), o => o.infection == 'sick')
          if (!chance((1 - $spillover) * (1 - $contagion) ** contacts)) infection = 'sick'
        } else if (infection == 'immune') {
          if (chance($immunityLoss)) infection = 'well'
        } else if (chance(1 / $illnessLength)) {
          if (chance($lethality)) die('illness')
          infection = 'immune'
        }
