/** Letting a parameter evolve: the settings that give it a gene and a formula, and those that take both back. */

import { breeds } from '../../../components/seams/breeding.ts';
import { InputError } from '../../../engine/base/errors.ts';
import type { JsonRecord } from '../../../engine/base/json.ts';
import { type Blueprint, compile } from '../../scenario/compile.ts';
import { type Control, canEvolve, evolvingGene } from '../../scenario/controls.ts';
import { freeName, localName } from '../../scenario/names.ts';
import { ScenarioError } from '../../scenario/problems.ts';
import type { Settings } from '../../scenario/scenario.ts';
import { mergeSettings } from '../../scenario/settings.ts';
import { requireKnown } from '../arguments.ts';

/** A mutation's standard deviation, as a share of the value. */
const SPREAD = 0.05;
/** A whole number is rounded from its gene, so smaller mutations would seldom show. */
const LEAST_WHOLE_SPREAD = 0.25;
const CHANCE_OF_FLIPPING = 0.01;

function parameterAt({ parameters }: Blueprint, path: string): Control {
  requireKnown('parameter', path, parameters);
  return parameters.find(({ name }) => name === path) as Control;
}

/** It keeps to the range of the knob that the parameter is bound to, which is what the author thought sensible. */
function geneFor(control: Control, knob: Control | undefined): JsonRecord {
  const start = control.value as number | boolean;
  if (typeof start === 'boolean') return { start, chance: CHANCE_OF_FLIPPING };
  const lows = [control.min, knob?.min].filter((end) => end !== undefined).filter((end) => end <= start);
  const highs = [control.max, knob?.max].filter((end) => end !== undefined).filter((end) => end >= start);
  const [min, max] = [Math.max(...lows), Math.min(...highs)];
  const size = Math.abs(start) || Math.min(1, max - min);
  const spread = Math.max(Number((SPREAD * size).toPrecision(2)), control.whole ? LEAST_WHOLE_SPREAD : 0);
  return { start, ...(lows.length > 0 && { min }), ...(highs.length > 0 && { max }), spread };
}

/** Such as flySpeed, with a number after it if anything has that name. */
function freeGeneName({ plan }: Blueprint, trait: string, key: string): string {
  const named = [
    plan.species,
    plan.scents,
    plan.fields ?? [],
    plan.vars ?? [],
    ...plan.species.map(({ vars }) => vars),
  ];
  const taken = [
    ...named.flatMap((list) => list.map(({ name }) => localName(name))),
    ...plan.species.flatMap(({ tags }) => tags),
  ];
  const stem = `${trait}${key[0].toUpperCase()}${key.slice(1)}`.replace(/[^\p{L}\p{M}\p{Nd}_]/gu, '_');
  return freeName(stem, taken);
}

export function evolveSettings(blueprint: Blueprint, path: string): Settings {
  const control = parameterAt(blueprint, path);
  if (!canEvolve(control))
    throw new InputError(
      `${path} cannot be made to evolve: it must be a trait's plain number or switch that takes a formula and needs no restart`,
    );
  const [, species, trait, key] = path.split('.');
  if (!blueprint.plan.species.some((makeup) => makeup.name === species && breeds(makeup)))
    throw new InputError(`${path} cannot be made to evolve: ${species} has no way of breeding`);
  const name = freeGeneName(blueprint, trait, key);
  const knob = blueprint.knobs.find((one) => one.name === control.knob);
  return { [`species.${species}.genes.${name}`]: geneFor(control, knob), [path]: `= ${name}` };
}

/** The gene stays if anything else has come to read it. */
export function stopEvolvingSettings(blueprint: Blueprint, path: string): Settings {
  const { scenario, added, settings } = blueprint;
  const gene = evolvingGene(parameterAt(blueprint, path), settings);
  if (!gene) throw new InputError(`${path} has not been made to evolve`);
  const both = { [path]: null, [gene]: null };
  try {
    compile(scenario, { added, settings: mergeSettings(blueprint, settings, both) });
    return both;
  } catch (error) {
    if (error instanceof ScenarioError) return { [path]: null };
    throw error;
  }
}
