import type { ReplyTo } from '#lib/api/send.ts';
import { Format } from '#lib/format.ts';
import { describeBounties } from '#lib/leagues/league-night.ts';
import { describePrize } from '#lib/public/prize-text.ts';
import { t } from '#lib/text/staff.ts';

export type SharedResults = ReplyTo<'GET /tournaments/{id}/results/share'>;

/** A text is empty where there is nothing to say, or where the figure is not known. */
export interface Finisher {
  place: number | null;
  ordinal: string;
  name: string;
  prize: string;
  points: string;
  bounties: string;
}

export interface LeagueRow {
  rank: number;
  ordinal: string;
  name: string;
  score: string;
  movement: number;
  /** They are further down the table than the rows above, and are shown for their climb. */
  is_climber: boolean;
}

/** A summary is a night's results put into words, once for both the picture and the lines to paste. */
export interface Summary {
  club: string;
  title: string;
  facts: string;
  /** The story names the champion, counts a satellite's winners, or says who won the points bounty. */
  story: string;
  finishers: Finisher[];
  league: { name: string; progress: string; rows: LeagueRow[] } | null;
  next_game: { name: string; when: string; sign_up_link: string | null } | null;
}

export function joinFacts(...facts: (string | false | null | 0)[]): string {
  return facts.filter(Boolean).join(' · ');
}

function storyOf({ league_night, final_of, finishers, ticket_winners }: SharedResults): string {
  const names = finishers.filter(({ place }) => place === 1).map(({ name }) => name);
  if (final_of) return t('sharing.champions', { names, count: names.length, league: final_of });
  const { bounty } = league_night;
  const carriers = bounty?.carriers.filter(({ state }) => state !== 'unclaimed') ?? [];
  return joinFacts(
    ticket_winners > 0 && t('satellite.winners', { count: ticket_winners }),
    ...describeBounties({ ...league_night, bounty: bounty && { ...bounty, carriers } }),
  );
}

export function summaryOf(results: SharedResults): Summary {
  const { venue, field_size, prize_pool, league, next_game } = results;
  const format = new Format(venue, results.currency);
  const write = (at_ms: number, options: Intl.DateTimeFormatOptions): string =>
    new Intl.DateTimeFormat(venue.locale, { timeZone: venue.time_zone, day: 'numeric', ...options }).format(at_ms);
  return {
    club: venue.name,
    title: results.name,
    facts: joinFacts(
      write(results.date_ms, { month: 'long', year: 'numeric' }),
      field_size && t('entries.player_count', { count: field_size }),
      prize_pool && t('sharing.prize_pool', { amount: format.money(prize_pool) }),
      results.deal_size && t('sharing.deal', { count: results.deal_size }),
      results.league_night.counts_double && t('league_night.double_points'),
    ),
    story: storyOf(results),
    finishers: results.finishers.map(({ place, name, prize, ticket, extra_prize, points, bounty_won, knockouts }) => ({
      place,
      ordinal: place ? t('ordinal', { place }) : '',
      name,
      prize: [describePrize({ prize: prize ?? 0, ticket: ticket ?? 0 }, format), extra_prize]
        .filter(Boolean)
        .join(' + '),
      points: points ? t('entries.point_count', { count: points }) : '',
      bounties: bounty_won
        ? t('bounties.amount_won', { amount: format.money(bounty_won) })
        : joinFacts(knockouts && t('bounties.knockout_count', { count: knockouts })),
    })),
    league: league && {
      name: league.name,
      progress: t('standings.after_nights', { nights: league.nights }),
      rows: league.rows.map(({ rank, name, score, movement, is_climber }) => ({
        rank,
        is_climber,
        ordinal: t('ordinal', { place: rank }),
        name,
        score: format.number(score),
        movement: movement ?? 0,
      })),
    },
    next_game: next_game && {
      name: next_game.name,
      when: joinFacts(
        write(next_game.starts_at_ms, { weekday: 'long', month: 'long' }),
        format.time(next_game.starts_at_ms),
      ),
      sign_up_link: next_game.sign_up_link,
    },
  };
}
