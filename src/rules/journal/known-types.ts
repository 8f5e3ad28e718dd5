import { VENUE_EVENT_TYPES } from '../commands/venue/venue-action.ts';
import { EVENT_TYPES } from '../tournament/slices.ts';
import { ACTION_DECLARATIONS } from '../views/activity/activity.ts';

/** These are all the commands and events that an action may hold. A journal with any other is refused. */
export const KNOWN_TYPES = {
  commands: Object.keys(ACTION_DECLARATIONS),
  event_types: EVENT_TYPES,
  venue_event_types: VENUE_EVENT_TYPES,
};
