import { z } from 'zod';
import { shareHeadsAlike } from '../../bounties/awards.ts';
import type { Moment } from '../../clock/clock.ts';
import { WINDOW_STATES } from '../../entries/cut-offs.ts';
import { PURCHASES } from '../../money/purchases.ts';
import { Config } from '../../settings/config.ts';
import { windowsAt } from '../../tournament/entries/cut-offs.ts';
import { forecastFieldOf } from '../../tournament/finish-time/forecast-field.ts';
import { namesFor, type Lookups } from '../../tournament/lookups.ts';
import { prizesNotYetWon, resultsOf } from '../../tournament/results/results.ts';
import { playersNeeded, readingAt, statusOf, type Tournament } from '../../tournament/tournament.ts';
import { DealView, dealViews } from '../deals/deal-views.ts';
import { PayeeBalance, payeeBalances } from '../deductions/deduction-views.ts';
import { shownRows } from '../entries/event-rows.ts';
import { PlayerRow } from '../entries/player-rows.ts';
import { FinishView, finishView, ForecastFieldView } from '../finish-time/finish-view.ts';
import { FinalView, finalView } from '../leagues/final-view.ts';
import { LeagueNight, leagueNight } from '../leagues/league-night.ts';
import { EnvelopeView, envelopeViews, MysteryView, mysteryView } from '../mystery/mystery-views.ts';
import { PastNightView, pastNightView } from '../past-results/past-night-view.ts';
import { PenaltiesView, penaltiesView } from '../penalties/penalty-views.ts';
import { SatelliteView, satelliteView } from '../satellites/satellite-view.ts';
import { DueMove, dueMove } from '../seating/due-move.ts';
import { FloorView, floorView } from '../seating/floor-view.ts';
import { StaffShootout, staffShootout } from '../shootouts/progress.ts';
import { SidePotView, sidePotViews } from '../side-pots/side-pot-views.ts';
import { StaffSignUpSummary, staffSignUpSummary } from '../sign-ups/summary.ts';
import { LinkRow, linkRows } from '../seating/link-rows.ts';
import { TableReportsView, tableReportsView } from '../table-reports/card-views.ts';
import { Headline, headlineOf } from './headline.ts';
import { PoolFigures, poolFigures } from './pool-figures.ts';

export const StaffView = Headline.extend({
  id: z.string(),
  public_key: z.string(),
  created_at_ms: z.int(),
  series_id: z.string().nullable(),
  is_imported: z.boolean().describe('Its purchases and busts came from another program'),
  past_night: PastNightView.nullable().describe(
    'Set for a night from a spreadsheet, which has these results and no `players`',
  ),
  replaced_by_id: z.string().nullable().describe('The other save of this imported night that counts in its place'),
  replaces_id: z.string().nullable().describe('The other save of this imported night whose place it took'),
  started_at_ms: z.int().nullable(),
  outage_since_ms: z.int().nullable().describe('Set after a restart that paused the clock, until play goes on'),
  players_needed: z.int().describe('How many more must buy in before the start'),
  config: Config,
  windows: z.record(z.enum(PURCHASES), z.enum(WINDOW_STATES)).describe('What is on sale'),
  sign_ups: StaffSignUpSummary.nullable().describe('Null if it takes none. The list has a route of its own'),
  players: z.array(PlayerRow),
  ...FloorView.shape,
  due_move: DueMove.nullable().describe('The next balancing move, if one of its tables has a link'),
  table_links: z.array(LinkRow).describe('Those that work now. Their keys have a route of their own'),
  ...PenaltiesView.shape,
  ...PoolFigures.shape,
  payees: z.array(PayeeBalance).describe('What has been paid out of the deductions, and what is still to be'),
  satellite: SatelliteView.nullable().describe('Null unless the prizes are tickets'),
  has_older_knockouts: z.boolean().describe('Some knockouts were made under other bounty rules than those in force'),
  prizes_left: z.array(z.int()).describe('Those above nothing that are still to play for, first place first'),
  bubble_prizes: z.array(z.object({ action_id: z.string(), amount: z.int(), lapsed: z.boolean() })),
  unscored_ids: z.array(z.string()).describe('Those for whom the points formula gave no number, and so scored 0'),
  deals: z.array(DealView).describe('Those confirmed, then any proposal'),
  side_pots: z.array(SidePotView),
  mystery: MysteryView.nullable().describe('Null unless the bounties are mystery ones'),
  envelopes: z.array(EnvelopeView).describe('Largest first, once mystery bounties have begun'),
  shootout: StaffShootout.nullable().describe('Null for any other format. The bracket has a route of its own'),
  forecast_field: ForecastFieldView.nullable().describe(
    'What the finish is forecast from. Null if there is no forecast',
  ),
  finish: FinishView.nullable().describe('Null with no finishing time, and once play has stopped'),
  table_reports: TableReportsView.describe('What tables and players have reported'),
  league: LeagueNight,
  final: FinalView.nullable().describe("Null unless it is a season's final"),
}).meta({ id: 'StaffView' });
export type StaffView = z.infer<typeof StaffView>;

function hasOlderKnockouts({ field, config: { bounty } }: Tournament): boolean {
  return field.busts.some(({ bounty_rules }) => !shareHeadsAlike(bounty_rules, bounty));
}

export function staffView(tournament: Tournament, now: Moment, lookups: Lookups): StaffView {
  const { id, public_key, created_at_ms, started_at_ms, config, prizes } = tournament;
  const results = resultsOf(tournament);
  const windows = windowsAt(tournament, readingAt(tournament, now));
  return {
    ...headlineOf(tournament, now, lookups.businessDay()),
    id,
    public_key,
    created_at_ms,
    series_id: tournament.series?.id ?? null,
    is_imported: tournament.is_imported,
    past_night: pastNightView(tournament, namesFor(tournament, lookups)),
    replaced_by_id: tournament.history.replaced_by_id,
    replaces_id: tournament.history.replaces_id,
    started_at_ms,
    outage_since_ms: tournament.clock.outage_since_ms,
    players_needed: playersNeeded(tournament),
    config,
    windows,
    sign_ups: staffSignUpSummary(tournament, now, lookups),
    players: shownRows(tournament, results, namesFor(tournament, lookups)),
    ...floorView(tournament, readingAt(tournament, now), lookups.keptApartFrom),
    table_links: linkRows(tournament),
    ...penaltiesView(tournament),
    due_move: dueMove(tournament, readingAt(tournament, now), lookups.keptApartFrom),
    ...poolFigures(tournament, now, lookups),
    payees: payeeBalances(tournament),
    satellite: satelliteView(tournament, namesFor(tournament, lookups)),
    has_older_knockouts: hasOlderKnockouts(tournament),
    prizes_left:
      statusOf(tournament) === 'completed' ? [] : prizesNotYetWon(tournament, results).filter((prize) => prize > 0),
    bubble_prizes: [...prizes.bubbles].map(([action_id, amount]) => ({
      action_id,
      amount,
      lapsed: results.lapsed_bubble_ids.includes(action_id),
    })),
    unscored_ids: results.unscored_ids,
    forecast_field: forecastFieldOf(tournament),
    finish: finishView(tournament, now, lookups),
    league: leagueNight(tournament, namesFor(tournament, lookups)),
    final: finalView(tournament, namesFor(tournament, lookups)),
    shootout: staffShootout(tournament),
    table_reports: tableReportsView(tournament, readingAt(tournament, now), namesFor(tournament, lookups)),
    deals: dealViews(tournament),
    mystery: mysteryView(tournament),
    envelopes: envelopeViews(tournament),
    side_pots: sidePotViews(tournament, windows.buy_in === 'open'),
  };
}
