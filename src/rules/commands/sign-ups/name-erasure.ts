import { message } from '../../core/message.ts';
import type { Command } from '../command.ts';

/** The venue records this action, together with the erasure itself. */
export const NAME_ERASURE_ACTIONS: Record<string, Pick<Command, 'describe' | 'undo'>> = {
  'sign-up/erase': { describe: () => message('feed.sign_up_erased'), undo: null },
};
