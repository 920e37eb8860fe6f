/** What each helper thread runs. */
import { parentPort } from 'node:worker_threads';
import { helpWorld } from '../../../engine/kernels/helper-thread.ts';

parentPort?.on('message', helpWorld);
