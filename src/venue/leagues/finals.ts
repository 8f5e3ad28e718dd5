import { z } from 'zod';
import { COMMANDS } from '../../rules/commands/commands.ts';
import { isCheckedIn, termsNow } from '../../rules/commands/finals/final-guards.ts';
import { present } from '../../rules/core/assert.ts';
import { isSame } from '../../rules/core/equality.ts';
import { accepted, notFound, Refusal, refuse } from '../../rules/core/refusal.ts';
import { finalSettings } from '../../rules/finals/final-config.ts';
import { NO_CHOICES, type Final, type FinalEvent, type Qualifier } from '../../rules/finals/final.ts';
import { invitationsOf, movesBetween, requirePlayableStacks } from '../../rules/finals/invitations.ts';
import { firstChoices, type NewFinal } from '../../rules/finals/new-final.ts';
import { qualifiersIn } from '../../rules/finals/qualifiers.ts';
import type { Season } from '../../rules/leagues/season.ts';
import type { Config } from '../../rules/settings/config.ts';
import { eventOf, findEvent } from '../../rules/tournament/events.ts';
import { namesFor } from '../../rules/tournament/lookups.ts';
import { reserveLeftFor } from '../../rules/tournament/money/season-reserve.ts';
import { STATUSES, statusOf, type Tournament } from '../../rules/tournament/tournament.ts';
import type { WriteOrigin } from '../core/requests.ts';
import type { Players } from '../players/players.ts';
import { firstActionFor, type CreateTournamentDeps } from '../tournaments/create-tournament.ts';
import type { CommittedAction } from '../tournaments/committed-action.ts';
import type { LookupsFor } from '../tournaments/lookups.ts';
import type { VenueTransaction } from '../tournaments/venue-transaction.ts';
import type { LeagueTables } from './league-tables.ts';
import type { Leagues } from './leagues.ts';

export const SeasonFinal = z.object({
  final: z
    .object({
      tournament_id: z.string(),
      name: z.string(),
      status: z.enum(STATUSES),
      starts_at_ms: z.int().nullable(),
      changes: z
        .object({ coming_in: z.array(z.string()), going_out: z.array(z.string()) })
        .nullable()
        .describe(
          'Null unless it has yet to start and the standings have changed. The names are of those whom `final/refresh` would move',
        ),
      reserve_left: z.int().describe("What the season's reserve still holds, in the final's currency"),
    })
    .nullable(),
  nights_to_play: z
    .int()
    .describe("The season's other tournaments that are unfinished, and not planned for after the final"),
});
export type SeasonFinal = z.infer<typeof SeasonFinal>;

interface FinalChange {
  from: Final;
  to: Final;
}

interface FinalsDeps extends CreateTournamentDeps {
  leagues: Leagues;
  league_tables: LeagueTables;
  players: Players;
  lookupsFor: LookupsFor;
}

/** Sets up a season's final, and keeps its invitations in step with the season's nights. */
export class Finals {
  constructor(private readonly deps: FinalsDeps) {}

  /** Creates the final, pays the reserve in and gives the season its number of finalists, all or none. */
  create(origin: WriteOrigin, season_id: string, input: NewFinal): string | Refusal {
    return this.deps.tournaments.transact(
      {
        ...origin,
        command: 'final/create',
        input: [season_id, input],
        onRepeat: ({ tournament_id }) => present(tournament_id, 'the final that was created'),
      },
      (transaction) => {
        const season = accepted(this.deps.leagues.season(season_id));
        const existing = this.finalOf(season_id);
        if (existing) return refuse('final_exists', { name: existing.name });
        const final = this.#found(transaction, origin, season, input);
        if (input.pays_reserve && this.#reserveLeftFor(final) > 0)
          accepted(transaction.perform(final, { name: 'pay-reserve', command: COMMANDS['pay-reserve'], input: {} }));
        if (season.rules.finalists !== input.finalists) {
          this.deps.league_records.saveSeason({ ...season, rules: { ...season.rules, finalists: input.finalists } });
          transaction.journalRecordChange('season/change', {
            type: 'season.changed',
            id: season_id,
            fields: ['rules'],
          });
        }
        return final.id;
      },
    );
  }

  /** A final that has been cancelled makes way for another. */
  finalOf(season_id: string): Tournament | undefined {
    const { tournaments, league_records } = this.deps;
    return tournaments.findAll(league_records.markedIn(season_id, 'is_final')).find(({ cancelled }) => !cancelled);
  }

  /** Gives the season's number of finalists and its ranked players. A final's own points qualify nobody for it. */
  qualifyingIn(season_id: string, final_id?: string): { places: number | null; qualifiers: Qualifier[] } {
    const { leagues, league_tables } = this.deps;
    const season = accepted(leagues.season(season_id));
    const nights = league_tables.nightsOf(season_id).filter((one) => one.tournament_id !== final_id);
    return { places: season.rules.finalists, qualifiers: qualifiersIn(league_tables.table(season, nights)) };
  }

  view(season: Season): SeasonFinal {
    const final = this.finalOf(season.id);
    const final_ms = final?.notices.planned_start_ms ?? Infinity;
    const to_play = this.deps.calendar
      .unfinished('now', 'scheduled')
      .filter(
        ({ id, season_id, starts_at_ms }) =>
          season_id === season.id && id !== final?.id && (starts_at_ms ?? 0) < final_ms,
      );
    return {
      final: final
        ? {
            tournament_id: final.id,
            name: final.name,
            status: statusOf(final),
            starts_at_ms: final.notices.planned_start_ms,
            changes: this.#changesFor(final),
            reserve_left: this.#reserveLeftFor(final),
          }
        : null,
      nights_to_play: to_play.length,
    };
  }

  /** Brings a final up to date when a night of its season closes. If that touches someone who has checked in, the TD decides. */
  follow({ tournament, action }: CommittedAction): void {
    const { tournaments, system } = this.deps;
    const { season_id } = tournament.config;
    // A night that is reopened for a correction is out of the standings for a moment, which must invite nobody.
    const has_closed = findEvent(action, 'tournament.closed') !== undefined;
    const final = season_id !== null && has_closed ? this.finalOf(season_id) : undefined;
    const due = final && this.#changeDueIn(final);
    if (!final || !due || this.#touchesCheckIn(final, due)) return;
    const call = { name: 'final/refresh', command: COMMANDS['final/refresh'], input: {} };
    accepted(tournaments.perform(final, call, { action_id: system.newId(), operator_id: null }));
  }

  /** Someone who has checked in may be holding their chips, so their place and their stack never change unseen. */
  #touchesCheckIn(tournament: Tournament, { from, to }: FinalChange): boolean {
    const lookups = this.deps.lookupsFor(tournament);
    const stacksIn = (final: Final): Map<string, number | null> =>
      new Map(
        invitationsOf(final, tournament.config, lookups)
          .filter(({ player_id, status }) => status === 'invited' && isCheckedIn(tournament, player_id, lookups))
          .map(({ player_id, chips }) => [player_id, chips]),
      );
    const after = stacksIn(to);
    return [...stacksIn(from)].some(([player_id, chips]) => after.get(player_id) !== chips);
  }

  #changesFor(final: Tournament): { coming_in: string[]; going_out: string[] } | null {
    const [due, lookups] = [this.#changeDueIn(final), this.deps.lookupsFor(final)];
    const moves = due && movesBetween(due.from, due.to, final.config, lookups);
    const { player } = namesFor(final, lookups);
    return moves && { coming_in: moves.in_ids.map(player), going_out: moves.out_ids.map(player) };
  }

  /** Gives null if the final has started, or is up to date. */
  #changeDueIn(tournament: Tournament): FinalChange | null {
    const { final, started_at_ms } = tournament;
    if (!final || started_at_ms !== null) return null;
    const terms = termsNow(tournament, final, { qualifyingIn: (...ids) => this.qualifyingIn(...ids) });
    return isSame(terms, final.terms) ? null : { from: final, to: { ...final, terms } };
  }

  #reserveLeftFor(final: Tournament): number {
    return reserveLeftFor(final, this.deps.lookupsFor(final).balanceOf);
  }

  /** The terms are in the first row of the journal, so the tournament is never anything but a final. */
  #found(transaction: VenueTransaction, origin: WriteOrigin, season: Season, input: NewFinal): Tournament {
    const { name, template_id, starts_at_ms, starts_at_local, currency, price } = input;
    const config = finalSettings(accepted(this.deps.library.setupOf(template_id)), season.id, price);
    const action = accepted(
      firstActionFor(this.deps, origin, { name, template_id, starts_at_ms, starts_at_local, currency, config }),
    );
    const created = eventOf(action, 'tournament.created');
    const events = accepted(this.#firstEvents(season, input, created.config));
    transaction.create([{ ...action, events: [...action.events, ...events] }]);
    return accepted(this.deps.tournaments.find(created.id));
  }

  #firstEvents(season: Season, input: NewFinal, config: Config): FinalEvent[] | Refusal {
    const { players, lookupsFor } = this.deps;
    const { qualifiers } = this.qualifyingIn(season.id);
    if (qualifiers.length < 2) return refuse('too_few_ranked');
    const terms = { places: input.finalists, qualifiers, stack_formula: input.stack_formula };
    const choices = firstChoices(input);
    if ([...choices.keys()].some((id) => !players.find(id))) return notFound('player');
    const invitations = invitationsOf({ terms, choices }, config, lookupsFor({ id: '' }));
    return (
      requirePlayableStacks(invitations, (id) => players.nameOf(id) ?? '') ?? [
        { type: 'final.founded', terms },
        ...Array.from(choices, ([player_id, to]): FinalEvent => ({
          type: 'final.choices_set',
          player_id,
          from: NO_CHOICES,
          to,
        })),
      ]
    );
  }
}
