import chips from './public/chips.json' with { type: 'json' };
import clock from './public/clock.json' with { type: 'json' };
import common from './public/common.json' with { type: 'json' };
import leagues from './public/leagues.json' with { type: 'json' };
import mystery from './public/mystery.json' with { type: 'json' };
import multi_day from './public/multi-day.json' with { type: 'json' };
import offline from './public/offline.json' with { type: 'json' };
import phone from './public/phone.json' with { type: 'json' };
import push from './public/push.json' with { type: 'json' };
import room from './public/room.json' with { type: 'json' };
import satellites from './public/satellites.json' with { type: 'json' };
import sent_reports from './public/sent-reports.json' with { type: 'json' };
import shootouts from './public/shootouts.json' with { type: 'json' };
import side_pots from './public/side-pots.json' with { type: 'json' };
import structure from './public/structure.json' with { type: 'json' };
import ui from './public/ui.json' with { type: 'json' };

/**
 * This catalogue has what a player's live page and the shared components say. Every page loads it, so it is kept small.
 * The plain clock loads its own file itself.
 */
export const PUBLIC_MESSAGES = {
  ...chips,
  ...clock,
  ...common,
  ...leagues,
  ...mystery,
  ...multi_day,
  ...offline,
  ...phone,
  ...push,
  ...room,
  ...satellites,
  ...sent_reports,
  ...shootouts,
  ...side_pots,
  ...structure,
  ...ui,
};
