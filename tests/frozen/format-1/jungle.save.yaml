format: 1
name: Jungle
about: One animal's descendants split into jungle loopers and steppe walkers.
knobs:
  plantEnergy:
    value: 80
    min: 1
    max: 1000
    step: 1
    about: Energy in one plant
  reproductionEnergy:
    value: 200
    min: 2
    max: 5000
    step: 1
    about: Least energy needed to split
  moveEnergy:
    value: 1
    min: 1
    max: 20
    step: 1
    about: Cost of a day's move
  junglePlantsPerDay:
    value: 1
    min: 0
    max: 1000
    step: 1
    about: Sowings a day in the jungle
  worldPlantsPerDay:
    value: 1
    min: 0
    max: 1000
    step: 1
    about: Sowings a day over the whole world
  jungleX:
    value: 45
    min: 0
    max: $width
    step: 1
    unit: tiles
    about: Left edge of the jungle
  jungleY:
    value: 10
    min: 0
    max: $height
    step: 1
    unit: tiles
    about: Top edge of the jungle
  jungleWidth:
    value: 10
    min: 1
    max: $width
    step: 1
    unit: tiles
    about: Width of the jungle
  jungleHeight:
    value: 10
    min: 1
    max: $height
    step: 1
    unit: tiles
    about: Height of the jungle
  startEnergy:
    value: 1000
    min: 1
    max: 10000
    step: 1
    about: Energy of the founder
  width:
    value: 100
    min: 10
    max: 2000
    step: 1
    unit: tiles
    about: Width of the world
  height:
    value: 30
    min: 10
    max: 2000
    step: 1
    unit: tiles
    about: Height of the world
world:
  width: $width
  height: $height
  edges: wrap
  tileSize: 1
regions:
  jungle:
    tiles: [$jungleX, $jungleY, $jungleWidth, $jungleHeight]
    colour: green
species:
  plant:
    tags: [vegetation]
    edible:
      energy: $plantEnergy
      endless: false
    rooted: {}
    look:
      shape: leaf
      colour: green
      size: 0.9
      glyph: "*"
      opacity: 1
      colourBy: nothing
      towards: white
      overlays: []
    pace: 1
    worth: 1
  animal:
    energy:
      start: $startEnergy
      upkeep: 0
      income: 0
      dies: atZero
      lastChance: true
    turnGenes:
      heaviest: 10
    walk:
      cost: $moveEnergy
      payEvery: 1
    graze:
      eats: [plant]
      priority: youngest
      scavenges: []
      oneATick: false
    budding:
      at: $reproductionEnergy
      roundDown: true
      chance: 1
    mutation:
      kind: step
      blend: 0.05
      spread: 0.03
    look:
      shape: arrow
      size: 1.15
      colourBy: genes
      colour: orange
      towards: blue
      glyph: M
      overlays: [crowds]
      opacity: 1
    pace: 1
    worth: 1
populate:
  - id: founders
    species: animal
    at: centre
    heading: -0.7853981633974483
    count: 1
    chance: 1
    fill: false
    topUp: false
    from: 0
  - id: junglePlants
    species: plant
    every: 1
    count: $junglePlantsPerDay
    in: jungle
    chance: 1
    fill: false
    topUp: false
    from: 0
  - id: worldPlants
    species: plant
    every: 1
    count: $worldPlantsPerDay
    chance: 1
    fill: false
    topUp: false
    from: 0
view:
  speed: 30
  intro: Plants grow thickly in the green jungle and thinly everywhere else. Animals inherit how they like to turn. Run
    100,000 ticks, and watch orange loopers hold the jungle while blue walkers take the steppe.
  pictureAt: 30000
  tries:
    [
      "Run 100,000 ticks, then open Charts: the histogram of genes has two humps.",
      "Inspect an orange animal and a blue one, and compare their compass roses.",
      Set junglePlantsPerDay to 0. Which species goes?
    ]
  panels: []
  tools: []
  chart: meanEnergy
  pauseOnStart: false
  hide: []
  logScale: false
  specimen: false
  featured: false
run:
  seed: 7
  set: {}
  log:
    - at: 40
      set:
        plantEnergy: 60
    - at: 40
      wall:
        path:
          - [10, 2]
          - [20, 20]
        margin: 1
    - at: 40
      open:
        tiles: [12, 5, 4, 4]
    - at: 40
      name:
        uid: 1
        as: Åsa
    - at: 50
      edit:
        scenario:
          format: 1
          name: Edited jungle
          about: One animal's descendants split into jungle loopers and steppe walkers.
          knobs:
            plantEnergy:
              value: 60
              min: 1
              max: 1000
              step: 1
              about: Energy in one plant
            reproductionEnergy:
              value: 200
              min: 2
              max: 5000
              step: 1
              about: Least energy needed to split
            moveEnergy:
              value: 1
              min: 1
              max: 20
              step: 1
              about: Cost of a day's move
            junglePlantsPerDay:
              value: 1
              min: 0
              max: 1000
              step: 1
              about: Sowings a day in the jungle
            worldPlantsPerDay:
              value: 1
              min: 0
              max: 1000
              step: 1
              about: Sowings a day over the whole world
            jungleX:
              value: 45
              min: 0
              max: $width
              step: 1
              unit: tiles
              about: Left edge of the jungle
            jungleY:
              value: 10
              min: 0
              max: $height
              step: 1
              unit: tiles
              about: Top edge of the jungle
            jungleWidth:
              value: 10
              min: 1
              max: $width
              step: 1
              unit: tiles
              about: Width of the jungle
            jungleHeight:
              value: 10
              min: 1
              max: $height
              step: 1
              unit: tiles
              about: Height of the jungle
            startEnergy:
              value: 1000
              min: 1
              max: 10000
              step: 1
              about: Energy of the founder
            width:
              value: 100
              min: 10
              max: 2000
              step: 1
              unit: tiles
              about: Width of the world
            height:
              value: 30
              min: 10
              max: 2000
              step: 1
              unit: tiles
              about: Height of the world
          world:
            width: $width
            height: $height
            edges: wrap
            tileSize: 1
          regions:
            jungle:
              tiles: [$jungleX, $jungleY, $jungleWidth, $jungleHeight]
              colour: green
          species:
            plant:
              tags: [vegetation]
              edible:
                energy: $plantEnergy
                endless: false
              rooted: {}
              look:
                shape: leaf
                colour: green
                size: 0.9
                glyph: "*"
                opacity: 1
                colourBy: nothing
                towards: white
                overlays: []
              pace: 1
              worth: 1
            animal:
              energy:
                start: $startEnergy
                upkeep: 0
                income: 0
                dies: atZero
                lastChance: true
              turnGenes:
                heaviest: 10
              walk:
                cost: $moveEnergy
                payEvery: 1
              graze:
                eats: [plant]
                priority: youngest
                scavenges: []
                oneATick: false
              budding:
                at: $reproductionEnergy
                roundDown: true
                chance: 1
              mutation:
                kind: step
                blend: 0.05
                spread: 0.03
              look:
                shape: arrow
                size: 1.15
                colourBy: genes
                colour: orange
                towards: blue
                glyph: M
                overlays: [crowds]
                opacity: 1
              pace: 1
              worth: 1
          populate:
            - id: founders
              species: animal
              at: centre
              heading: -0.7853981633974483
              count: 1
              chance: 1
              fill: false
              topUp: false
              from: 0
            - id: junglePlants
              species: plant
              every: 1
              count: $junglePlantsPerDay
              in: jungle
              chance: 1
              fill: false
              topUp: false
              from: 0
            - id: worldPlants
              species: plant
              every: 1
              count: $worldPlantsPerDay
              chance: 1
              fill: false
              topUp: false
              from: 0
          view:
            speed: 30
            intro: Plants grow thickly in the green jungle and thinly everywhere else. Animals inherit how they like to turn. Run
              100,000 ticks, and watch orange loopers hold the jungle while blue walkers take the steppe.
            pictureAt: 30000
            tries:
              [
                "Run 100,000 ticks, then open Charts: the histogram of genes has two humps.",
                "Inspect an orange animal and a blue one, and compare their compass roses.",
                Set junglePlantsPerDay to 0. Which species goes?
              ]
            panels: []
            tools: []
            chart: meanEnergy
            pauseOnStart: false
            hide: []
            logScale: false
            specimen: false
            featured: false
          terrain:
            - wall:
                - tiles: [9, 1, 3, 1]
                - tiles: [9, 2, 4, 2]
                - tiles: [10, 4, 4, 1]
                - tiles: [10, 5, 2, 1]
                - tiles: [11, 6, 1, 2]
                - tiles: [12, 9, 4, 1]
                - tiles: [13, 10, 4, 1]
                - tiles: [13, 11, 5, 1]
                - tiles: [14, 12, 4, 1]
                - tiles: [15, 13, 4, 2]
                - tiles: [16, 15, 4, 2]
                - tiles: [17, 17, 4, 2]
                - tiles: [18, 19, 4, 2]
                - tiles: [19, 21, 3, 1]
              from: 0
        source: >
          # The evolution game from Conrad Barski's "Land of Lisp".

          #

          # Plants grow thickly in a small jungle and thinly on the steppe around it. An animal's only genes say how it
          likes

          # to turn. Looping keeps it in the jungle, and walking straight covers the steppe, but half-way is good for
          neither.

          # So the descendants of one founder part into two species.

          format: 1

          name: Edited jungle

          about: One animal's descendants split into jungle loopers and steppe walkers.


          # Knobs are the scenario's own sliders, and the names that --set takes. "$name" below stands for a knob's
          value.

          knobs:
            plantEnergy: { value: 60, min: 1, max: 1000, step: 1, about: Energy in one plant }
            reproductionEnergy: { value: 200, min: 2, max: 5000, step: 1, about: Least energy needed to split }
            moveEnergy: { value: 1, min: 1, max: 20, step: 1, about: Cost of a day's move }
            junglePlantsPerDay: { value: 1, min: 0, max: 1000, step: 1, about: Sowings a day in the jungle }
            worldPlantsPerDay: { value: 1, min: 0, max: 1000, step: 1, about: Sowings a day over the whole world }
            jungleX: { value: 45, min: 0, max: $width, step: 1, unit: tiles, about: Left edge of the jungle }
            jungleY: { value: 10, min: 0, max: $height, step: 1, unit: tiles, about: Top edge of the jungle }
            jungleWidth: { value: 10, min: 1, max: $width, step: 1, unit: tiles, about: Width of the jungle }
            jungleHeight: { value: 10, min: 1, max: $height, step: 1, unit: tiles, about: Height of the jungle }
            startEnergy: { value: 1000, min: 1, max: 10000, step: 1, about: Energy of the founder }
            width: { value: 100, min: 10, max: 2000, step: 1, unit: tiles, about: Width of the world }
            height: { value: 30, min: 10, max: 2000, step: 1, unit: tiles, about: Height of the world }

          world: { width: $width, height: $height, edges: wrap }


          regions:
            jungle: { tiles: [$jungleX, $jungleY, $jungleWidth, $jungleHeight], colour: green }

          # A species is a list of traits.

          species:
            plant:
              tags: [vegetation]
              edible: { energy: $plantEnergy }
              rooted: {}
              look: { shape: leaf, colour: green, size: 0.9, glyph: "*" }
            animal:
              energy: { start: $startEnergy }
              turnGenes: {}
              walk: { cost: $moveEnergy }
              graze: { eats: [plant], priority: youngest }
              budding: { at: $reproductionEnergy, roundDown: true }
              mutation: { kind: step }
              # Loopers are drawn orange and straight walkers blue.
              look: { shape: arrow, size: 1.15, colourBy: genes, colour: orange, towards: blue, glyph: M, overlays: [crowds] }

          populate:
            - { id: founders, species: animal, at: centre, heading: -0.7853981633974483 } # facing up and to the left
            # A sowing that lands on a plant is wasted.
            - { id: junglePlants, species: plant, every: 1, count: $junglePlantsPerDay, in: jungle }
            - { id: worldPlants, species: plant, every: 1, count: $worldPlantsPerDay }

          view:
            speed: 30
            intro: >-
              Plants grow thickly in the green jungle and thinly everywhere else. Animals inherit how they like to turn.
              Run 100,000 ticks, and watch orange loopers hold the jungle while blue walkers take the steppe.
            pictureAt: 30000
            tries:
              - "Run 100,000 ticks, then open Charts: the histogram of genes has two humps."
              - Inspect an orange animal and a blue one, and compare their compass roses.
              - Set junglePlantsPerDay to 0. Which species goes?
          terrain:
            - wall:
                - { tiles: [ 9, 1, 3, 1 ] }
                - { tiles: [ 9, 2, 4, 2 ] }
                - { tiles: [ 10, 4, 4, 1 ] }
                - { tiles: [ 10, 5, 2, 1 ] }
                - { tiles: [ 11, 6, 1, 2 ] }
                - { tiles: [ 12, 9, 4, 1 ] }
                - { tiles: [ 13, 10, 4, 1 ] }
                - { tiles: [ 13, 11, 5, 1 ] }
                - { tiles: [ 14, 12, 4, 1 ] }
                - { tiles: [ 15, 13, 4, 2 ] }
                - { tiles: [ 16, 15, 4, 2 ] }
                - { tiles: [ 17, 17, 4, 2 ] }
                - { tiles: [ 18, 19, 4, 2 ] }
                - { tiles: [ 19, 21, 3, 1 ] }
        set: {}
        held: {}
    - at: 50
      set:
        systems.mutate: false
  tick: 80
  settings:
    systems.mutate: false
  added: []
  state:
    size: 19482
    checksum: 3749527458
    bytes: 7ZpfjFxVHcdP/2AhaKyEGDSEThWLiqzaYi0V7UGrgIpWWUCt6Nzdud0dmZ1p5s60lJB4qFaNCS/EhPg26u4WpX9MidEYDTeRJkbLg8QXDSHzgMY+aHzwQWJMvH++n9P2bu/O0mzHDTsnmf3suef8zu/cc8/vnnN+v/ud2U598qE9s1EY1jYcbYYPd+6r184cn50OGzPx0ajTDoOZ6MiJaH84WQ+jStCszwSNw7OdQ/vDH9W3bZ2bONQJo+c2vuWFrd998cnf/+ylK/9w5/euMOY4AvsbQbOzsP7fv/+r3+6sdf677tQr/3qDMeZk1Oq2J8PKvla3WQvb0UKJv9x/9uonf/DL8FvXH9idSjwjia91m1ONcE+q5iJSW349+buXx29/ef7P9b8+mEidktTBVrtRKxMa3/uPvT+/6bHtW8eu+WYqNHcwaDRU74fdHXm101f/IikaXlqzZk3Gy5kSHZddyTB0DEXJ5deQpNeKjqGkYTz1oShJdQxFSfbP5UzDUDIMHUNRMgwdQ1EyDB1DUTIMHamSjKM0SqM0hDQfTYbJxt8d1SHl8Hx+rPn2bFR/JNw0OxPUwk1zk41WcjCa77Q6QSP6xvxEvd2Zjm6Yr4VBQvPjRn1fGO0PmpGZm2i1HoqOzCdHncmw9oR5ft3fnpppHQhnEiVJ7oqdT020k9NVvTn1hHnT0/varRkdo5LCjTt+kl3IjklJ/o3m6GSr0Z1pRi+Za4/Va0kT9c6hsW69pmPKvu236pjy7+xezD93ZTDGpn+MuVa8TnybeKO4RXyn+HHxrpzubuU/rfw94p6cseg+n9PeK96fM4Zfylmp5rSiE3tBTjORsyJWJ3M6sS/aWk4T2pN+WKKwXfen0YEjc6W4USyO1PViRRw0cu8W3yOOie8T3y9uFbeJt4ofELeLHxR3iLeJO8UPibeLHxY/Iu6yx/3ITLTazbJxIRXHBzJOZeR+iv0v9pv+QZvTwY/p+m7lNQPNZy+kE5l55nMX0jITRWZmDO+1J/y4RJ2gE+YD40/yz21Kl/lF0rlhbQYz4Ytm0+xvjkRBvGian2jVDo09XPIM4jvyvlV1T/YzoqzOamx8/s6cscYo1vVYcrHG0H5S/JSuU1/y9hPKy8ppFz1cj4v16Aftqtzq7UA9SD/Qb++2+YAcKhkQx+S5Rtws3pzTMclU7phklCP/LvEmXZcROiYt8hhhQd7JSKFvB3naf7N4S05frjz1aMeXv1e82R7LBmQ6DNKVYeGwvLB529cf/dNaK8bX3bJ7/D+bzz6b85Vns1YukqhfpOR2lbVDvSyTJMpFycGz5Ivlyl9lc6KH+sU89a7i/nY9nQ1LOxmVLq6580Yl65rp6821epiPStgM21NlJhSP51Orz0qpvNmb02mlju8TvypqpeZ96XSdFZkV3aqdfslKjT76EX9B19W+fUDX2SGoHzbMSTuUO+mLkVN7VdWP99p8VJINU+LU1ah0vRv30bTS/yudaNSbYTAVju0P2snaUfLIfCouxeTZmrBVKZazNWETR/1C3m/qtKVxLKW0q/ao55dQPTpfH320q3psFtnUxarPo6SdZBP3DAPT6kyH7T1LGp3Vk04yOoqDlI0Mz3/18BQjM5W+BINOvcX+tmDxqS9l7Xlcd15+ffJLglNZHqbl6S8tS5nWS5mWvy75pdfTHzLpNeqnvzS/Ifn9lA5OTtcbtWRaL+wezaS/9H+6SOL/lGlZmvifsjQV82mifjFx/cRUO3gkHGsEUeeesPTM5Pfk2uexV8eg2cuzJzfallmtLYZtmM4o/gXBnp0Xk9pjTbKUFxLyMe2UpGSPn8JzYGJtNOZ4vdlJ3kFjnaA9FV7kVaR90arbh526YFzuSIOsCwcn6+EqTH7STLe70UUmTVZpFab5idRpFj021+m2mwu276c3aFbjYcGjAPHM4InhOssAHpnLLV8sL5M3IvWQH6QfXqo8+qlPPfKUc71MnnKI/FL1G5F6S5WnnPrUI0/7XF8uebavlBf7z3aY9rmOfFE/9ak3SD/ylBf1I882nutFeViUpz/0j+tLlUd/mTz9vlR55GiHctpBvlg+SB45uFT96KXeco0f7XN9WPJL7T/to4965Cnnepl8UT/yg/TDS5WnnPulHvL0j+tFecovVT98tfLohUV57qdMHr2wKI9+2uf68snPZYGqPFA2ngXKzjx+8UjZmccVKrvtXKjs+fV35cGyw7NR62AziXdt+eOxdnggaHTD2u78yvobz0XANi4aATu9tpf1akG3CcgQiMH3is8XXzIBl105Oew4OefdR0UCFHJ6OznNDd4SHZYMoTI55U0hgGE5RBG44NCjw43lkFM4zFgcahxa5DhzosFhJlo5zByOM/JyoOFIM1/MaUUn4rBzeG1wIOKQE82XlRftg8qL5iu6LsaikYMRR2MsGoUGq4QIxVjsi0ZeJis6sc91OSgdDkzRyMFoxR4OR9HIcVoRq6ITe2Is9sWKHJJWrIpucKjST2GTi/ipzA6AKc3OhdgjU5yYI1OZsAixQs7rmtpGU9pwztfUNprahqmtuI2PyeFAVFzHid5PIAcgJmAKJuDP+2IsYgJxwRSc6M/9BZPg/G5FJ2IiVqYRi7ZgIrFoCiZiB5hIXGIisWhkGoNMxi7RdFyJyRiZQkUkul4VndgTY7FoQhVMRqyKTuwFA2LKfgKzRJhc0C8dTGiWNiY2SxwTnIldFlQnmE5cjnc5QWgMAAcUhjAoeA61BnjKYLzhsCaIGBJrhJFBeQcaa0aROMAwONYU8jJAN8gQWXvIlxlmkQVDdQWDLVu7IIYMrehEDNvIoDFwJxYN3RaI4cNY5AUAbYG8GKDRiyDhgOD/eBbiX+Z0zmjyLwbGs28CljmVfGLgTZJQ89tz9vTOq2pI+3o3OkxEIe2+6lmmnELmyFum/PqcTibU51EpdB+rntWUqyKvqWiZ8gqZo4/QvJUJVDVl6Bch+x5TTfr6emf31I8ecuR510tvLH2xTDPG9PSqYJy4Dz5BqEhvhSmn9irqH+30VU4/aYfyKmuVxsfxyuLTAW1bGV+nV50fJ5VbvQK4X/RZTPsdOekf7fM8eb7opz3Gnf5avbpoN1Y9p++P6FePtZdyvVJpt/JA2bcgzFzujDs3ioM7PqZgpG4QdQfmraJmviMKoSfKzOKjDi/HRyC0q3bQ7z8ikaX4j0VYVPgIhEUK/eRlgeb1uq7FihlFfU/dr+8HBxn1E8tDL08Ufb5fWCiLI+1RjrxmiNcvi2I8eB7UZ1yR88+FeuqPb0f6/H1wfzwHvXl8u/RD9fx98TwZf54P1xlv+iV9vlzP39fTePj69B/9hfLkfhb9aIf5O0qjtELTYl9X+enbl3mOmP41I64YLvYZnJ++HGFGzDDiiuFi3yueXrMnqzVKy5YGfITpXxijNEorMy3la9nRNB6lFZ4GfdbspzDRgopIFADHAQd0HDk4UHBwyNXkrIjXHhceXni57LyXHVeVXJPeO87SXfCCW7nYjFxkVjRyGeLNNrgIRSuXX4x3GhesaOSSc6KVy9LhuiQ/IEw1iuTmrIhV0Yk98VVEcpfw/floB7fsaeBH9aMxX/akb3jd/wA=
