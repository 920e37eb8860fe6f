import { LIMITS } from '../../../engine/base/limits.ts';
import type { Makeup } from '../../../engine/define/makeup.ts';
import type { Registry } from '../../../engine/define/registry.ts';
import type { SpeciesWords } from '../../../engine/language/check/vocabulary.ts';
import type { CompileContext } from '../compile-context.ts';
import type { Written } from '../language/authored.ts';
import { checkCombination } from './combinations.ts';
import { withGivenTraits } from './given-traits.ts';
import type { Part } from './includes.ts';
import { type Draft, draftSpecies, tagsOf } from './inheritance.ts';
import { type Known, MakeupReader } from './makeup-reader.ts';
import { SpeciesTable, speciesPiece } from './species-table.ts';
import { withSetTraits } from './switches.ts';
import { reportUnused } from './unused.ts';

/** The species before their variables, formulas and rules have been checked. */
export interface SpeciesRead {
  readonly table: SpeciesTable;
  readonly drafts: ReadonlyMap<string, Draft>;
  readonly written: ReadonlyMap<string, Written>;
  readonly words: ReadonlyMap<string, SpeciesWords>;
}

export function readSpecies(context: CompileContext, parts: readonly Part[], known: Known): SpeciesRead {
  const { registry, sown } = known;
  const { reuse } = context;
  const declared = reuse.piece('the drafts', () =>
    withGivenTraits(context, registry, parts, draftSpecies(context, registry, parts)),
  );
  const drafts = new Map([...declared].map(([name, draft]) => [name, withSetTraits(context, registry, draft)]));
  const tags = reuse.piece(
    'the tags',
    () => new Map([...drafts].map(([name, draft]) => [name, tagsOf(context, draft)])),
  );
  const makeups = new Map<string, Makeup | undefined>();
  for (const { name, wanted } of drafts.values()) if (wanted) makeups.set(name, undefined);
  const table = new SpeciesTable(context, { makeups, tags });
  const reader = new MakeupReader(context, table, known);
  const [written, words] = [new Map<string, Written>(), new Map<string, SpeciesWords>()];
  // Each species adds any that it names to the map, and the loop then reaches those too.
  for (const name of makeups.keys()) {
    const draft = drafts.get(name) as Draft;
    if (makeups.size > LIMITS.species) {
      context.complain(draft.field, `over the limit of ${LIMITS.species} species`);
      break;
    }
    const read = reuse.piece(speciesPiece(name), () => reader.read(draft, sown.has(name)));
    makeups.set(name, read.makeup);
    written.set(name, read.written);
    words.set(name, read.words);
    for (const named of read.names) if (!makeups.has(named)) makeups.set(named, undefined);
  }
  for (const expand of reader.expansions) expand();
  return { table, drafts, written, words };
}

/** To be called once the species are complete. */
export function checkSpecies(context: CompileContext, registry: Registry, { table, drafts }: SpeciesRead): void {
  const { makeups } = table;
  for (const [name, makeup] of makeups) {
    if (makeup && !checkCombination(context, registry, makeup, (drafts.get(name) as Draft).field))
      makeups.set(name, undefined);
  }
  const sound = table.sound;
  for (const makeup of sound) reportUnused(context, makeup, sound, drafts.get(makeup.name) as Draft);
}
