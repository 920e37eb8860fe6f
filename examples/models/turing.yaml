format: 2
name: Turing spots
about: Two chemicals that would stay evenly mixed form spots, if one diffuses much faster (Turing 1952, Schnakenberg 1979).
knobs:
  rate: { value: 0.02, min: 0.001, max: 0.05, about: The reaction's time step }
  ratio: { value: 20, min: 2, max: 40, about: How many times faster the substrate diffuses }
world: { width: 48, height: 48, edges: wrap }
fields:
  u: { start: "= normal(1, 0.01)", diffuse: = 0.8 / $ratio, colour: [black, amber] }
  v: { start: 0.9, diffuse: 0.8 }
rules:
  - name: react
    for: tiles
    do: |
      u += $rate * (0.1 - u + u ** 2 * v)
      v += $rate * (0.9 - u ** 2 * v)
measures:
  contrast: sd(tiles, t => t.u)
  # From how steep the pattern is for its height.
  wavelength: 2 * pi * contrast / sqrt(mean(tiles, t => (t.offset(1, 0).u - t.u) ** 2 + (t.offset(0, 1).u - t.u) ** 2))
  # The wave that grows fastest by linear theory. v's coefficient of diffusion is 3/8 of its `diffuse`.
  expected: 2 * pi * sqrt(0.3 * (1 - 1 / $ratio) / $rate / ((1 + $ratio) * sqrt(1.8 / $ratio) - 1.8))
view:
  charts: [{ measures: [contrast] }, { measures: [wavelength], theory: [expected] }]
