import * as z from 'zod/mini';
import { isRecord, type Json } from '../../../../engine/base/json.ts';
import type { Measures } from '../../../sandbox/queries/measures.ts';
import type { Settings } from '../../../scenario/scenario.ts';

const count = z.int().check(z.gte(0));
const names = z.array(z.string());
const settings = z.custom<Settings>(isRecord);
const some = z.minLength(1);

const SWEEP = z.object({
  axes: z.array(z.object({ names, values: z.array(z.custom<Json>()).check(some) })).check(some, z.maxLength(2)),
  set: settings,
  replicates: count,
  seed: count,
  firstTick: count,
  ticks: count,
  stop: names,
  stopEvery: count,
  settings: count,
  runs: count,
  measures: names,
});

const RESULT = z.object({
  run: count,
  status: z.enum(['ok', 'stopped', 'failed']),
  reason: z.string(),
  samples: z.array(z.object({ measures: z.custom<Measures>(isRecord), hash: z.nullable(z.string()) })).check(some),
  notices: names,
});

/** An experiment as a project stores it. */
export const KEPT_EXPERIMENT = z.object({
  number: count,
  world: z.string(),
  reference: z.string(),
  bytes: z.instanceof(Uint8Array),
  sweep: SWEEP,
  runs: z.array(
    z.object({ run: count, setting: count, replicate: count, seed: count, values: settings, set: settings }),
  ),
  results: z.array(RESULT),
});
