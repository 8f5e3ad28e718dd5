import accounts from './rules/accounts.json' with { type: 'json' };
import activity from './rules/activity.json' with { type: 'json' };
import bounties from './rules/bounties.json' with { type: 'json' };
import calendar from './rules/calendar.json' with { type: 'json' };
import chips from './rules/chips.json' with { type: 'json' };
import clock from './rules/clock.json' with { type: 'json' };
import core from './rules/core.json' with { type: 'json' };
import deals from './rules/deals.json' with { type: 'json' };
import deductions from './rules/deductions.json' with { type: 'json' };
import door from './rules/door.json' with { type: 'json' };
import entries from './rules/entries.json' with { type: 'json' };
import exports from './rules/exports.json' with { type: 'json' };
import finals from './rules/finals.json' with { type: 'json' };
import finish_time from './rules/finish-time.json' with { type: 'json' };
import formulas from './rules/formulas.json' with { type: 'json' };
import hand_for_hand from './rules/hand-for-hand.json' with { type: 'json' };
import import_preview from './rules/import-preview.json' with { type: 'json' };
import imports from './rules/imports.json' with { type: 'json' };
import leagues from './rules/leagues.json' with { type: 'json' };
import library from './rules/library.json' with { type: 'json' };
import membership from './rules/membership.json' with { type: 'json' };
import money from './rules/money.json' with { type: 'json' };
import mystery from './rules/mystery.json' with { type: 'json' };
import multi_day from './rules/multi-day.json' with { type: 'json' };
import past_results from './rules/past-results.json' with { type: 'json' };
import paste from './rules/paste.json' with { type: 'json' };
import penalties from './rules/penalties.json' with { type: 'json' };
import players from './rules/players.json' with { type: 'json' };
import prizes from './rules/prizes.json' with { type: 'json' };
import rankings from './rules/rankings.json' with { type: 'json' };
import receipts from './rules/receipts.json' with { type: 'json' };
import reports from './rules/reports.json' with { type: 'json' };
import satellites from './rules/satellites.json' with { type: 'json' };
import screens from './rules/screens.json' with { type: 'json' };
import seating from './rules/seating.json' with { type: 'json' };
import settings from './rules/settings.json' with { type: 'json' };
import shootouts from './rules/shootouts.json' with { type: 'json' };
import side_pots from './rules/side-pots.json' with { type: 'json' };
import sign_ups from './rules/sign-ups.json' with { type: 'json' };
import spreadsheets from './rules/spreadsheets.json' with { type: 'json' };
import stale_writes from './rules/stale-writes.json' with { type: 'json' };
import structure from './rules/structure.json' with { type: 'json' };
import table_links from './rules/table-links.json' with { type: 'json' };
import table_reports from './rules/table-reports.json' with { type: 'json' };
import tickets from './rules/tickets.json' with { type: 'json' };
import tills from './rules/tills.json' with { type: 'json' };
import tournament from './rules/tournament.json' with { type: 'json' };
import undo from './rules/undo.json' with { type: 'json' };

/**
 * This catalogue has what the rules say: refusals, the activity feed, and notes on imports. The server and the staff's
 * app both load it.
 */
export const RULES_MESSAGES = {
  ...accounts,
  ...activity,
  ...bounties,
  ...calendar,
  ...chips,
  ...clock,
  ...core,
  ...deals,
  ...deductions,
  ...door,
  ...entries,
  ...exports,
  ...finals,
  ...finish_time,
  ...formulas,
  ...hand_for_hand,
  ...import_preview,
  ...imports,
  ...leagues,
  ...library,
  ...membership,
  ...money,
  ...mystery,
  ...multi_day,
  ...past_results,
  ...paste,
  ...penalties,
  ...players,
  ...prizes,
  ...rankings,
  ...receipts,
  ...reports,
  ...satellites,
  ...screens,
  ...seating,
  ...settings,
  ...shootouts,
  ...side_pots,
  ...sign_ups,
  ...spreadsheets,
  ...stale_writes,
  ...structure,
  ...table_links,
  ...table_reports,
  ...tickets,
  ...tills,
  ...tournament,
  ...undo,
};
