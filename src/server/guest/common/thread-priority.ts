import { constants, getPriority, setPriority } from 'node:os';

const { PRIORITY_BELOW_NORMAL } = constants.priority;

/**
 * Lets the clocks' thread go first when the box's cores are all busy. Only Linux gives each thread a priority of its own,
 * and elsewhere this would lower the clocks' too.
 */
export function lowerThreadPriority(): void {
  if (process.platform === 'linux' && getPriority() < PRIORITY_BELOW_NORMAL) setPriority(PRIORITY_BELOW_NORMAL);
}
