import { z } from 'zod';
import type { Moment } from '../../clock/clock.ts';
import { prizesAfterDeals } from '../../deals/deals.ts';
import { msUntilClosed } from '../../entries/cut-offs.ts';
import { extraPrizesByPlayer } from '../../prizes/extra-prizes.ts';
import { ticketTakers } from '../../satellites/ticket-takers.ts';
import { MOVE_SHOWN_MS } from '../../screens/active-notices.ts';
import { openPlaces } from '../../shootouts/places.ts';
import { ChipSet } from '../../structure/chip-set.ts';
import { isDealStale } from '../../tournament/deals/deal-terms.ts';
import { namesFor, payingDayOf, type Lookups, type Names } from '../../tournament/lookups.ts';
import { wholePoolIn, type Standing } from '../../tournament/recorded-results.ts';
import { resultsOf } from '../../tournament/results/results.ts';
import { readingAt, type Tournament } from '../../tournament/tournament.ts';
import { LeagueNight, leagueNight } from '../leagues/league-night.ts';
import { EventView, eventView } from '../multi-day/event-view.ts';
import { PublicMystery, publicMystery } from '../mystery/mystery-views.ts';
import { shownStandings } from '../past-results/past-night-view.ts';
import { SatelliteView, satelliteView } from '../satellites/satellite-view.ts';
import { isSittingOut, ownMatchOf } from '../shootouts/own-match.ts';
import { ShootoutProgress, shootoutProgress } from '../shootouts/progress.ts';
import { PublicSidePot, publicSidePots } from '../side-pots/side-pot-views.ts';
import { SignUpSummary, signUpSummary } from '../sign-ups/summary.ts';
import { Headline, headlineOf } from './headline.ts';
import { mayPoolGrow } from './pool-figures.ts';

// A TV can show this many at once. These limits keep the public view small in any field.
const PLACES_SHOWN = 9;
const MOVES_SHOWN = 10;
const SHARES_SHOWN = 10;

export const PublicVenue = z.object({
  name: z.string(),
  locale: z.string(),
  time_zone: z.string(),
  accent: z.string().nullable(),
  logo_id: z.string().nullable().describe('Changes with the logo, which is at /venue/logo'),
});
export type PublicVenue = z.infer<typeof PublicVenue>;

const Named = z.object({ name: z.string(), amount: z.int() });

export const PublicView = Headline.extend({
  venue: PublicVenue,
  sign_ups: SignUpSummary.nullable().describe('Null if it takes none'),
  price: z.int().describe('Of a buy-in'),
  starting_chips: z.int(),
  chip_set: ChipSet,
  late_registration_round: z.int().nullable().describe('The last round of late registration, if it has one'),
  late_registration_ends_ms: z.int().nullable().describe('The elapsed time at which it closes, while it is open'),
  hides_winnings: z
    .boolean()
    .describe(
      'On the guest port, once it is over, unless the club shows prizes. Amounts are then 0, and their lists empty',
    ),
  event: EventView.nullable().describe(
    "For a day of an event of several days. The pool and the payouts are then the event's",
  ),
  prize_pool: z.int(),
  places_paid: z.int(),
  satellite: SatelliteView.nullable().describe('Null unless the prizes are tickets'),
  extra_prizes: z.array(z.object({ place: z.int(), name: z.string() })).describe('What places win besides money'),
  next_prize: z.int().describe('What the next player out wins, beyond their share of any deal'),
  hand_number: z.int().nullable().describe('While play is hand for hand'),
  has_deal: z.boolean().describe('The top prizes have been divided by agreement'),
  proposed_deal: z.object({ shares: z.array(Named).describe('The largest'), play_for: z.int() }).nullable(),
  shootout: ShootoutProgress.nullable().describe('Null for any other format. The bracket has a route of its own'),
  league: LeagueNight,
  top_bounty: Named.nullable().describe('In a progressive knockout'),
  mystery: PublicMystery.nullable().describe('Null unless the bounties are mystery ones'),
  side_pots: z.array(PublicSidePot).describe('Those that hold money'),
  payouts: z.array(z.object({ place: z.int(), amount: z.int() })).describe('The top places'),
  finishers: z
    .array(
      z.object({
        place: z.int(),
        name: z.string(),
        prize: z.int(),
        ticket: z.int(),
        extra_prize: z.string().nullable(),
        bounty_won: z.int(),
      }),
    )
    .describe('The top places taken'),
  seat_moves: z
    .array(z.object({ name: z.string(), table: z.string(), seat: z.int(), until_ms: z.int() }))
    .describe('The latest, newest first, each to be shown until that time'),
  mass_move_until_ms: z.int().nullable().describe('Until then, more players are on the move than are listed'),
}).meta({ id: 'PublicView' });
export type PublicView = z.infer<typeof PublicView>;

function seatMoves(
  tournament: Tournament,
  now: Moment,
  names: Names,
): Pick<PublicView, 'seat_moves' | 'mass_move_until_ms'> {
  const { seat_calls, seating } = tournament;
  const recent = [...seat_calls]
    .filter(([id, at_ms]) => now.at_ms < at_ms + MOVE_SHOWN_MS && !isSittingOut(ownMatchOf(tournament, id, names)))
    .reverse();
  const first_left_out = recent[MOVES_SHOWN];
  return {
    seat_moves: recent.slice(0, MOVES_SHOWN).flatMap(([player_id, at_ms]) => {
      const to = seating.seats.get(player_id);
      return to
        ? [
            {
              name: names.player(player_id),
              table: names.table(to.table_id),
              seat: to.seat,
              until_ms: at_ms + MOVE_SHOWN_MS,
            },
          ]
        : [];
    }),
    mass_move_until_ms: first_left_out ? first_left_out[1] + MOVE_SHOWN_MS : null,
  };
}

function proposedDeal(tournament: Tournament, names: Names): PublicView['proposed_deal'] {
  const { proposal } = tournament.deals;
  if (!proposal || isDealStale(tournament, proposal)) return null;
  const largest = proposal.shares.toSorted((a, b) => b.amount - a.amount).slice(0, SHARES_SHOWN);
  return {
    shares: largest.map(({ player_id, amount }) => ({ name: names.player(player_id), amount })),
    play_for: proposal.play_for,
  };
}

/** Stops before a tie that would be cut short, whose first few would seem to have the place to themselves. */
function topFinishers(standings: Standing[]): Standing[] {
  const cut_place = standings[PLACES_SHOWN]?.place;
  return standings.slice(0, PLACES_SHOWN).filter(({ place }) => place === 1 || place !== cut_place);
}

/** Gives the largest head, or null until one has outgrown the rest. */
function topBounty({ config }: Tournament, standings: Standing[], names: Names): PublicView['top_bounty'] {
  if (config.bounty?.mode !== 'progressive') return null;
  const [top, second] = standings.filter(({ place }) => place === null).sort((a, b) => b.head - a.head);
  return top && top.head !== second?.head ? { name: names.player(top.player_id), amount: top.head } : null;
}

/**
 * The public view names each field that may be shown. It is never the staff view with parts taken out, so a new private
 * field can't leak into it.
 */
export function publicView(tournament: Tournament, now: Moment, lookups: Lookups, venue: PublicVenue): PublicView {
  const payer = payingDayOf(tournament, lookups);
  const results = resultsOf(payer);
  const { payouts } = results;
  const standings = shownStandings(tournament);
  const { config } = tournament;
  const { buy_in, late_registration, chip_set } = config;
  const names = namesFor(tournament, lookups);
  const headline = headlineOf(tournament, now, lookups.businessDay());
  const reading = readingAt(tournament, now);
  const open_ms =
    late_registration && headline.registration_open ? msUntilClosed(late_registration, reading, config) : null;
  const next_place = config.shootout
    ? (openPlaces(tournament).at(-1) ?? 0)
    : headline.players_left + ticketTakers(tournament).length;
  const extra_prizes = extraPrizesByPlayer(tournament, standings);
  return {
    ...headline,
    venue,
    sign_ups: signUpSummary(tournament, now, lookups),
    price: buy_in.price,
    starting_chips: buy_in.chips,
    chip_set,
    late_registration_round: late_registration?.through_round ?? null,
    late_registration_ends_ms: open_ms === null ? null : reading.elapsed_ms + open_ms,
    hides_winnings: false,
    payouts_provisional: mayPoolGrow(payer, now),
    event: eventView(tournament, payer, reading),
    prize_pool: wholePoolIn(results).prize_pool,
    places_paid: payouts.amounts.length,
    satellite: satelliteView(tournament, names),
    extra_prizes: config.extra_prizes,
    next_prize: payer === tournament ? (prizesAfterDeals(tournament.deals, payouts.amounts)[next_place - 1] ?? 0) : 0,
    payouts: payouts.amounts.slice(0, PLACES_SHOWN).map((amount, index) => ({ place: index + 1, amount })),
    finishers: topFinishers(standings).flatMap(({ player_id, place, prize, ticket = 0, bounty_won }) =>
      place === null
        ? []
        : [
            {
              place,
              name: names.player(player_id),
              prize,
              ticket,
              extra_prize: extra_prizes.get(player_id) ?? null,
              bounty_won,
            },
          ],
    ),
    hand_number: tournament.hands.current?.number ?? null,
    has_deal: tournament.deals.confirmed.length > 0,
    proposed_deal: proposedDeal(tournament, names),
    shootout: shootoutProgress(tournament),
    league: leagueNight(tournament, names),
    top_bounty: topBounty(tournament, standings, names),
    mystery: publicMystery(tournament, wholePoolIn(results).bounty_pool, now, names),
    side_pots: publicSidePots(tournament, names),
    ...seatMoves(tournament, now, names),
  };
}
