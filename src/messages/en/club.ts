import bracket from './club/bracket.json' with { type: 'json' };
import club_page from './club/club-page.json' with { type: 'json' };
import invitations from './club/invitations.json' with { type: 'json' };
import personal_link from './club/personal-link.json' with { type: 'json' };
import receipts from './club/receipts.json' with { type: 'json' };
import signing_up from './club/signing-up.json' with { type: 'json' };
import standings from './club/standings.json' with { type: 'json' };
import statistics from './club/statistics.json' with { type: 'json' };

/** This catalogue has what players read between nights. TVs and a player's live page don't load it. */
export const CLUB_MESSAGES = {
  ...bracket,
  ...club_page,
  ...invitations,
  ...personal_link,
  ...receipts,
  ...signing_up,
  ...standings,
  ...statistics,
};
