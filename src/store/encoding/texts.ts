import type { Database } from 'bun:sqlite';
import { freeTextReplacer } from '../../rules/journal/free-text.ts';

/** These are an action's events as the journal holds them, in JSON, and the free text that was taken out of them. */
export interface StoredEvents {
  events: string;
  texts: string[];
}

/** In the journal, "text:2" stands for the third of the action's texts. */
const REFERENCE = 'text:';

/**
 * Replaces each piece of free text with a reference. Equal texts get separate references, so that the journal's row is
 * the same whatever has been erased from them.
 */
export function takeTextsOut(events: unknown): StoredEvents {
  const texts: string[] = [];
  const refer = (text: string): string => `${REFERENCE}${texts.push(text) - 1}`;
  return { events: JSON.stringify(events, freeTextReplacer(refer)), texts };
}

export function putTextsBack({ events, texts }: StoredEvents): unknown {
  if (!events.includes(`"${REFERENCE}`)) return JSON.parse(events);
  const lookUp = (reference: string): string => {
    const text = texts[Number(reference.slice(REFERENCE.length))];
    if (text === undefined) throw new Error('the text that was typed into an action is missing');
    return text;
  };
  return JSON.parse(events, freeTextReplacer(lookUp));
}

/** Stores what people typed into each action. It is kept out of the journal, so that an erasure can change it. */
export class Texts {
  constructor(private readonly db: Database) {}

  /** Keeps any texts that the action has already, since a replica may have been sent them with a name erased. */
  add(action_id: string, tournament_id: string | null, texts: string[]): void {
    if (texts.length === 0) return;
    this.db.query('INSERT OR IGNORE INTO texts VALUES (?, ?, ?)').run(action_id, tournament_id, JSON.stringify(texts));
  }

  find(action_id: string): string[] | undefined {
    const row = this.db
      .query<{ texts: string }, [string]>('SELECT texts FROM texts WHERE action_id = ?')
      .get(action_id);
    return row ? (JSON.parse(row.texts) as string[]) : undefined;
  }

  replace(action_id: string, texts: string[]): void {
    this.db.query('UPDATE texts SET texts = ? WHERE action_id = ?').run(JSON.stringify(texts), action_id);
  }
}
