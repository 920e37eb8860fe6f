# An inherited shade, and hunters from outside the world that take those who stand out from the ground:
#
#   include: [jungle, { scenario: library/camouflage, for: [animal] }]
#
# For hunters of your own, set spotting to 0 and have their rules read `o.contrast`.
format: 2
name: Camouflage

knobs:
  groundShade: { value: 0.8, min: 0, max: 1, about: 'The ground at the start, from 0 for pale to 1 for dark' }
  spotting: { value: 0.01, min: 0, max: 1, about: 'Chance of being taken in a tick, at the greatest contrast' }
  shadeMutation: { value: 0.05, min: 0, max: 0.5, about: Usual difference in shade between parent and child }

fields:
  ground: { start: $groundShade, min: 0, max: 1, colour: ['#d9d4c5', '#17191c'] }

gives:
  genes:
    shade: { start: = random(), min: 0, max: 1, spread: $shadeMutation }
  vars:
    contrast: { start: = abs(shade - ground), min: 0, max: 1 }
  look: { colourBy: shade, colour: '#d9d4c5', towards: '#17191c' }
  rules:
    - name: hide
      phase: movement
      do: |
        contrast = abs(shade - ground)
        if (chance($spotting * contrast)) die('spotted')
