import accounts from './staff/accounts.json' with { type: 'json' };
import activity from './staff/activity.json' with { type: 'json' };
import bounties from './staff/bounties.json' with { type: 'json' };
import box from './staff/box.json' with { type: 'json' };
import calendar from './staff/calendar.json' with { type: 'json' };
import chips from './staff/chips.json' with { type: 'json' };
import clock from './staff/clock.json' with { type: 'json' };
import club_page from './staff/club-page.json' with { type: 'json' };
import deals from './staff/deals.json' with { type: 'json' };
import deductions from './staff/deductions.json' with { type: 'json' };
import door from './staff/door.json' with { type: 'json' };
import entries from './staff/entries.json' with { type: 'json' };
import finals from './staff/finals.json' with { type: 'json' };
import formats from './staff/formats.json' with { type: 'json' };
import finish_time from './staff/finish-time.json' with { type: 'json' };
import formulas from './staff/formulas.json' with { type: 'json' };
import hand_for_hand from './staff/hand-for-hand.json' with { type: 'json' };
import https from './staff/https.json' with { type: 'json' };
import import_preview from './staff/import-preview.json' with { type: 'json' };
import imports from './staff/imports.json' with { type: 'json' };
import leagues from './staff/leagues.json' with { type: 'json' };
import library from './staff/library.json' with { type: 'json' };
import lobby from './staff/lobby.json' with { type: 'json' };
import membership from './staff/membership.json' with { type: 'json' };
import money from './staff/money.json' with { type: 'json' };
import multi_day from './staff/multi-day.json' with { type: 'json' };
import mystery from './staff/mystery.json' with { type: 'json' };
import outbox from './staff/outbox.json' with { type: 'json' };
import overview from './staff/overview.json' with { type: 'json' };
import paper from './staff/paper.json' with { type: 'json' };
import past_results from './staff/past-results.json' with { type: 'json' };
import payment_requests from './staff/payment-requests.json' with { type: 'json' };
import phones from './staff/phones.json' with { type: 'json' };
import penalties from './staff/penalties.json' with { type: 'json' };
import players from './staff/players.json' with { type: 'json' };
import prizes from './staff/prizes.json' with { type: 'json' };
import rankings from './staff/rankings.json' with { type: 'json' };
import receipts from './staff/receipts.json' with { type: 'json' };
import report_cards from './staff/report-cards.json' with { type: 'json' };
import reports from './staff/reports.json' with { type: 'json' };
import satellites from './staff/satellites.json' with { type: 'json' };
import screens from './staff/screens.json' with { type: 'json' };
import seating from './staff/seating.json' with { type: 'json' };
import settings from './staff/settings.json' with { type: 'json' };
import sharing from './staff/sharing.json' with { type: 'json' };
import shell from './staff/shell.json' with { type: 'json' };
import shootouts from './staff/shootouts.json' with { type: 'json' };
import side_pots from './staff/side-pots.json' with { type: 'json' };
import sign_ups from './staff/sign-ups.json' with { type: 'json' };
import staff from './staff/staff.json' with { type: 'json' };
import stale_writes from './staff/stale-writes.json' with { type: 'json' };
import structure from './staff/structure.json' with { type: 'json' };
import table_links from './staff/table-links.json' with { type: 'json' };
import tickets from './staff/tickets.json' with { type: 'json' };
import tills from './staff/tills.json' with { type: 'json' };
import tournament from './staff/tournament.json' with { type: 'json' };
import ui from './staff/ui.json' with { type: 'json' };

/** This catalogue has the text of the staff's screens. */
export const STAFF_MESSAGES = {
  ...accounts,
  ...activity,
  ...bounties,
  ...box,
  ...calendar,
  ...chips,
  ...clock,
  ...club_page,
  ...deals,
  ...deductions,
  ...door,
  ...entries,
  ...finals,
  ...formats,
  ...finish_time,
  ...formulas,
  ...hand_for_hand,
  ...https,
  ...import_preview,
  ...imports,
  ...leagues,
  ...library,
  ...lobby,
  ...membership,
  ...money,
  ...multi_day,
  ...mystery,
  ...outbox,
  ...overview,
  ...paper,
  ...past_results,
  ...payment_requests,
  ...phones,
  ...penalties,
  ...players,
  ...prizes,
  ...rankings,
  ...receipts,
  ...report_cards,
  ...reports,
  ...satellites,
  ...screens,
  ...seating,
  ...settings,
  ...sharing,
  ...shell,
  ...shootouts,
  ...side_pots,
  ...sign_ups,
  ...staff,
  ...stale_writes,
  ...structure,
  ...table_links,
  ...tickets,
  ...tills,
  ...tournament,
  ...ui,
};
