import { type Invitation, JobBoard, kernelsIn, Slot } from './job-board.ts';

/** With no job for this long a helper lets go of the world, so that its memory can be freed. */
const IDLE_MILLISECONDS = 2000;

/** What a helper thread does with each message: it takes a share of one world's jobs, for as long as they come. */
export function helpWorld(invitation: Invitation): void {
  const { thread, memory } = invitation;
  const [board, kernels] = [new JobBoard(memory, invitation.board), kernelsIn(invitation)];
  const { slots } = board;
  for (;;) {
    const seen = Atomics.load(slots, Slot.jobNumber);
    if (Atomics.load(slots, Slot.invited + thread) === 0) return;
    Atomics.store(slots, Slot.busy + thread, 1);
    try {
      // The scratch has room only for those that are invited, and this one may since have been sent away.
      if (Atomics.load(slots, Slot.invited + thread) === 1) board.work(kernels, thread);
    } catch (error) {
      Atomics.store(slots, Slot.failed, 1);
      throw error;
    } finally {
      Atomics.store(slots, Slot.busy + thread, 0);
      Atomics.notify(slots, Slot.busy + thread);
    }
    if (Atomics.wait(slots, Slot.jobNumber, seen, IDLE_MILLISECONDS) === 'timed-out')
      Atomics.store(slots, Slot.invited + thread, 0);
  }
}
