/** The library: loading and running scenarios, and the parts that traits and systems are built from. */

export {
  type Bid,
  defineBehaviour,
  type Offer,
  type Proposal,
  type Self,
  type Sighting,
} from '../components/proposal.ts';
export { InputError, LimitError } from '../engine/errors.ts';
export type { Json } from '../engine/json.ts';
export type { Flow, LedgerReport } from '../engine/ledger.ts';
export { LIMITS } from '../engine/limits.ts';
export { choice, flag, fraction, quantity, speciesList, wholeNumber } from '../engine/params.ts';
export { extendRegistry, type Registry } from '../engine/registry.ts';
export { defineJointSystem, defineSystem, type System } from '../engine/system.ts';
export { defineTrait, type Trait } from '../engine/trait.ts';
export { defaultRegistry } from '../systems/schedule.ts';
export * from './experiment/library.ts';
export { type LoadOptions, listScenarios, loadScenario } from './host/node/scenarios.ts';
export type { Agent } from './sandbox/agents.ts';
export type { Ecs } from './sandbox/ecs.ts';
export type { Inspection } from './sandbox/inspection.ts';
export type { Measures } from './sandbox/measures.ts';
export type { Histogram } from './sandbox/quantities.ts';
export type { Diets } from './sandbox/relations.ts';
export { type Checkpoint, Sandbox, type SandboxOptions } from './sandbox/sandbox.ts';
export { type ScriptWatcher, watchScripts } from './sandbox/scripts/engine.ts';
export { ScriptError } from './sandbox/scripts/script-error.ts';
export type { ScriptLine } from './sandbox/scripts/scripts.ts';
export type { SpeciesSummary } from './sandbox/view.ts';
export type { Control } from './scenario/controls.ts';
export { type Replay, readLink } from './scenario/link.ts';
export { type Problem, ScenarioError } from './scenario/problems.ts';
export type { LogEntry } from './scenario/run-record.ts';
export type { Scenario, Settings } from './scenario/scenario.ts';
export type { Command } from './scenario/sections/commands.ts';
export { RestartError } from './scenario/settings.ts';
export { type FileForm, writeScenario } from './scenario/write.ts';
