import chips from './tv/chips.json' with { type: 'json' };
import multi_day from './tv/multi-day.json' with { type: 'json' };
import mystery from './tv/mystery.json' with { type: 'json' };
import satellites from './tv/satellites.json' with { type: 'json' };
import standings from './tv/standings.json' with { type: 'json' };
import tv from './tv/tv.json' with { type: 'json' };

/** This catalogue has what TVs say and a player's live page doesn't. */
export const TV_MESSAGES = {
  ...chips,
  ...multi_day,
  ...mystery,
  ...satellites,
  ...standings,
  ...tv,
};
