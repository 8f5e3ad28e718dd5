import { z } from 'zod';
import { message, type Message } from '../../rules/core/message.ts';
import { Refusal } from '../../rules/core/refusal.ts';
import type { JournalCopies } from '../../store/journal/journal-copies.ts';
import {
  isVenueAction,
  type Journal,
  type JournalRow,
  type RECORD_CHANGES,
  type RECORD_SUBJECTS,
  type RecordEvent,
} from '../../store/journal/journal.ts';
import type { BoxRecord } from '../../store/records/box.ts';
import type { OperatorRecords } from '../../store/records/operators.ts';
import type { VenueActions } from '../actions/venue-actions.ts';
import type { Players } from '../players/players.ts';
import type { Settings } from '../settings/settings.ts';
import type { TournamentViews } from '../tournaments/tournament-views.ts';
import type { Tournaments } from '../tournaments/tournaments.ts';

export const UnsentAction = z
  .object({
    position: z.int(),
    at_ms: z.int(),
    tournament: z.string().nullable(),
    operator: z.string().nullable(),
    text: z.string(),
    command: z.string(),
    events: z.array(z.unknown()),
  })
  .meta({ id: 'UnsentAction' });
export type UnsentAction = z.infer<typeof UnsentAction>;

interface UnsentActionsDeps {
  box: BoxRecord;
  journal: Journal;
  journal_copies: JournalCopies;
  operator_records: OperatorRecords;
  players: Players;
  tournaments: Tournaments;
  views: TournamentViews;
  venue_actions: VenueActions;
  settings: Settings;
}

/** Lists what a replaced box recorded that the main box doesn't have, for the staff to enter again. */
export class UnsentActions {
  constructor(private readonly deps: UnsentActionsDeps) {}

  /** Gives the actions oldest first. A box that has not been replaced has none. */
  all(): UnsentAction[] {
    const { box, journal, journal_copies, operator_records } = this.deps;
    if (box.state.role !== 'replaced') return [];
    return journal_copies.after(box.state.shared_position, -1).map((stored) => {
      const with_free_text = journal.findAction(stored.tournament_id ?? '', stored.action_id);
      const row = { ...stored, ...with_free_text } as JournalRow;
      const { position, at_ms, operator_id, command, events } = row;
      const operator = operator_records.find(operator_id ?? '')?.name ?? null;
      return { position, at_ms, operator, ...this.#describe(row), command, events };
    });
  }

  #describe(row: JournalRow): Pick<UnsentAction, 'tournament' | 'text'> {
    const { tournaments, views, venue_actions, settings } = this.deps;
    if (row.tournament_id === null)
      return {
        tournament: null,
        text: isVenueAction(row)
          ? venue_actions.describe(row)
          : settings.translate(this.#describeRecordChange(row.events[0])),
      };
    const tournament = tournaments.find(row.tournament_id);
    if (tournament instanceof Refusal) return { tournament: null, text: row.command };
    return { tournament: tournament.name, text: views.activityText(tournament, row) };
  }

  #describeRecordChange({ type, id }: RecordEvent): Message {
    const [subject, change] = type.split('.') as [(typeof RECORD_SUBJECTS)[number], (typeof RECORD_CHANGES)[number]];
    const name = subject === 'player' ? this.deps.players.nameOf(id) : undefined;
    const record = name ? message('unsent.record.named_player', { name }) : message(`unsent.record.${subject}`);
    return message(`unsent.${change}`, { record });
  }
}
