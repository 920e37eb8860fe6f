/** What each helper thread runs. */
import { helpWorld } from '../../../engine/kernels/helper-thread.ts';

addEventListener('message', ({ data }) => helpWorld(data));
