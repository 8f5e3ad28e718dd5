import { message } from '../../core/message.ts';
import type { Command } from '../command.ts';
import { FOLLOW_SERIES } from './follow-series.ts';

export const SERIES_CREATE = 'series/create';
export const SERIES_FOLLOW = 'series/follow';
export const SERIES_DROP = 'series/drop';
export const SERIES_RESTORE = 'series/restore';

/** A series takes these actions in its tournaments. They are undone by changing the series back. */
export const SERIES_ACTIONS: Record<string, Pick<Command, 'describe' | 'undo'>> = {
  [SERIES_CREATE]: { describe: () => message('feed.created_by_series'), undo: null },
  [SERIES_FOLLOW]: FOLLOW_SERIES,
  [SERIES_DROP]: { describe: () => message('feed.dropped_by_series'), undo: null },
  [SERIES_RESTORE]: { describe: () => message('feed.restored_by_series'), undo: null },
};
