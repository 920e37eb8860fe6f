import type { Command } from 'commander';
import { addMergeCommand } from './merge.ts';
import { addSweepCommand } from './sweep.ts';

export function addExperimentCommands(program: Command): void {
  addSweepCommand(program);
  addMergeCommand(program);
}
