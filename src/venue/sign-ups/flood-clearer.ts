import { z } from 'zod';
import { COMMANDS } from '../../rules/commands/commands.ts';
import { isClearable } from '../../rules/commands/sign-ups/clear.ts';
import { accepted, notFound, Refusal, refuse } from '../../rules/core/refusal.ts';
import { lineOf } from '../../rules/sign-ups/line.ts';
import type { Tournament } from '../../rules/tournament/tournament.ts';
import type { Journal } from '../../store/journal/journal.ts';
import type { Calendar } from '../calendar/calendar.ts';
import type { WriteOrigin } from '../core/requests.ts';
import type { LookupsFor } from '../tournaments/lookups.ts';
import type { Tournaments } from '../tournaments/tournaments.ts';
import type { VenueTransaction } from '../tournaments/venue-transaction.ts';

/** A clearing and each of its undos begin with a record event that has this id. Their tournaments' actions follow it. */
const RECORD_ID = 'typed_names';
const UNDOABLE = ['sign-up/clear', 'sign-up/close', 'undo'];

export const TypedName = z.object({ tournament_id: z.string(), name: z.string(), at_ms: z.int() });
export type TypedName = z.infer<typeof TypedName>;

export const Clearing = z.strictObject({
  since_ms: COMMANDS['sign-up/clear'].input.shape.since_ms,
  closes: z.boolean().default(false).describe('Also close sign-ups in the games that are cleared'),
});
export type Clearing = z.infer<typeof Clearing>;

interface FloodClearerDeps {
  journal: Journal;
  calendar: Calendar;
  tournaments: Tournaments;
  lookupsFor: LookupsFor;
}

/** Clears a flood of typed names from all games in one transaction, and takes that back in one. */
export class FloodClearer {
  constructor(private readonly deps: FloodClearerDeps) {}

  /** Gives the names that can be cleared, oldest first. */
  typedNames(): TypedName[] {
    return this.#games.flatMap((game) => this.#typedIn(game)).sort((a, b) => a.at_ms - b.at_ms);
  }

  clear(origin: WriteOrigin, { since_ms, closes }: Clearing): Refusal | null {
    return this.#write(origin, 'typed-names/clear', { since_ms, closes }, (transaction) => {
      const flooded = this.#games.filter((game) => this.#typedIn(game).some(({ at_ms }) => at_ms >= since_ms));
      for (const game of flooded) {
        const perform = (name: 'sign-up/clear' | 'sign-up/close', input: object): void =>
          void accepted(transaction.perform(game, { name, command: COMMANDS[name], input }));
        if (closes && !game.sign_ups.is_closed) perform('sign-up/close', { is_closed: true });
        perform('sign-up/clear', { since_ms });
      }
      return flooded.length > 0 ? null : refuse('nothing_changed.no_typed_names');
    });
  }

  /** Takes back a clearing, or an undo of one. A game that has ended since, or has had its own undo, is left as it is. */
  undo(origin: WriteOrigin, id: string): Refusal | null {
    const { journal, tournaments } = this.deps;
    if (journal.findRecordEvent(id)?.id !== RECORD_ID) return notFound('action');
    return this.#write(origin, 'typed-names/undo', id, (transaction) => {
      const outcomes = journal
        .actionsCommittedAfter(id)
        .filter(({ command }) => UNDOABLE.includes(command))
        .reverse()
        .map(({ tournament_id, action_id }) => {
          const call = { name: 'undo', command: COMMANDS.undo, input: { action_id } };
          return transaction.perform(accepted(tournaments.find(tournament_id)), call);
        });
      return outcomes.every((outcome) => outcome instanceof Refusal) ? (outcomes[0] ?? null) : null;
    });
  }

  get #games(): Tournament[] {
    const { calendar, tournaments } = this.deps;
    return tournaments.findAll(calendar.unfinished('now', 'scheduled').map(({ id }) => id));
  }

  #typedIn(game: Tournament): TypedName[] {
    const { id: tournament_id, sign_ups } = game;
    return lineOf(game, this.deps.lookupsFor(game))
      .filter((row) => isClearable(sign_ups, row))
      .flatMap((row) => sign_ups.all.get(row.id) ?? [])
      .map(({ name = '', at_ms }) => ({ tournament_id, name, at_ms }));
  }

  #write(
    origin: WriteOrigin,
    command: string,
    input: unknown,
    change: (transaction: VenueTransaction) => Refusal | null,
  ): Refusal | null {
    return this.deps.tournaments.transact({ ...origin, command, input, onRepeat: () => null }, (transaction) => {
      transaction.journalRecordChange(command, { type: 'venue.changed', id: RECORD_ID, fields: [] });
      return change(transaction);
    });
  }
}
