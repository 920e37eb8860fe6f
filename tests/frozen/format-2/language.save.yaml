format: 2
name: Every word
knobs:
  rain:
    value: 2
    min: 0
    max: 10
    label: Rainfall
  sun:
    value: = 2 + sin(tick / 10)
    min: 0
    max: 5
    step: 0.25
  hunting: true
  season:
    value: wet
    choices: [wet, dry]
world:
  width: 24
  height: 16
  edges: wrap
  tileSize: 1
regions:
  pond:
    disc: [6, 6, 3]
    colour: blue
terrain:
  - wall:
      tiles: [20, 2, 1, 6]
    from: 0
scents:
  musk:
    period: 8
    spreadsFrom: 9
    colour: cyan
    glow: 0.7
vars:
  tally: 0
  storms:
    start: 0
    whole: true
    min: 0
    max: 1000
  weather:
    choices: [calm, storm]
  alarmed: false
fields:
  grass:
    start: = $rain * random()
    min: 0
    max: 9
    colour: green
  heat:
    start:
      in: pond
      value: 50
      elsewhere: 5
    diffuse: "= x < width / 2 ? 0.5 : 0.2"
    decay: 0.01
  water:
    start: pond
  ground:
    choices: [sand, rock]
    start:
      values:
        "#": rock
      map: |
        ..#.
        .#..
  moss:
    start: = chance(0.3)
species:
  seed:
    tags: [food]
    edible:
      energy: 4
      endless: false
    rules:
      - name: sprout
        do: if (age > 12) become(herb)
        every: 1
    pace: 1
    worth: 1
  herb:
    tags: [food]
    edible:
      energy: 6
      endless: false
    pace: 1
    worth: 1
  hare:
    vars:
      mood:
        choices: [calm, wary]
      seen:
        start: = normal(0, 1)
        min: -50
        max: 50
        unit: things
      tired: false
    genes:
      speed:
        start: = uniform(0.5, 1)
        min: 0.1
        max: 2
        spread: 0.05
      legs:
        start: 4
        whole: true
        spread: 1
        chance: = 0.1 * speed
        diploid: true
      bold:
        start: true
        chance: 0.1
      coat:
        alleles:
          dark: 1
          light: 2
        diploid: true
        dominant: dark
        chance: 0.02
    energy:
      start: 30
      upkeep: = 0.05 + 0.05 * speed ** 2
      income: 0
      dies: atZero
      lastChance: true
    fly:
      speed: = speed
    feelers:
      range: 4
      count: 4
      food: [food]
      creatures: []
      stopsAtWalls: false
      feelsWalls: false
    graze:
      eats: [food]
      scavenges: []
      priority: oldest
      oneATick: false
    look:
      colourBy: coat
      size: = 0.5 + speed / 2
      opacity: 1
      towards: white
      overlays: []
    rules:
      - name: think
        phase: deciding
        do: |
          const meal = nearest(near(food, 5))
          const green = best(square(1), t => t.grass)
          steer(meal ? bearing(meal) : heading + reading(feelers, 1) - 0.5, green && green.grass > 1 ? 0.5 : 1)
          if (tired) disable(motion)
          else enable(motion)
        every: 1
      - name: live
        order: oldest
        do: |
          const bite = min(grass, 0.4, energy)
          grass -= bite
          gain(bite * copies(coat, 'dark') / 2 + bite)
          tired = uid % 7 == tick % 7
          if (inside(pond)) mark(musk, 40)
          const mate = pick(where(near(hare, 3), o => o.bold || !bold), o => max(o.energy, 1))
          if (mate && energy > 28 && children < 3 && count(hare) < 60) give(breed(mate), 10)
          const front = ahead(1, pi / 4)
          if (front && front.ground == 'rock' && chance(0.1)) front.spawn(seed)
        every: 1
      - name: watch
        order: together
        every: 2
        do: |
          let crowd = count(here(hare)) + count(on(cross(2), hare))
          for (const o of near(fox, 4)) crowd += o.is(fox) ? 1 / (1 + distance(o)) : 0
          seen = clamp(crowd - generation * radius + sign(y - height / 2), -40, 40)
          mood = any(near(fox, 3)) && !bold ? 'wary' : 'calm'
    pace: 1
    worth: 1
  fox:
    energy:
      start: 40
      upkeep: 0.1
      income: 0
      dies: atZero
      lastChance: true
    rules:
      - name: hunt
        do: |
          if (!$hunting) return
          turn(whole(-1, 1) * pi / 4)
          forward(0.7)
          const prey = nearest(near(hare, 1.5))
          if (prey == null) pay(0.05)
          else if (take(prey, 6) < 6) prey.die('eaten')
          const den = offset(2, -1)
          if (den && tile.water > 0 && self.energy > 0) moveTo(den)
          if (column == row) heading = atan2(cos(x), sin(y))
        every: 1
    pace: 1
    worth: 1
  puck:
    energy:
      start: 1
      max: 1
      upkeep: 0
      income: 0
      dies: atZero
      lastChance: true
    size:
      radius: 0.5
      growsWithEnergy: false
    thrust:
      maxVelocity: 80
      maxAcceleration: 1
      maxTurn: 0.05
      push: 100
      leastRebound: 0.5
      collisionCost: 0.01
      neighbourhood: 200
      startSpeed: 2.5
    spawning:
      kinds: []
      childEnergy: 0.1
      cost: 0.1
      free: false
      limitCounts: active
    gun:
      fires: seed
      muzzle: 2
      speed: 1
      energy: 0.1
      cost: 0.1
    rules:
      - name: ask
        phase: deciding
        do: |
          steer(heading + 0.1, 0.2)
          if (tick == 3 && generation == 0) proposeChild()
          if (tick == 9) proposeShot()
        every: 1
    pace: 1
    worth: 1
rules:
  - name: grow
    for: tiles
    do: |
      const damp = mean(around(1), t => t.water) + ($season == 'wet' ? 0.2 : 0)
      grass += damp * $sun / 20 * exp(-abs(heat - 20) / 50)
      moss = count(around(1), t => t.moss) == 3 || (moss && ground != 'rock')
    every: 1
  - name: creep
    for: tiles
    order: random
    every: 10
    do: if (moss && chance(0.05)) ground = 'rock'
  - name: wilt
    for: [food]
    do: if (heat >= 45) die()
    every: 1
  - name: record
    for: world
    phase: lifecycle
    do: |
      tally = sum(range(4), i => floor(i / 2) + ceil(i / 3) + round(sqrt(i) + log(i + 1)))
      tally *= 2
      tally /= 4
      weather = chance(0.2) ? 'storm' : 'calm'
      if (weather == 'storm') storms += 1
      alarmed = any(hare, o => o.mood == 'wary')
      if (tick >= 5000) stop('long enough')
    every: 1
populate:
  - species: hare
    count: 24
    chance: 1
    fill: false
    topUp: false
    from: 0
  - species: hare
    count: 2
    vars:
      mood: wary
    genes:
      coat: [dark, light]
    energy: = 20 + x
    chance: 1
    fill: false
    topUp: false
    from: 0
  - species: fox
    count: 3
    heading: = uniform(-pi, pi)
    chance: 1
    fill: false
    topUp: false
    from: 0
  - species: puck
    at: [12, 12]
    count: 1
    chance: 1
    fill: false
    topUp: false
    from: 0
  - species: herb
    in:
      tiles: [14, 2, 2, 2]
    fill: true
    perTile: 2
    count: 1
    chance: 1
    topUp: false
    from: 0
  - id: rain
    species: seed
    every: 4
    count: = $rain * (1 + sin(tick / 5))
    chance: 1
    fill: false
    topUp: false
    from: 0
schedule:
  - at: 30
    set:
      rain: 3
  - at: 90
    execute:
      for: hare
      do: gain(1)
measures:
  speedSpread: sd(hare, o => o.speed)
  middle: median(hare, o => o.energy)
  unequal: gini(hare, o => max(0, o.energy))
  reach: highest(hare, o => o.seen) - lowest(hare, o => o.seen)
  mosses: clusters(where(tiles, t => t.moss))
  turnover: hare.births + hare.deaths + mosses
view:
  tries: []
  panels: []
  tools: []
  chart: meanEnergy
  pauseOnStart: false
  speed: 30
  hide: []
  logScale: false
  pictureAt: 300
  specimen: false
  featured: false
run:
  format: 2
  seed: 7
  set: {}
  log:
    - at: 20
      set:
        rain: = 1 + tick / 40
        season: dry
        species.fox.energy.upkeep: = 0.001 * age
    - at: 20
      place:
        species: hare
        count: 2
        genes:
          speed: 1.5
        vars:
          tired: true
    - at: 20
      remove:
        uid: 3
    - at: 20
      wall:
        tiles: [2, 12, 3, 1]
    - at: 20
      open:
        tiles: [20, 2, 1, 2]
    - at: 20
      scent:
        name: musk
        strength: 200
        in: pond
    - at: 20
      field:
        name: ground
        value: rock
        in:
          tiles: [10, 1, 2, 2]
    - at: 20
      execute:
        for: hare
        do: seen += 1
    - at: 20
      move:
        uid: 1
        to: [12.5, 8.5]
    - at: 20
      name:
        uid: 1
        as: Ada
    - at: 20
      switch:
        uid: 2
        trait: graze
        on: false
    - at: 20
      drive:
        uid: 1
        heading: 1
        thrust: 0.5
    - at: 20
      reseed: 11
    - at: 25
      edit:
        scenario:
          format: 2
          name: Every word
          knobs:
            rain:
              value: 2
              min: 0
              max: 10
              label: Rainfall
            sun:
              value: = 2 + sin(tick / 10)
              min: 0
              max: 5
              step: 0.25
            hunting: true
            season:
              value: wet
              choices: [wet, dry]
          world:
            width: 24
            height: 16
            edges: wrap
            tileSize: 1
          regions:
            pond:
              disc: [6, 6, 3]
              colour: blue
          terrain:
            - wall:
                tiles: [20, 2, 1, 6]
              from: 0
          scents:
            musk:
              period: 8
              spreadsFrom: 9
              colour: cyan
              glow: 0.7
          vars:
            tally: 0
            storms:
              start: 0
              whole: true
              min: 0
              max: 1000
            weather:
              choices: [calm, storm]
            alarmed: false
          fields:
            grass:
              start: = $rain * random()
              min: 0
              max: 9
              colour: green
            heat:
              start:
                in: pond
                value: 50
                elsewhere: 5
              diffuse: "= x < width / 2 ? 0.5 : 0.2"
              decay: 0.01
            water:
              start: pond
            ground:
              choices: [sand, rock]
              start:
                values:
                  "#": rock
                map: |
                  ..#.
                  .#..
            moss:
              start: = chance(0.3)
          species:
            seed:
              tags: [food]
              edible:
                energy: 4
                endless: false
              rules:
                - name: sprout
                  do: if (age > 12) become(herb)
                  every: 1
              pace: 1
              worth: 1
            herb:
              tags: [food]
              edible:
                energy: 6
                endless: false
              pace: 1
              worth: 1
            hare:
              vars:
                mood:
                  choices: [calm, wary]
                seen:
                  start: = normal(0, 1)
                  min: -50
                  max: 50
                  unit: things
                tired: false
              genes:
                speed:
                  start: = uniform(0.5, 1)
                  min: 0.1
                  max: 2
                  spread: 0.05
                legs:
                  start: 4
                  whole: true
                  spread: 1
                  chance: = 0.1 * speed
                  diploid: true
                bold:
                  start: true
                  chance: 0.1
                coat:
                  alleles:
                    dark: 1
                    light: 2
                  diploid: true
                  dominant: dark
                  chance: 0.02
              energy:
                start: 30
                upkeep: = 0.05 + 0.05 * speed ** 2
                income: 0
                dies: atZero
                lastChance: true
              fly:
                speed: = speed
              feelers:
                range: 4
                count: 4
                food: [food]
                creatures: []
                stopsAtWalls: false
                feelsWalls: false
              graze:
                eats: [food]
                scavenges: []
                priority: oldest
                oneATick: false
              look:
                colourBy: coat
                size: = 0.5 + speed / 2
                opacity: 1
                towards: white
                overlays: []
              rules:
                - name: think
                  phase: deciding
                  do: >
                    const meal = nearest(near(food, 5))

                    const green = best(square(1), t => t.grass)

                    steer(meal ? bearing(meal) : heading + reading(feelers, 1) - 0.5, green && green.grass > 1 ? 0.5 :
                    1)

                    if (tired) disable(motion)

                    else enable(motion)
                  every: 1
                - name: live
                  order: oldest
                  do: |
                    const bite = min(grass, 0.4, energy)
                    grass -= bite
                    gain(bite * copies(coat, 'dark') / 2 + bite)
                    tired = uid % 7 == tick % 7
                    if (inside(pond)) mark(musk, 40)
                    const mate = pick(where(near(hare, 3), o => o.bold || !bold), o => max(o.energy, 1))
                    if (mate && energy > 28 && children < 3 && count(hare) < 60) give(breed(mate), 10)
                    const front = ahead(1, pi / 4)
                    if (front && front.ground == 'rock' && chance(0.1)) front.spawn(seed)
                  every: 1
                - name: watch
                  order: together
                  every: 2
                  do: |
                    let crowd = count(here(hare)) + count(on(cross(2), hare))
                    for (const o of near(fox, 4)) crowd += o.is(fox) ? 1 / (1 + distance(o)) : 0
                    seen = clamp(crowd - generation * radius + sign(y - height / 2), -40, 40)
                    mood = any(near(fox, 3)) && !bold ? 'wary' : 'calm'
              pace: 1
              worth: 1
            fox:
              energy:
                start: 40
                upkeep: 0.1
                income: 0
                dies: atZero
                lastChance: true
              rules:
                - name: hunt
                  do: |
                    if (!$hunting) return
                    turn(whole(-1, 1) * pi / 4)
                    forward(0.7)
                    const prey = nearest(near(hare, 1.5))
                    if (prey == null) pay(0.05)
                    else if (take(prey, 6) < 6) prey.die('eaten')
                    const den = offset(2, -1)
                    if (den && tile.water > 0 && self.energy > 0) moveTo(den)
                    if (column == row) heading = atan2(cos(x), sin(y))
                  every: 1
              pace: 1
              worth: 1
            puck:
              energy:
                start: 1
                max: 1
                upkeep: 0
                income: 0
                dies: atZero
                lastChance: true
              size:
                radius: 0.5
                growsWithEnergy: false
              thrust:
                maxVelocity: 80
                maxAcceleration: 1
                maxTurn: 0.05
                push: 100
                leastRebound: 0.5
                collisionCost: 0.01
                neighbourhood: 200
                startSpeed: 2.5
              spawning:
                kinds: []
                childEnergy: 0.1
                cost: 0.1
                free: false
                limitCounts: active
              gun:
                fires: seed
                muzzle: 2
                speed: 1
                energy: 0.1
                cost: 0.1
              rules:
                - name: ask
                  phase: deciding
                  do: |
                    steer(heading + 0.1, 0.2)
                    if (tick == 3 && generation == 0) proposeChild()
                    if (tick == 9) proposeShot()
                  every: 1
              pace: 1
              worth: 1
          rules:
            - name: grow
              for: tiles
              do: |
                const damp = mean(around(1), t => t.water) + ($season == 'wet' ? 0.2 : 0)
                grass += damp * $sun / 20 * exp(-abs(heat - 20) / 50)
                moss = count(around(1), t => t.moss) == 3 || (moss && ground != 'rock')
              every: 1
            - name: creep
              for: tiles
              order: random
              every: 10
              do: if (moss && chance(0.05)) ground = 'rock'
            - name: wilt
              for: [food]
              do: if (heat >= 45) die()
              every: 1
            - name: record
              for: world
              phase: lifecycle
              do: |
                tally = sum(range(4), i => floor(i / 2) + ceil(i / 3) + round(sqrt(i) + log(i + 1)))
                tally *= 3
                tally /= 4
                weather = chance(0.2) ? 'storm' : 'calm'
                if (weather == 'storm') storms += 1
                alarmed = any(hare, o => o.mood == 'wary')
                if (tick >= 5000) stop('long enough')
              every: 1
          populate:
            - species: hare
              count: 24
              chance: 1
              fill: false
              topUp: false
              from: 0
            - species: hare
              count: 2
              vars:
                mood: wary
              genes:
                coat: [dark, light]
              energy: = 20 + x
              chance: 1
              fill: false
              topUp: false
              from: 0
            - species: fox
              count: 3
              heading: = uniform(-pi, pi)
              chance: 1
              fill: false
              topUp: false
              from: 0
            - species: puck
              at: [12, 12]
              count: 1
              chance: 1
              fill: false
              topUp: false
              from: 0
            - species: herb
              in:
                tiles: [14, 2, 2, 2]
              fill: true
              perTile: 2
              count: 1
              chance: 1
              topUp: false
              from: 0
            - id: rain
              species: seed
              every: 4
              count: = $rain * (1 + sin(tick / 5))
              chance: 1
              fill: false
              topUp: false
              from: 0
          schedule:
            - at: 30
              set:
                rain: 3
            - at: 90
              execute:
                for: hare
                do: gain(1)
          measures:
            speedSpread: sd(hare, o => o.speed)
            middle: median(hare, o => o.energy)
            unequal: gini(hare, o => max(0, o.energy))
            reach: highest(hare, o => o.seen) - lowest(hare, o => o.seen)
            mosses: clusters(where(tiles, t => t.moss))
            turnover: hare.births + hare.deaths + mosses
          view:
            tries: []
            panels: []
            tools: []
            chart: meanEnergy
            pauseOnStart: false
            speed: 30
            hide: []
            logScale: false
            pictureAt: 300
            specimen: false
            featured: false
        source: >
          # Not a model of anything: it says each part of the language once.

          format: 2

          name: Every word

          knobs:
            rain: { value: 2, min: 0, max: 10, label: Rainfall }
            sun: { value: "= 2 + sin(tick / 10)", min: 0, max: 5, step: 0.25 }
            hunting: true
            season: { value: wet, choices: [wet, dry] }
          world: { width: 24, height: 16, edges: wrap }

          regions:
            pond: { disc: [6, 6, 3], colour: blue }
          terrain:
            - wall: { tiles: [20, 2, 1, 6] }
          scents: { musk: {} }

          vars:
            tally: 0
            storms: { start: 0, whole: true, min: 0, max: 1000 }
            weather: { choices: [calm, storm] }
            alarmed: false
          fields:
            grass: { start: "= $rain * random()", min: 0, max: 9, colour: green }
            heat: { start: { in: pond, value: 50, elsewhere: 5 }, diffuse: "= x < width / 2 ? 0.5 : 0.2", decay: 0.01 }
            water: { start: pond }
            ground:
              choices: [sand, rock]
              start:
                values: { '#': rock }
                map: |
                  ..#.
                  .#..
            moss: { start: = chance(0.3) }
          species:
            seed:
              tags: [food]
              edible: { energy: 4 }
              rules:
                - { name: sprout, do: "if (age > 12) become(herb)" }
            herb:
              tags: [food]
              edible: { energy: 6 }
            hare:
              vars:
                mood: { choices: [calm, wary] }
                seen: { start: "= normal(0, 1)", min: -50, max: 50, unit: things }
                tired: false
              genes:
                speed: { start: "= uniform(0.5, 1)", min: 0.1, max: 2, spread: 0.05 }
                legs: { start: 4, whole: true, spread: 1, chance: "= 0.1 * speed", diploid: true }
                bold: { start: true, chance: 0.1 }
                coat: { alleles: { dark: 1, light: 2 }, diploid: true, dominant: dark, chance: 0.02 }
              energy: { start: 30, upkeep: "= 0.05 + 0.05 * speed ** 2" }
              fly: { speed: = speed }
              feelers: { range: 4, count: 4, food: [food] }
              graze: { eats: [food] }
              look: { colourBy: coat, size: "= 0.5 + speed / 2" }
              rules:
                - name: think
                  phase: deciding
                  do: |
                    const meal = nearest(near(food, 5))
                    const green = best(square(1), t => t.grass)
                    steer(meal ? bearing(meal) : heading + reading(feelers, 1) - 0.5, green && green.grass > 1 ? 0.5 : 1)
                    if (tired) disable(motion)
                    else enable(motion)
                - name: live
                  order: oldest
                  do: |
                    const bite = min(grass, 0.4, energy)
                    grass -= bite
                    gain(bite * copies(coat, 'dark') / 2 + bite)
                    tired = uid % 7 == tick % 7
                    if (inside(pond)) mark(musk, 40)
                    const mate = pick(where(near(hare, 3), o => o.bold || !bold), o => max(o.energy, 1))
                    if (mate && energy > 28 && children < 3 && count(hare) < 60) give(breed(mate), 10)
                    const front = ahead(1, pi / 4)
                    if (front && front.ground == 'rock' && chance(0.1)) front.spawn(seed)
                - name: watch
                  order: together
                  every: 2
                  do: |
                    let crowd = count(here(hare)) + count(on(cross(2), hare))
                    for (const o of near(fox, 4)) crowd += o.is(fox) ? 1 / (1 + distance(o)) : 0
                    seen = clamp(crowd - generation * radius + sign(y - height / 2), -40, 40)
                    mood = any(near(fox, 3)) && !bold ? 'wary' : 'calm'
            fox:
              energy: { start: 40, upkeep: 0.1 }
              rules:
                - name: hunt
                  do: |
                    if (!$hunting) return
                    turn(whole(-1, 1) * pi / 4)
                    forward(0.7)
                    const prey = nearest(near(hare, 1.5))
                    if (prey == null) pay(0.05)
                    else if (take(prey, 6) < 6) prey.die('eaten')
                    const den = offset(2, -1)
                    if (den && tile.water > 0 && self.energy > 0) moveTo(den)
                    if (column == row) heading = atan2(cos(x), sin(y))
            puck:
              energy: { start: 1, max: 1 }
              size: { radius: 0.5 }
              thrust: {}
              spawning: {}
              gun: { fires: seed, muzzle: 2, speed: 1 }
              rules:
                - name: ask
                  phase: deciding
                  do: |
                    steer(heading + 0.1, 0.2)
                    if (tick == 3 && generation == 0) proposeChild()
                    if (tick == 9) proposeShot()
          rules:
            - name: grow
              for: tiles
              do: |
                const damp = mean(around(1), t => t.water) + ($season == 'wet' ? 0.2 : 0)
                grass += damp * $sun / 20 * exp(-abs(heat - 20) / 50)
                moss = count(around(1), t => t.moss) == 3 || (moss && ground != 'rock')
            - name: creep
              for: tiles
              order: random
              every: 10
              do: if (moss && chance(0.05)) ground = 'rock'
            - name: wilt
              for: [food]
              do: if (heat >= 45) die()
            - name: record
              for: world
              phase: lifecycle
              do: |
                tally = sum(range(4), i => floor(i / 2) + ceil(i / 3) + round(sqrt(i) + log(i + 1)))
                tally *= 3
                tally /= 4
                weather = chance(0.2) ? 'storm' : 'calm'
                if (weather == 'storm') storms += 1
                alarmed = any(hare, o => o.mood == 'wary')
                if (tick >= 5000) stop('long enough')
          populate:
            - { species: hare, count: 24 }
            - { species: hare, count: 2, vars: { mood: wary }, genes: { coat: [dark, light] }, energy: "= 20 + x" }
            - { species: fox, count: 3, heading: "= uniform(-pi, pi)" }
            - { species: puck, at: [12, 12] }
            - { species: herb, in: { tiles: [14, 2, 2, 2] }, fill: true, perTile: 2 }
            - { id: rain, species: seed, every: 4, count: = $rain * (1 + sin(tick / 5)) }
          schedule:
            - { at: 30, set: { rain: 3 } }
            - { at: 90, execute: { for: hare, do: gain(1) } }
          measures:
            speedSpread: sd(hare, o => o.speed)
            middle: median(hare, o => o.energy)
            unequal: gini(hare, o => max(0, o.energy))
            reach: highest(hare, o => o.seen) - lowest(hare, o => o.seen)
            mosses: clusters(where(tiles, t => t.moss))
            turnover: hare.births + hare.deaths + mosses
        set:
          rain: = 1 + tick / 40
          season: dry
          species.fox.energy.upkeep: = 0.001 * age
        held: {}
    - at: 25
      add:
        scale: 1
        confined: true
        as: mound
        in:
          rect: [0, 8, 10, 8]
        scenario:
          format: 2
          name: Termites
          about: Termites with no plan and no leader gather scattered wood chips into a few piles.
          knobs:
            termites:
              value: 200
              min: 1
              max: 1000
              step: 1
              about: Number of termites
            litter:
              value: 0.2
              min: 0.01
              max: 0.6
              about: Chance that a tile starts with a chip
            wobble:
              value: 0.5
              min: 0.05
              max: 3
              unit: radians
              about: The widest turn in a step
          world:
            width: 80
            height: 60
            edges: wrap
            tileSize: 1
          fields:
            chip:
              start: = chance($litter)
              colour: ["#131b22", "#c9974a"]
          species:
            termite:
              vars:
                laden: false
              look:
                shape: ant
                size: 1.5
                colourBy: laden
                colour: "#eef3f7"
                towards: "#ff5a3c"
                opacity: 1
                overlays: []
              rules:
                - name: wander
                  do: |
                    turn(uniform(-$wobble, $wobble))
                    if (ahead(1)) forward(1)
                    else turn(pi) // there is no tile ahead at a wall
                  every: 1
                - name: carry
                  do: >
                    if (!chip) return

                    // One that is laden has met another chip, and puts its own in the snuggest gap beside it.

                    const spot = laden ? best(where(around(1), t => !t.chip), t => count(t.around(1), u => u.chip)) :
                    tile

                    if (!spot) return

                    spot.chip = laden

                    laden = !laden

                    // It leaves the way that it came, and so seldom undoes its own work.

                    turn(pi)
                  every: 1
              pace: 1
              worth: 1
          populate:
            - species: termite
              count: $termites
              heading: = uniform(-pi, pi)
              chance: 1
              fill: false
              topUp: false
              from: 0
          measures:
            piles: clusters(where(tiles, t => t.chip))
            chips: count(tiles, t => t.chip) + count(termite, o => o.laden)
          view:
            subject: collective
            speed: 200
            pictureAt: 3000
            chart: chips
            charts:
              - title: Piles
                measures: [piles]
                axis: piles
                log: true
            intro: A termite picks up the first chip that it meets, and puts it down beside the next. A pile can vanish but a new
              one can hardly begin, so the piles grow fewer and larger. After Resnick (1994).
            question: Why do large piles win, when termites take from them as readily as from small ones?
            tries:
              [
                Run at full speed. Does it end in one pile?,
                "Restart with one termite. Is teamwork needed, or only time?",
                Wall the world into two rooms.
              ]
            panels: []
            tools: []
            pauseOnStart: false
            hide: []
            logScale: false
            specimen: false
            featured: false
  tick: 40
  settings:
    season: dry
    species.fox.energy.upkeep: = 0.001 * age
    rain: 3
  added:
    - scale: 1
      confined: true
      as: mound
      in:
        rect: [0, 8, 10, 8]
      scenario:
        format: 2
        name: Termites
        about: Termites with no plan and no leader gather scattered wood chips into a few piles.
        knobs:
          termites:
            value: 200
            min: 1
            max: 1000
            step: 1
            about: Number of termites
          litter:
            value: 0.2
            min: 0.01
            max: 0.6
            about: Chance that a tile starts with a chip
          wobble:
            value: 0.5
            min: 0.05
            max: 3
            unit: radians
            about: The widest turn in a step
        world:
          width: 80
          height: 60
          edges: wrap
          tileSize: 1
        fields:
          chip:
            start: = chance($litter)
            colour: ["#131b22", "#c9974a"]
        species:
          termite:
            vars:
              laden: false
            look:
              shape: ant
              size: 1.5
              colourBy: laden
              colour: "#eef3f7"
              towards: "#ff5a3c"
              opacity: 1
              overlays: []
            rules:
              - name: wander
                do: |
                  turn(uniform(-$wobble, $wobble))
                  if (ahead(1)) forward(1)
                  else turn(pi) // there is no tile ahead at a wall
                every: 1
              - name: carry
                do: |
                  if (!chip) return
                  // One that is laden has met another chip, and puts its own in the snuggest gap beside it.
                  const spot = laden ? best(where(around(1), t => !t.chip), t => count(t.around(1), u => u.chip)) : tile
                  if (!spot) return
                  spot.chip = laden
                  laden = !laden
                  // It leaves the way that it came, and so seldom undoes its own work.
                  turn(pi)
                every: 1
            pace: 1
            worth: 1
        populate:
          - species: termite
            count: $termites
            heading: = uniform(-pi, pi)
            chance: 1
            fill: false
            topUp: false
            from: 0
        measures:
          piles: clusters(where(tiles, t => t.chip))
          chips: count(tiles, t => t.chip) + count(termite, o => o.laden)
        view:
          subject: collective
          speed: 200
          pictureAt: 3000
          chart: chips
          charts:
            - title: Piles
              measures: [piles]
              axis: piles
              log: true
          intro: A termite picks up the first chip that it meets, and puts it down beside the next. A pile can vanish but a new
            one can hardly begin, so the piles grow fewer and larger. After Resnick (1994).
          question: Why do large piles win, when termites take from them as readily as from small ones?
          tries:
            [
              Run at full speed. Does it end in one pile?,
              "Restart with one termite. Is teamwork needed, or only time?",
              Wall the world into two rooms.
            ]
          panels: []
          tools: []
          pauseOnStart: false
          hide: []
          logScale: false
          specimen: false
          featured: false
      from: 25
      pace: 1
      worth: 1
  state:
    size: 48214
    checksum: 4117485247
    bytes: 7Z0HWBTJ1veHpOScBclZsiACWgcUs6JijqQBQZIkwYgZzIIBMyJRUEBRxDQYUFRQVETFRFIBAQFRMn49w9SAs46Mu3v37ns//8/T/jyn61RXd1dXdzVdNW9JJBJvXKCHy1LtuAAy2VUg0YccEjjTw7WAgytuCdnLm5qA62SQhytH4hKyk6uHjztHQuAS/6CAwPuolFhHKDEg0J/s5B1ATaqWEuBHdvEgByi7+YZQHZxxgaF+5JMepibxzqGB5IDbhE801bY6Zc3Bs15xDmoLhQhHKg5a4uRPZhkVvOpw2yatNUHbROpvfB9F9ndmGRVRQi4JGcKrv8Ag0vi7KL8gl6Uso0yfpQyImBNuMtY4uOS7KOpBYhkl5fZAr0ovX0bW77EPNepC4BKyckCgk3+gsq8bbecMXHydAlnGj84TVnZZ5xRitCv0JYt4Yvs+LON3Fc7StPpm8i5EwH0eNT7rB/F+P9uB+/ahV9apcj5w0VFaTc3gLDUDd7IPuSfY2deLdWyDT6sYb3GgYr6V5OQfxP50x0VNAzbFNXlMiBrNs+gHsV5kd1rt+mHs106DHSWmr29+bnespsae+z725zu8+9h6Pi2JO9VFRt5TGBtmHDF3f6cA1ht+7qhZI61To79KIL+cGpvxXay3709Ch79V3mz2uWJq5DthT2ro6QDfIH+XnhKrGbMMe3PqcGzF1xOC45Zrjv1DmAnLsFDu0reGV5R5ORUc1lHDUulhxCX6k42dshe1uGYXGT6Tz0Op78ao181PwrSFgpPKx2SQBD4PqegbRr1IfxLm4Zt7qbHcjPfR8SELaGHUg+kf5EVWXu7hxbriHDW7u9j5mfZGt6jbNfMIB+0c0MKInTNYEuTDOvSxtfYAnbKcZ0u706yWEQ5avaGF0upN4BIPH9btg8ZRh5enH+XmvTM43XyAh15veoO9PIJZt2Nyph++cd9z1JRO3/CgZmDfMlMPrYFTAOvNTh5ZsWbg2TODzxRHhqkQjkxGKLVdIuq6v28Q6z1uJ2sNs/WYEO93zByoByuFfmr8nTxYtynr7N8czkwIF1kUUt04lHCcYWzSxZ9M9mMZx/H6vKdZ9UTz3FljuyK4SaQ0Rpw/2cXXn/UlyS2Zt2n/+VQPxfXnydR9PO3i6+3t5OPaz91hwNtHO0ZVhO06I2U4iFqBUqjbo4eyDLpISfHa2H6V12jQXdrlfx43896+QT6uhoFkf2+PQNbbbD21e1lY6eLi8uoNUdTw79vbnjxclniwPkgT9/iSH00Nj7hdvSeUekauMg7SdwUwWE7sBNmfZTZfGvxfym8InqqddLVmDuG4wiIbFyd//1CWuUzcOCzpWV2ekNSCeTZ6hOMCvXp8l8dPLuFZ8ofToo6fXO+S+EVDmnAkeDmFkv1pjSBv/HInLy/afzniAz28yH2axtggC0YmHGGE+x8XB+3fP+rv8v+94uD4T27nVIAL2SdQ2TuI3golEteqD/0s/uis8xILTcnUp0Af98AlfZL2PbVEE/B3iIOH5ye7z8EtkO3IxzoBd2lla2U2yxw4+Ovq2m9c4+GkWX8UR11bR1vNm2yiwf+hOPjbWvI+1l1gua/c2e+/tn1mXUAObv62Nl6WqwlxcHP/bPVv/da/VSluHmQv196Hao6EYCevoL63gpNu5kMZDYYg4f65XB8oppXr30M0g9CzpSGx1pzNqDGu5GhH8B10yk5bZJnUZ3QpxmrTyxNX0A43T8ebw5pQQ0vlghOJpYy4/lTksaZ9WtZNttNjeUZdG7psDuvt8AYVG764ns9YX7xNRaCuvAVNuBnt6Gz7Fn1J6D6n9JEDwsXK7Xk9mhnpFFVcVg68+Ihh/6fVZV02aKDYUxRpd2f/qsvPkKVSXflM9Rok1zqES4hCQRXPOg0mmNSj47fqJkeeK0Ceg5fPCVnxGb302x1nsaEctehmxr5I+YQMbItsH7e3oLVPn0oUBr9H5bU3uMz3sz4+rBS4T/JMdEP/+2+w8TVPx/UG5FT5sYTC9QW5BwpYf/bmhMU5ccaKK1vQIP3DFrby3WjotSijzWECcHDLyMyDrXzwfOlCzpoDnSi2XOy+oRcHWCjkbGsNqESdByQnLAp5iZ7bVU3ucGxENSGpJtGmzchKs4ZzgtunfstjUz1wwNrbHHBe9+lRS+kaRvpLloHW9vIVaFW4XIx2zQVkqv5tSgpxXLS/5V9MK8xDm7utTQOmNqDoYXWR8PoOCuFOL2kc14QWnBbcdUSPF26fLV74YL8Y7IyVbzmzhws2NUR/0Cjkg8VhymNNxfjBekue6URREoRFR8y7Y30OPXv98GpayDsU5DPtkYQMCQxu3JoqXNTKKA+zwlM7Jhyb1MZYPz1EI5N3U2/67NnNguvvNKNnXOhgU8YVJGXnVXaUpxEZXZDhC7lQjkbvnPBhisNX9CWP45vuxXq05lKtlMglAYjT8PXJN+aD7bF5zy3apUC0uGB041k+WLU+6bb/fWnYfWqr7Ng4XpjWcvZWkKEYqJxf40beNQCGjK5M3nqwDW2x2PdU6zInfNLqnD3mfO/xZCXP1qQrQyWb0AYT74Y633pGepFzM6vKDZpQWyoPJXlBOwoJfejuYFKLDl/yT+fRu472RPtznRhzDW2L9kuWXluPboRmZk6ZzwUlKE5R7hIJrgVK1hruEIWHmdbinxT5YAg39+XrzjLwmafA5E2BILwyTOLXW8MHaMIs2RTtMrQ2iDv0sBYHjF1l5T+ukQTDN/C0zB1JgphgozX3424zysWssC+bJ0ebtKI7Nga7ssLfM9IdH+H0QLGmAS13P7fn2OFulEqOqL2v3Yhcmm9E3W25iQKjqyMOfGxGR+YpbVaUf4dqokdl7ekeAG3miUv9ifbldmheqryUFJDmDL4rpS8F7yV2dgt7ikLoxj3Hng9pRi3Hh+8avbcBXcxOaBGQz0UW3jODDnumoOkzslyueTQwyoE1atG3DxKbK9GaD8qtS4w5YfbmbMX88Z/Q0MEtaQelu5G5suuXT3a99Um87uCbSaYckFq6rVWwvBQ9aHqQ0iR8A02T/NQw1qcYzahdYieafQ91LJdZ5HP4KYpI1VIo7OxG2d4ZkWvXDYDVOm4N800kwUBacPXZzq9oSuioNM9DJ9Hcx95DeRqL0aTXg49W6D5GlxI6qq1fJKH9xddemO7MYGzfcrflea1Fn1E42XyW2LR6NMvVs+VQYTk6fIA/L0ulDG1eneMzMoaoL+sGTzO0qUa7TMbqOhLXg2Ses/a8gW9RtddS63CZKlS08oqrxrjPyHnvhWDv4kJ0QvdIZnUL0c7Zqtu2XapCHVMP+YW/qEJHfDqOuVS1omsld9518/CC64ct2mby+cjjbGNhvM9JtO3G2ro0vyuIa0p4mN2sCKRRtTpg2MrHyG7Z2pG1ttfQ3OLORa5ZRahGUOKD3tI2pJkyU31tIycMmclTuLS9DrkGJd+cceozevRtRFLIgwpUcM6Md0jKN1R3eWzc44Xf0NcjsxScrhSjLM4uoazaGuSgdHpieDIHhN2/VZQc24SaVHQoQa9KUc77F617uJrRxsp4j7AJ7ah4//QMqS3VaPUOKzfhdbmM4/dqqfX2jnmh6LZ+02sl1wjUmrVS5K7ZXsZ6rNMbq0jFNeWorvDs/mlXn6GJyTq3L6t9QPHxooVhm7+iiqRVtzLMm9HbstpxIw9zAO8Jmet5ue2Ir0O66WFuMzo/V4ZSb1eJzul+3K3rWISUdtQfc5jSgPT8nXw795FgvNwdiaCA56gkXu6Ejn09Wrnd7Jnj/nZU8g01HPIkQZJlFK92/V20Tk5wkV3eF/RERWiFhdZnFLWraWSn3ZU/lJdZcP1qXdy8W0jfQkXHeOEDtFbn48SBll8Rx9es67VCX9Hmj17jt8U3ofCRh6daTeeAh9qHn7zM5YSZwk+HttnVI4mBHRv03j9CcUKxPH58L1Gz2h6hwZFPkfO3FenzVD6i7drduTahZ5G8tEXDahkOsK2aIfI04DKaoRU7KVqhBOmuV16fy0MCjbHLBxRLPUU+I2cWFlS0ok/RntIGuxMZ5T/mdyE/8kQjmpF6yaooppjhryKJtuXXv0F5ml1OorGvUHm+25RFE1pRt46837cyDnCUl7IaMa4ZyTp6mkzeX4sKTIpiqjLLkFSta1buoZto1qIOQcesfJS2R/FeXddl9PZtqKSMaxGaHFlhc77lG4LNI3fO7TiHAgWtpnPPyEKWZ60z/IzL0PskpVFCst1oV2BKzYuIRjT1lY/LzkuNaM2NrtARs0lwaey456tte6/Hoo6X3ilmj9HgBdu6kwsLUWtM9SpHQw4QfLHwyrTk52iCi9e7gpon6JpJUMTKUY9QuzQo5SfcRSuUNzSt23obvbuYa5Ef24xEt1lH2xbkIB3lFV9SOy4jQ/9bNqdvpyMfxDlIa1ECKsrrcBAmyk/ip1x41/oQJVU3Nk9TrESjHXkmTzRoQJVyrx7s7nqMSm7cjIrMaWGUj13dnRFvwRt4Fy1w45m/f98HdOjTsJB77z6id8+NKI5L7qPtVxJ2XpxyB60rqNz7eWg9Et3HrcX1Pgc1Xg+Ibtlfid4Osdwl3tiNCoRD0MLgMhQeNfT2x/kJSGLNykSuBfsRZcC2MfejnrAslwqnzoIA2Wt/WL83TXhOPfzx+WnMneE+zjbXUVrVmo4E7kYUVT9gkvXhu0hptH5aQ3Nv+hWDRqxxO5eHUu0rYuRn3UHlbhyq/vkXEDkhmX8xUX5aor9BqbjDQH0BxW6Pwf7Lhcs2fwOrLIbF/B3E+f3dZM6f2cbE/j9L5nywzYrspsPsLz1e/2eJ8+mPrNKz8v9Z4vz+LHE+/2my2h72s0scxy7ZjesvHav12M8ucdxf5a/mxyo99v8qcTwms5/ZZsX+0rG7nl3iuP7InL4/GxP7/yxxPn8XfzVfnJ5dMsdh+1fJKh77MbGfmXj9nyXOhxXZTfdXibfDLnEcJiv/XyXOFxP7mYnX/ypx/H+aeHt/F3G+v8pfjWc3PU73Z4nz+W8Rl4NdMsdhmxWZ0zHbmDT/qZ4eA/GlGu0riH77C4q353icW8AHoxJX55XbiYBrw+vLutvEwWXR7PucJlIg7Pp80qRZMiC+nuxifUEWzlWsDHdSkoO4XZ0v9VfLgkaV36kXr6XB52XHDR4fSbjCOcQl3FsMbiYZHvowWhCeqLhrvCQNAmslfh8PXimI4ufQMbUVg9dbHlztHicMj/y/JkzXEQTbcZrH3hkIgG+OvkfQU344cjjGvJWwN6H9RoW3BGHK7TY5IXNRCBuw8+XoFRIgr3tzsMUeWZAdwp35PEEAvqxXszs2QwzaNcwmu9+XhMDZk5LfN8nAtrZRj5VWykPoUSljQxkFcNqbNnf+TgUwXTUqQPneIFg6f/x6q1dysFc5OyWR6EYvXs+5bGeABDzaOsa20FIEplQo7fgaoAjdMZ6Da52lYZrcCTm1d2Jw2kXh9NF7wvCuTeDs0QmC4H06w361sACMHa28Pt+ZH4qVRlWEL+SH+PSTdYUdAqD04I5Ri7oomES7aSYMkoQ3O7JH1hrKw91ttUZ1s4RhwNvpg5smSECgWe2FIe4ycEbW4ekw3UFwatjdkw7GgyH+40ouVxFlIDVE7FCYrQwbTz6v089VgkMfwhT1VijCC695R4RE5WHLBK6dWz5IwYNdH6oeLhUDie5n1zxAGZIz3Va/k5UF5VEbXceeF4fixTyjs/xFoEj4afixVYKQZaEtbdjBD3qnTSZe7uQD81c7FQWP8oEzxyuS6ggBUM1M7TxjKwoqj+97CQ2UgsQtcVOWGymAwaS1rfXbREEhX6RFd6wURC/lFM7jk4dP/vs2PVk6GDTfJz1Y2KEMzqHCW80UVQEkl+pd9FeFT5MnR06qVQGXNu7Tpw8ow3lRifDRlopAnpwgluktC0MLTu9tIY6H7Dcz0e2vVWD2aZWW2Z/k4Hmb93KjAxLw9GVKxABpUVh+82Zx4hVBeO0wxiFloABw6lmuu17JB1ZrTT8om/PBvneq213mCEC8adhWpUFiMMvn+YRrttKQsDd5rs/8wTBo4lKtgzliMMHb0VLqmzRUmXd9cZuqAEfJJ952HlUGZFI1IveIKvC/EEybU6kGq+vmvtcZow7bGo9Vh6WrwfEi2epRpqpQNrfZcGubEhy15+AuOi4Pdt55tp71xPWge9ayfrIavLgeKDk2ehAoaiu3CJMlwTXZAOUsFQUJGctJZJIQWEhvSzpnKgDiB82k6/X4wWd88cvijXxAXLc0jd2/2jUxWhwclnh7DEuWATm57ZwdQ5SB23ZbxLl94kA2T/QdOkQW8ocq2/i+UYSVrzMfvopSgSW31Q+fylYD38ym3LvyGuDuKCdydaMG5GjpZgVUqkPt8MumSyYS5bMoPahYS9ST9x636gcrgGOx6NWdQsT1EH+oZstkdbBPMuN8e10BfKw+2Az9Kgm8dpvMNJJFwYG8Lm3NMCE4cO/8rNSlAnBk58qBYgf5IX3k+ItW0/gZ5Y+Lbts51VUSskm7Y41vycLNs8Onr6tQhlfl82Nj3xHltx6+ov2ILOyw3LPuQsBgsGge79LwSQVqEuseXVZTh9N2XNOn7NCAj418KgPbNMAvPbv7loMGzBt/ue1dmhoErDt2IMJGBe5WuirNSFSAgLox3CUB0nCxuLlENVkdDj0+3MWvrwhWbjGQr0u0a3eOe43PEQXb4IUHBzoIQXTB0OfjDgjA6sZYkOzihx0tmco+hb3lV7TrXhV7UxL0El2HDjCRg4fC1XcPa6tAqfrC+3dPisM6swvvbG1lQWG3TrRutyJ8fS+8i5yoAnMSRwysLlADysXdFgFDNGDNnPNB1/ZogP7iYSqRteow9K1mZra9GgTmjWmUrleGAov1h9coK8Bdk4ivksLScL1q3dp44vgvTplysJM4/jueOq7MJo7/27iHoy+miIJ5bgYMnSQEisefGQedFgDFs0sMm6wE4EbqZK36nQKM8nuOXxUq+FECOl3c7xx/JgtR8cLKip+UYZiKwNO2N2Jww+qGibapDNjZliqmxijATN2wILFHynBtWPT41keqEEnmep8vpg5p4gOPznJThw+coYnbbqpBlNWAJy+tVWF87KqlzSRl2HVU9x3/SXng3D9DO/STJBRMLjHVmaIGcYicu5qo/8tF+N98I+q/1WOBkX5+onCf3N4SrSkE2hBnczNNAJ6udJDscBeAy+8Nxy0QFQRkv7O7eJoIuNxSrA+vEYfCS94+Q4l2Pcru25jXY5TBUmDMp84sURDSP1E/4KQUREgI+745JQ+H76bw1I1Rgi27B7rmeqvA5KqiVLuVqlDlZfLGJl0VNCwWzEkSUoWcQsfTOonK0H3zULHOWEW43qIzcJ2/LDTmkj9smCQBBkniGmVE+9NyM6XpGNH+7PEad2tBtARcfhIVUj5IFCTPWdZfrxWExEkZIhvjBcBYfP/lkBUC8FEqUJhvgSCQsg0uBJYIQ8BuB47BPOKgzinm5PZAGurQOdfXJwfDzNqhGtOPC8MKB8pnT4oE5EvLtCtvkoXCyMzm4S8VIHBUO19htxKo7clqoWQrw5pIE5f4i8ogmaRrri6qDOF6oZvsYol208lI0UxZHjYOqJJeWicF21QMH5wh7sNT5K+5PiTaf0rC4zIjOVmY4VE3IeCCOICi356pa0RAwYvL82GKIMwXyUz9FiUADpvTu4Eo//vi1NT9owRhuc2+9aPdhSHzFmWWe6AYxJHKNjw/KgXHRKePWu+rAA471II5iOtGOFvyxallYnB25cWW6CHScG3yAd13SUR79/C+ZXG5ImyWEwor1xsM+wxyZ29yUoQR783yvHQVwD6sVDWfRx7qUriHIwHiOaN7YeyOUAmI3TZia/RIEchYG77vRqAimJUrxxi6SIPZh6At8u/FYHvV7KufnwhDqqv522BfQQjsbohpIf6CfWS1wnlJXwF4aFJMHqJB1J8ivU9f+YRBY+fS8GvtoqD0pYEnJlwSRCe+jt5iKw9zxbnm3n/NC3FBywVkGoQgJmbkay9XCTgp/4Lr9XZpMN6xMVxwuBzIQcqjs4/lQDahJWPHJTm4vWNcnHOeLOx0yrrkSb1vPDFeu3WlJMDtpCJvfzEI55ql3zVWEDQCu+vCOAbBtRuvLA4Tzz8q43xPvCCef1Y1jp7EZy8MgjMaznUhQdibpVh61E8AJrpf5zFwFQDDkgOm2wUFQThQf2PHDSG4OHbkuoYjoiBmfPFwTooElOyLW2AQJAvTB18Z8sRoIPCH8bodu8IPzjduR7/fKgwzlCcpr98lBh+5yjKfH5QEwTP7hu0Jkoag93mvnBRkIObQeM7KldIgbyL0OrZDEm5PmbL2wz1xqBPJaCpSFAVhjRLKhblEfiO3Ntz1lYMd3en8ZH3iun1mZe/5ShTQh8jdlA4huDHn5uQ1KoJQwNvGu5woN4R8vWo5TwBq9XzaR7cRz3OfRvsWRwrBViH7zEuOolCiKTN/lrIERKy5fHnBdBk47tP2trV4AIzfoaOWjQTgwZX5c2/HiYATxwE1GSlxCH7qEjFLRRJqxxhrjT8oBXzlkDd1kDRETPBVLj8uBY8uD7iobyMJg87ra50yFofoiCGLFCaLAHd5mGfnaT74OLglveydLCyrNG8+Vy4BwydX7zqYLQrucy5V3XkjBHZTHkStlBSEnRI5B/PmCoBnvi73tQkCsGpnZGBSmQB0tt0b8c5XCPZtWyaiYCcK+usPX9ZtEAfVyHPZwzlkYKWJTvDNcwNBuDRT3Y0iCPuPbRDc/UYUuroDB241kYCMC1MDUtWlIHuGWIilrzSYzhx4qP2lNAToH0iOmyENfk9at46qloQIvfLmRTfFYV/hLF9pol0ZYlW1sWM2P0x/vKfbizj+MufnfJhAHH/ejiEr5Ijjr9HusLa+VQjWUHbcWycjCNEuIdLx4wWgdMeusCMaApA+cO2n0SkCcN5EbNIIayFI9T/67NoIUdDcc22ptiTx/JSTVC0XLAP0/gL+Vr/f/sL3wn/5ZiYWK5sVmYX9mFisbExmYT8zsbCNyUp4PTP/qpjzwTYzWQmvx8RitrFY+Zn1q+kwsbCNiYVtTCxsY2Jhm11iMdvM6m89Fk7HTCxs98f+xG46ZuE4TKy/amNhPzOxsM1MdoXTY2JhGxML28zEwjYr9id20zGLVRyzn5WNiYVtZmJhmxVZCa9nRSxsY2L1Z7PSn02HbVZkFvZjMovZj21W7E84HTOxWNl/lVjYxmQWK39/wnHMZCXm9djGxGLXZia7YpUe+1kRC9v9EYuVjflnxRyPbWZiYRsTi10bEwvbmOwKp8fEwjYrMgv7WREL26z4q2IVx+xnZbMis5j9/dnMwusxsbDNLrGwjYnVa6fj/gJ1RBwe2feLvYbf+q3f+q3f+i121Hv3+XeIuTzM9v+a8P4x8/+acLkx/2n91e3+1fi/qr+6/b8a/1eFt4/5Z/VX4/8u9VeO/tb/c6IPfF7uRMyh8bvD8Fv/Uv17Lhj2hMvbH/+twuXrj/824XL9Kv9twuXqj/9W4fL1x/8r+r9W3t/6rd/6rb9fccFOPTOucSc6eTn5e5NdORICAn39vQP44wOJifRC74Naz0x5icuJoQ7E1JoPZB91Lk+kz15IjRxwkj4BL29cgMcKMlect5MrmSvexcuXmOo3IdCXyIaWjivB2cOfmLSNlOBKzSmAlOzl4UYO8HPyCSAl9bhsQ3fHO/v6LqWn9/NyciG7RpJCEoL8lhIzQEaS7oNm0I1dC7Rbk938fb1p0zRSnQGqLTYbUinEDHJeQd4+tGixVA9XYno5j8BQA2JKYarnB/0fkiyxELKif75rTecISGNEB5D9PZy8+smAcUOhZ8ALpxkZOBPT2vUT/kedYYQTkzz2nRey70R3JC5ihr7eDfk4eZOjcnJyEpx9XUMN+s6J/P02DWWPW6sq60HyvA8T+EtNwLx0qua9s4bQE9d31sbv4x6+nMExxpwbzrd+cdGx0AFJOz6XV8Qn+am0OPqczSyjuZW0jaQ3csIRYdUd7p6tlOcy2pr8QaWUFFq0PxEcRDtxPwwmFkJ4/qZe9gQTM/D6u7Mut/xYTX+NDHcIPh05/6bsArBuGhUobbsAeoKJOkNMPtknOKjvpIPf9ZDPeHn4kJ3cyQZ+RL37br7X7zdILD/UORzvS72Qpv65TNJwJm7UPw1+N1XnjzL4Y9U+izNwpx43p0AP377Vk/Xep+M44q+RXq5E2dmKOtdzcgx6rmAD2uuIPoHfF3ml5JmxZSviEDMTnKmNCa16kOLw3Kx8tObGmtbc2LBubrTozQ1Pb3NjyWhuIiPjif+RfbgjE/3J3r7BRPPX2wANZDRA92FrrJR5OpCS6cesx7lqV9eExjy+Pq2Tu/ML08ftxfG0/KmO4TU7spULxfs2VwUc/nSTmKc4kmTUY1Bn1aUGbCjNJ1TQtylTY6cp46BPkc7cEonSKUmnLJ0KdBIjnWhSpVOdTk06tenUpXMInQZ0GtFpTKcJnaZ0DqXTjE5zOofRaUHncDotexg2im6Pptt0kuzoNp2kMXSbTtJYuk0naRzdxhxP90+gcyLdTydpEp2T6X7MKXTa95A0tYdAZw6dYdPpdKD7Z9A5s4ekWXR7Np1z6P65PQQ6lZ16mENnqRO7t6T/sYrwgwaMBtJIOhGd0MMwOkk2dJtOki3dppNEr2Bh/VQ05grGqmKRmCpWWD8VLIxFRSPhiob5xwrXe8f/yaMFrgb/K8LV+d9CEv20YPKyYH+XGybzZcdMfPn0kr1HRGviEfFPq7emUZ8tX5GsT9q4OhFPmH9WP38y5ShdLDGe9whlGGjWLo13vkdME5d1gcfuhDnsezz/3HFBQ7CI1OY+pWsIKyzSNUUcdKGwfqJHZoASvN7XvO3UdgMQmCT0peCxPGh25X3ZnaAIxy4Mo1z0NISizD3Nk5/qg0S6za30aYZwuKHCtcCHGCy3M1U3/LkBzFhgvv4Z0od9lwVnLWrQg5LSKaKqlwzA+EnB7MWl+lC0c72Fs0MpuqG7cO6wSfqwQ1v3+rRv8sSg7HcKuRWdKHtMxuK0MSbworx5lHWNGnyZbHo24J4qPAyOn5hHxOcfczj8ntMANrSIWz6+owqam0LzUtAwQHd4LPmiDeCOnt7EnL3yEInKo5+06UHzyLJT+cSgs1DnsmKtBmJIVNEc7XedxKA/HscBN3YaQOYpY403mjrQdKNi28j3BrCp01hR8aU+MUhnj+nBJfpw6p6vSbWzIazef+xtc6E8GCg+X39CyBDy+TN3Cy40BF8LhWVuow1g52O1quPEcbPxM07M7NKDs+fnXpMfaAiZHe1J60aqQWb54kzFfH0Q+eqlRrqsD7Ez41YO2iEJUvuPtqx4qwdXXy76eNJLDd5wyylMPGUMdcc/bS34agD3vDYYp12RhG718snDU/Xh8dNuLn097X56GBylA5ZPmurs14wkm2Ol7ZYaQLnsiG9d1VoQaz/KcJUrP9zz2DJ1i7EgXOb1fDwutR7FzftocUdZBDY6ajrd4f6KUvg8Oa2IwcP7jDRhVjk/nLmteidpsSAMcD5RtHlGI7qd36AQupcfHIadOxR+XRUStdH53Vf4INbp84YBJSIw6eK10gPBX9HHlev5CuzFYHDGJ9f1Co0o+LBtU5RBN5Iw5Fe7LycEa9+53q57Qwz2DQu3R7Pa0WNZo2qypiFcbJ9qGqupAc8186Y9O6ADq5VJRgstGpDmU3HxcRVEOc8klzZoasKtxyl+h8fXorUvCnWXXeWHOMMVIkXE4OHlqbVbnu/4iqZvH6zfoi4EJqHCyXZv1eBcjqxJqIYqjFs0Jkfy+WeU9VEnyfB9GYq9LZk2q5gPhm6zj5ILaUSFIzXCyAEN6IvV211yLbzwuSk3NeCdGgjXbxsWrMoPV0Tvrt66ix+0VK3H7yT2z3rsuChJrq+obkNpQ4h5Cwp3evN+RrcYGEh1v0rx04ARlChR/sBGtL3t5snameLwMVeK79EZVTiz+OPD+65f0aT2wjefnxHHMT6i9IqTPvhzue65W8oLR8dcEcqKUAVlsznWp4lBUzlT3eeXf3mC2Okp4htXA9JWk9Tr/NZI2RPsYib1vBRlLhMJUbfqpFheKlLfdbuVcuPbXYs75fWUrQWeYlofG9AzpSt7OQcVou3uhUc6D35FuzgfTrF3aUO2Ieebrm5opWyQioy8oVaNpqyV0tTd3UER2MIdMZmIC4vedNOlsouSpq3nymlRSJkyc4BJ5LcO5M4Rq+r1oJritqsw2r6mCtU2GJWE6g+A61nxZe0uNZRpLQflmo99RffuTJXJjeWCtek+tnI61RRTw8r6jKsvKN23d57JTeCF3Kob845E1KAxFmZw+FY1xZkSMsXqfgYS23DzQ4oIX84yymg7PZtOyvVCz1iSQgu6ThkdurquA7XmaW67nPQZuS8GzuynX9GwGQtDyDu+IUnVVw0Nex+j7adedVvy1lECumaTq/d0UbqmOK+4u78KrV7ZLe6/gZgEOXHyokfC3ZR4v3lRXfu/IgkHc9/czE7K09NN8Y+2d1CmDDFyM62qpNxQoWhMGVyIhtXxbDJJb0eOU+4e8v5UhYzsuj60bsmmyCdlkYZ4VqNzkGTUnV9EOTU6d5ZS9juK7fFa08HNHWh7c66s+8rPaLuMW6NiYh1lQUzAJjvDbxTP0/fzF62roCRwDqyx3ddKaR1/oBVmNrHT48eVoLenT8Nv/s+wpxL89M0NR6lk+peymktmkOSh+DDbH4GZ2ai91jmW0PbC6t26vJFwU22Y7RaukbB318uT/M+UwHdD0JuIIaagzKMy8lKuDXSFOvopDBgHwlpLeMpUiDGzG3bOM+4CuJcn2SDaPY2Y3vQAlE8F0J87azXvuVGwPv3mqOfFo6AB7Xi2qnsSzG5ediHPYAoEpwpZBXgPh1IXDTSXayykR2XObYkxh7gTC1vKu8bDagcf8c9C44GjJX3+mogxcPu6o/Fsexvwry9bNcxsHLhfPaSfK2YKrV8bF254MQTWpXObfCsYBTs4Rh8aamEMQzO2+mtJmMGNo1WLhpqpguG0CWUlopbAK1ntcaN+KBioJ2tPcrOGYXI6baZXrODGoFFVWrFWoP2l0EC80wzE5w2Y96jTFDbzTNN0mE2067WGDRULdKFTX6TsbKUxdER9/qC4XRsWb6y4YyOuA+ccOZ4mOXKDqGP82G0+6jDjdprqk7k6EPfQgZvnszIkKFwbKU5MqrAqZWqUWTk3zEjYMjCuczDYf3kkc8ZABU4lfZs4felXtK18VFFbhQR0b7scPzdTBWJKxrwcu08Ppnj4aVaFGsHrzW5rjeeagNuS67OPTNOD/QcJzUWQ2j6qJCRGlq03cA3E8v+V2HvLiFvI/xUx96tw/wm/tmDuP+F+EavXE/i1RH+vI/DrB+bXDvj1Bvbjfhzup+HXF9iPy4vj8HqcPy4HLhd+DYJfezD2n6FfeFv8v1YZ8MHEJx2fFHxycSXBJxMfVOzHBxXbuLLgk44rESY+OXg7OB0+efR3MQw/rgT0dzK4cjFeAuJ3SjgdrhR4v3AcfseEKxmuFDhdr9h8648rAqM20TPCVxGurfjA4gPA6i0Eq6sL7xA+8P+pl3/M+4EPDN4f5v3or9y4vP2VE5eLuTx4v7EfH0983PB+YT8uL47D63H+uBy4XPj44ONB3/8+b4F/4a83/8idk/oTUf/tBYvtv1A1UH92i/rTWdRo6v+pCxcT+66jpqX6qaISp6H6qcS+vkvfkvX9/58VdTtU4bww2dFpDx/ir1yBBsQPBrqT+7uL9Pa8w//hnncpDCyXtG+g/GrPeyVTzztLYtP0FusY9Ks976MpyYZB8xoo/3TPOzjikJu7eAMlyD7TTd6pmsKq5z3KfPPQggttqDDy1hJbgwYKq573YJ5kTr6uNsTc8z77XTWw8XH36vPa+Id14bf+V8VoEmg/sc1mNejtv9PwB+L7NSubmczrsY3Jys+K/aXvbz0mTofJyo+J12Oy8mPi9czE63+V7MbjdJgNKCWYTHw5Qf0TTzDrv8uU7YggLRvyDmmKRW/eNbySQg2lSualvbvlmFKK0m2dtNLzdZTG8dD6+X4VZbvREmmVFaXI68HoV1OVr6N7ex7bVD2opW+URDqyy95g4+FPlIcvK7LmZJagoJFPDidElFE6P2yzjZL6gNYbbtKdMaaKsi/F+knorjuM7fG+buQb/uUNZeB5B5czh18irZqHNjOfPUK3YhTGLfB9R5HST56vx1uHnhnvvZiz6y1je9uOOCyoPlfMyGfb4Gd6H16XISVNP7+SNR8o42ZnGoWWx6Kn5pCgt3sF5cnw+ODpBR8pn8XkUjrG1jHyiVcf/fDY9Q9IXGDW4PZlZcjPU2WY7piPaF6hwxWX6jxE4h57+ySR38A01WGLR5ZTBgzqsHzoXII0R67c8MLpPbI68KXuzLNKyky/kptph+pQmG3LrT33yinz5lcuvCxQSUlrTSGXnSqmVJx9q3dL6zpju1jntl0ZcVXkCuXBamMjjgMv0fv1gx2r2p4w9gsrMf/Y3AfbqxDvLe7sUvsKSn1jIPfFrveMdAuOnH21uLOFcuyLn8/y118ofSoB65dxOmJdD14YvaTc1Csp2TWjd6Mbimf4tG/JRhoH1I2nDd9HORzV/slJr4xS3rRBOGTvY8pS04bXtomllOmrH6QMd77BiLtw8ISw0PaTFA+H9WJOGSWUsElPJhqsOI/cdnC2mQ8sobzl2vXA4lYB8kj5QDG61lt4ro1qXu5nXlM4a4dscOt8SUn1/Fy1mf8D2ui67YhMYQVl1CfL6w+cblCKlCaeTreqYBzExhcT31ql1TDyKfk60KBlQSklOe7w2uS97ym8YxbNk24upYweHh3Fbf4BfdnzNmpWey7alLxnlVneVUZc9IrN8xZ/LKTkzZY3vmSQSXl9Zw/FUP0ZqlixL1PpeSWlTC3k2bBF5RRew+FbqnNvoXsWAcFzJ72kRMpJf8y88Joy0Vmby2fdPTRi/aRqjo4bFPtQlUYv8esoS2O8ioHnRbTDck3IjiOvKYsOfwptOlXK2C6W9Ljzpzm3NFIeRktMOjzoJeXkegeucXF1f0h36e3x44Fyjykv5a6p3+N4Tbl2N6Imy+4x43jILpDPQ06nKOPm3jzudq+Ccob4ucwVxA+KOwUETib3+3kJ7jkxi/5ZBuMzDNwVxp9v0HtSYSw+w2D4cTz+LAPbOD+cjt6DwvEM4Tgbuh+vxz0xvB7ng/PHNv6sBJcb98hwD47e42SUC/cIcQ8O9yjp2/mDcE+1P+GeNRYuBxbu6bIpxv7i8mHh/SBeNVA/CSY+LfFy/enXergi4FvL/xqxsM1MLGz/U8RiZf997KkILr5Ogf1XhNd6JunUufEx/Sd7ZfQls5/ZZkXmdKxsTGY/s/2rxPGYzH5sYzL7mW1MVn5mMqfDNib2Y2I/M5nXY7s/0tL3VAQvsntA/xWBEH4595s0/NeIX0Jim5niTDYmMZk2TdjuZU9F8Pb1ZePWcG9vayq1Bv3mP8Mha2WTf2b/reypCMQ36z79VwSq6DWoAS1Ik5JY6PAZTQmunFywSx02qEqgMavUIdNO6bpyM344I35Ie3fdhTNX8Wt7/Hq/AeU/4/vyOlgd5GOVJ44t1oViTzGpT+GMhymI2HE6v2mbOshyi93OUBeD0QICLouqh8DULpElj5okwc4+XsOGiKMmpuZXmyLEu0GL+EFimnq3s33AVqX7nRx0G7/G5waJYI+ZE97qwKz7X2P3dOArCF8xpZRPNzOdxLep0W15mOJwVgOq9fB6+r1VnmGbc9nssL+uA6dHDtxU/0QPGj6tEY7Zowax6qs2hxbrwAvrwKLOBh2ofGut7bu5N1/LkN035+xQg9MbYnz2bVIDmT3Ez3NySMDupXyDMq/qAMm4qkSmTg+uzdy+eIaIBD1OEObsrr6m90IHuI0kx87bKsLIb4QVeadUDS5nKxLvMLle4duJDMyX1spt791u+wGdM+PXqcPDfe3JTyOkIL2nIvgRoxf6rQnpo2N0qokjAHFkT+pPSitzTtavJLjbeu8+6pGZei83i9rXdhRW1aH+ZHZ6qCPxE74kUphRFfHTroRfS28IdX2pnoxEFdX/aecJ6k+hFy5sL6Wmy9H8fJWaDvaTwqg/0T3V5o4LdXuOhWPXfCAouqBsFHW7jgnxy94RzLlUk0jtHqaL652n5peT4mNEzR/cMl2pVLb4VEr1774yTZeazsg49lstmv3F2flKUwMyz1Mj21pWIYXpBXt1JzagGJ74tAPdpWhOff5iG6L72No+bXjHrFp0LOdizvSNdWj1nHFbNiR+QM9877dkDatGhrIblHxjypDNQrcLa2Pq0I2b/nrDrr9DDioGLlGP69CqtAMHqlvKUbLBk1lxHeVo7P6MdpvXNSipdJx6yZt3aMDxMiOvjjo0M+/ybWm7CnTsTuunV2MqkZzhWc5p8eWoektpUYNZGVqWvFsNddajkglozYGKUqSbe6DF82gj0lq1terVrArkeez6xrVjP6HkPIUVTsGf0NRDr/YnylSiey/2XzDTrUHvyFGazzSr0LBAHxu3q1UoR9V1Yxcv/gl6/NPsrainJgR6+LNRE34m/Pz5q/pvxzHb7IrduL873X9OGbSaQOs3GPdfFfATKSt+9yT6A5sVmdMx25jMflY2u8RxzOxvfX9kjsc2JvYzk9V6Vn5mMqdjZTOTtr5PVTDpvyrgUEy8if808fYwsZ8VcTpM7Gdmf+sxcTpMZj8rG5PZj21MZj+2MbEfE/uZyWo9s5/ZprGnKtA6kWy0CoR6ux00/Oa/lP11M//IPlWBjVaBUG8oDb/5XyL+3Arb7BL3n7Ddy18YHs5Rum9FUMz7C5ko4eCBBymS51DGtLvN2ysy0KuUFXtqrdNRV9eYeeXFWYj36bXVl/UuojYuckiOXQbyrB5ztH5NOlpyb534YL8slP35+ssQgUx0YpGD38op2Ugnoy7H3iYDrXSI15S5ko7C3Le6kPaeR1dn1NyJf5mJjNBK766z55DYsgPXtL+dRSUP4o9M3H4WGT+4p6F2IgOd//wga7JPJrp+cNN8y4AsNGLAxZ3rDmahzMeyjj4RmahdbpqHkWsGCs9P77psn4XOfhSEVTqX0f3hi0WV1DKR491oy1bxS+j8jburSR7pyMpI825D+DnUuTXC8mXxBTRgy2zRe+lZyC7gpsuE++dQRdbY/bcpmWjetIrd/GnpyFxW+sCx3CxEUdV6ZJt1Fk0d+1nlaU0WilpyYbHOpAz0UXDppPrJGejslknDzR6fR1airxS87pxFNy3WD13EdxHVTNxQLrgsA8VOeci3oiEDnYoIS3XQyEDXyodmnwpLRzNcRq6XKbiIKp7Pfrt7IVG+LIdRAVOvoHrKgecxoRnoyBcv5eSB2ei0fdBH7yHZ6KbSrf2JzzNQzVOezk3zz6O7g9wojjKZaJXaJS3XgEzULRaf1lp8ERVQh7rn32Iwzc2LGMz4uy/5/31fss98DxyJbmSyF7lnkpofVIaBYYSfEO72/Dq1rBp2H5mI/y7a66fhTzCTS1bvQiu1UlDV66fhB8y7rPMhmI/19p3rz/AdNaxEkcU1HO/rHjH8eVr7L52/X8SwafgBzRMDm+5Mus+wafgH6XeZ/GnQx30Mm4YfcJr6lbkv9z1j2DT8N9koWV8OBb02TexzXUXS3uIJuQybhj9B7jqNpqkVbxg2DX+FVcuWyMpQGzGqev2jXhk+bbr/nGHT8BNuN11xo0jyKcOm4V/IJJmxHoLCvdcNDX8j+a1VQ2vEK5G8oubg6/K91zGPqdoNW85ihi1GznB5OCcP+fj6Oc/mfYPSy43OUEZTbzJU9eZHAxtcFZokM+AC+/VzcELtvS7xZ8jMfad08kX8Krp3PQ3/IL1LJV80rC1CHbqzujYR7duuGI0R7fW95+nCcL5xZ/L7b99o+AFdny3Zsz2c/eNDw3+BecOWi7ikHWDYNPSh56Anm6bZlTBsGv4BTi8Xu7ZUn/qQQ1WvnwaCb3SXF4verUAnfd3caDfnk8TjW5+7tEffL+6HUL9e5yMWUWKRIRY5YlEmFkNiMSKWocRiRizDiSWe9iUSq6y4qR++x1EnT6Km6Jl0jkSbBYqX9SxQeNI53t5ZoAwYs0Dtoc8Cxds79xMHY+4no75TMYmyMxUT8QkNI9VPp+qhfoSLE/5kKhcSm7PB9cmNOl3H7p/PtkEi/Xw2BhKJndH6xJTjtFQ/Hc2NE/10tC9O9PPRoGyOjiQ+lcTp+h89R5wvnPjno6tIpF8YfcP+aBTiRDAed0mne37xiZi/3duj50z/YFpFkR/UcC42p1Uk9a3PvzJLoqNrT689jM4YV3anpMJz0eG2g0Tv/v+rZ0mcLCoe1NEsDevHPJYpjBKH5xITxu5W5O9nDhOS7JhtBytV/bWgOj8k+Ng+LfDd/zTTfZ0um7MkhqgsdCg4x5vjF1gZ22XCmRMZXxSy5DEPfaT0z68y+mHCd/ZesnP1sTzG7FyV3834x+YVynKDv3LlssyE3Su6J4MfVO1fuNK/23u2r/rvo3reiBJX+M8/qGC9w33bkDi/IJel1P/1NB2ctKaDk/XNkYPNpoOTcVPk6Jm0kLodYtJClE0d13/wUN+WRYatloX6NECI/tEwTGO7RaEH9rYovRf4z1oSehgWL5uTaHEyNyCR/bYfonraXhPPUPTAXDZBs3vK0P7aDVG7c4NuVd3WgiahlA2PHxE/uE9L3097IYpi3Z4P2ddJKblv/LGyaEAOO+0E/SD8Wvsgeoh2jqtRD7PpQT9vF3iJhSY22wSm0zMSfqUtYApmvw2gB+IJBUf+yrVP20PqAynb1z0vHsfJGID1szGZJFH/pwcFHPM6KAHk+xvX+AzIYX8MH96xXjE2+bMxX/hU36Wf6rvsjBEiiTadXCmiOIY3Z/f+orj3xw6yM6aEJFpQbs3bJPEI7f5kr7e0LA+d7SkZvYC/tnPn6LGexD+jfL28iAu2T7vz/fXM1F5SJ1+l/q+nvRSjtZf5GawbzPwMeouZH9PbZObvZLSZuEORH9On8YwL8F3uQ0z/ypnTb+PJXjcjnFiIy3dJT71V9uqhI50xdJJ8ephDZymdJN8eKtMJdDrSGUNnDp2ldJL8eihKp7If2412T4HDFtIzcu4h0BlGZ6lLD4mbMI05dJbSSSL3UJlOoDOMzhg6c+gspZPk1kNlNzZvFj3FJeGREXjkBDPxyBI80uPvJ3s3KTHiMfd79e4m9Z71iiRGnYPxO/VzEyOOwJzSuEDqbAXjeGbtpI1FGTeQj/ouwnFp9xYVqk3IkE79HobhMSt0P8Omr6cxxsOGQ4Zqnw/fKk3QT0sUqLMgJO1+M5g6hkbU0G+JBsEc6WXBKv3dPIlyOkr7i1PTkw5bZtE+Y9R2MqfaYXvChQWoNiF8x+Om2/jzTWa7bzrl55VetM9L8yYsp/4hSZljdg61nDn+l3wUCToOmdumRV2vvPH0QPZu2vR69d8XOw8L9MLiQ/LfIzsPKfTC9v55mYb/Atl5OBpNLH9ZbD5Y/Wuq3K880P1rCs3ug2RPgf8FN+RfeID9W2oh2w+/f8vW+j66/T8=
  source: |
    # Not a model of anything: it says each part of the language once.
    format: 2
    name: Every word
    knobs:
      rain: { value: 2, min: 0, max: 10, label: Rainfall }
      sun: { value: "= 2 + sin(tick / 10)", min: 0, max: 5, step: 0.25 }
      hunting: true
      season: { value: wet, choices: [wet, dry] }
    world: { width: 24, height: 16, edges: wrap }
    regions:
      pond: { disc: [6, 6, 3], colour: blue }
    terrain:
      - wall: { tiles: [20, 2, 1, 6] }
    scents: { musk: {} }
    vars:
      tally: 0
      storms: { start: 0, whole: true, min: 0, max: 1000 }
      weather: { choices: [calm, storm] }
      alarmed: false
    fields:
      grass: { start: "= $rain * random()", min: 0, max: 9, colour: green }
      heat: { start: { in: pond, value: 50, elsewhere: 5 }, diffuse: "= x < width / 2 ? 0.5 : 0.2", decay: 0.01 }
      water: { start: pond }
      ground:
        choices: [sand, rock]
        start:
          values: { '#': rock }
          map: |
            ..#.
            .#..
      moss: { start: = chance(0.3) }
    species:
      seed:
        tags: [food]
        edible: { energy: 4 }
        rules:
          - { name: sprout, do: "if (age > 12) become(herb)" }
      herb:
        tags: [food]
        edible: { energy: 6 }
      hare:
        vars:
          mood: { choices: [calm, wary] }
          seen: { start: "= normal(0, 1)", min: -50, max: 50, unit: things }
          tired: false
        genes:
          speed: { start: "= uniform(0.5, 1)", min: 0.1, max: 2, spread: 0.05 }
          legs: { start: 4, whole: true, spread: 1, chance: "= 0.1 * speed", diploid: true }
          bold: { start: true, chance: 0.1 }
          coat: { alleles: { dark: 1, light: 2 }, diploid: true, dominant: dark, chance: 0.02 }
        energy: { start: 30, upkeep: "= 0.05 + 0.05 * speed ** 2" }
        fly: { speed: = speed }
        feelers: { range: 4, count: 4, food: [food] }
        graze: { eats: [food] }
        look: { colourBy: coat, size: "= 0.5 + speed / 2" }
        rules:
          - name: think
            phase: deciding
            do: |
              const meal = nearest(near(food, 5))
              const green = best(square(1), t => t.grass)
              steer(meal ? bearing(meal) : heading + reading(feelers, 1) - 0.5, green && green.grass > 1 ? 0.5 : 1)
              if (tired) disable(motion)
              else enable(motion)
          - name: live
            order: oldest
            do: |
              const bite = min(grass, 0.4, energy)
              grass -= bite
              gain(bite * copies(coat, 'dark') / 2 + bite)
              tired = uid % 7 == tick % 7
              if (inside(pond)) mark(musk, 40)
              const mate = pick(where(near(hare, 3), o => o.bold || !bold), o => max(o.energy, 1))
              if (mate && energy > 28 && children < 3 && count(hare) < 60) give(breed(mate), 10)
              const front = ahead(1, pi / 4)
              if (front && front.ground == 'rock' && chance(0.1)) front.spawn(seed)
          - name: watch
            order: together
            every: 2
            do: |
              let crowd = count(here(hare)) + count(on(cross(2), hare))
              for (const o of near(fox, 4)) crowd += o.is(fox) ? 1 / (1 + distance(o)) : 0
              seen = clamp(crowd - generation * radius + sign(y - height / 2), -40, 40)
              mood = any(near(fox, 3)) && !bold ? 'wary' : 'calm'
      fox:
        energy: { start: 40, upkeep: 0.1 }
        rules:
          - name: hunt
            do: |
              if (!$hunting) return
              turn(whole(-1, 1) * pi / 4)
              forward(0.7)
              const prey = nearest(near(hare, 1.5))
              if (prey == null) pay(0.05)
              else if (take(prey, 6) < 6) prey.die('eaten')
              const den = offset(2, -1)
              if (den && tile.water > 0 && self.energy > 0) moveTo(den)
              if (column == row) heading = atan2(cos(x), sin(y))
      puck:
        energy: { start: 1, max: 1 }
        size: { radius: 0.5 }
        thrust: {}
        spawning: {}
        gun: { fires: seed, muzzle: 2, speed: 1 }
        rules:
          - name: ask
            phase: deciding
            do: |
              steer(heading + 0.1, 0.2)
              if (tick == 3 && generation == 0) proposeChild()
              if (tick == 9) proposeShot()
    rules:
      - name: grow
        for: tiles
        do: |
          const damp = mean(around(1), t => t.water) + ($season == 'wet' ? 0.2 : 0)
          grass += damp * $sun / 20 * exp(-abs(heat - 20) / 50)
          moss = count(around(1), t => t.moss) == 3 || (moss && ground != 'rock')
      - name: creep
        for: tiles
        order: random
        every: 10
        do: if (moss && chance(0.05)) ground = 'rock'
      - name: wilt
        for: [food]
        do: if (heat >= 45) die()
      - name: record
        for: world
        phase: lifecycle
        do: |
          tally = sum(range(4), i => floor(i / 2) + ceil(i / 3) + round(sqrt(i) + log(i + 1)))
          tally *= 2
          tally /= 4
          weather = chance(0.2) ? 'storm' : 'calm'
          if (weather == 'storm') storms += 1
          alarmed = any(hare, o => o.mood == 'wary')
          if (tick >= 5000) stop('long enough')
    populate:
      - { species: hare, count: 24 }
      - { species: hare, count: 2, vars: { mood: wary }, genes: { coat: [dark, light] }, energy: "= 20 + x" }
      - { species: fox, count: 3, heading: "= uniform(-pi, pi)" }
      - { species: puck, at: [12, 12] }
      - { species: herb, in: { tiles: [14, 2, 2, 2] }, fill: true, perTile: 2 }
      - { id: rain, species: seed, every: 4, count: = $rain * (1 + sin(tick / 5)) }
    schedule:
      - { at: 30, set: { rain: 3 } }
      - { at: 90, execute: { for: hare, do: gain(1) } }
    measures:
      speedSpread: sd(hare, o => o.speed)
      middle: median(hare, o => o.energy)
      unequal: gini(hare, o => max(0, o.energy))
      reach: highest(hare, o => o.seen) - lowest(hare, o => o.seen)
      mosses: clusters(where(tiles, t => t.moss))
      turnover: hare.births + hare.deaths + mosses
