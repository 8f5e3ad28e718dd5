import type { Database } from 'bun:sqlite';
import type { Event } from '../../rules/tournament/events.ts';
import { rewriteEvents } from '../encoding/journal-rewriting.ts';
import { putTextsBack, takeTextsOut, Texts } from '../encoding/texts.ts';

/** This is an action with its free text in place. */
export interface ActionWithText {
  action_id: string;
  /** This is null for an action of the venue's own. */
  tournament_id: string | null;
  events: Event[];
}

type Row = Omit<ActionWithText, 'events'> & { events: string; texts: string | null };

/**
 * Reads and changes the free text of actions in a file of any format. A backup of format 1 has it in the journal, and
 * is left in that format, so that the release which wrote it can still open it.
 */
export class ActionTexts {
  readonly is_format_1: boolean;

  constructor(private readonly db: Database) {
    this.is_format_1 = db.query("SELECT 1 FROM sqlite_schema WHERE name = 'texts'").get() === null;
  }

  /** Gives every action that may have free text, oldest first. */
  all(): Iterable<ActionWithText> {
    return this.#where('true');
  }

  find(action_id: string): ActionWithText | undefined {
    return [...this.#where('action_id = ?', action_id)][0];
  }

  ofTournament(id: string): ActionWithText[] {
    return [...this.#where('journal.tournament_id = ?', id)];
  }

  /** Gives the actions in whose free text either string appears. */
  containing(one: string, other: string): Iterable<ActionWithText> {
    const column = this.is_format_1 ? 'events' : 'texts';
    return this.#where(`(instr(${column}, ?) OR instr(${column}, ?))`, one, other);
  }

  /** Stores the actions' free text. Nothing else in them may differ from what is stored. */
  save(actions: readonly ActionWithText[]): void {
    if (this.is_format_1) {
      rewriteEvents(
        this.db,
        actions.map(({ action_id, events }) => [action_id, JSON.stringify(events)]),
      );
      return;
    }
    for (const { action_id, events } of actions) new Texts(this.db).replace(action_id, takeTextsOut(events).texts);
  }

  *#where(condition: string, ...values: string[]): Iterable<ActionWithText> {
    const source = this.is_format_1
      ? 'NULL AS texts FROM journal WHERE tournament_id NOT NULL AND'
      : 'texts FROM texts CROSS JOIN journal USING (action_id) WHERE';
    using rows = this.db.prepare<Row, string[]>(
      `SELECT action_id, journal.tournament_id, events, ${source} ${condition} ORDER BY position`,
    );
    for (const { events, texts, ...ids } of rows.iterate(...values)) {
      const whole: unknown = texts
        ? putTextsBack({ events, texts: JSON.parse(texts) as string[] })
        : JSON.parse(events);
      yield { ...ids, events: whole as Event[] };
    }
  }
}
