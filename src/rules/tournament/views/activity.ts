import { z } from 'zod';
import { present } from '../../assert.ts';
import { PAST_ACTIONS } from '../../history/past-actions.ts';
import type { Command } from '../command.ts';
import { COMMANDS } from '../commands.ts';
import { tellConsequence } from '../consequences.ts';
import { findEvent, type Action } from '../events.ts';
import { OWN_ACTIONS } from '../own-actions.ts';
import type { Tournament } from '../tournament.ts';
import { wordsFor, type Lookups } from '../words.ts';
import { Change, changesIn } from './changes.ts';

export const ActivityLine = z
  .object({
    action_id: z.string(),
    seq: z.int(),
    at_ms: z.int(),
    operator_id: z.string().nullable(),
    operator_name: z.string().nullable(),
    command: z.string(),
    text: z.string(),
    undo_label: z.string().nullable().describe('Completes "Undo the …". Null for an action that has no undo'),
    undone: z.boolean(),
    undoes: z.string().nullable(),
    undoes_all: z.boolean().describe('Nothing is left standing of the action that it undoes'),
    changes: z.array(Change).describe('Values before and after'),
  })
  .meta({ id: 'ActivityLine' });
export type ActivityLine = z.infer<typeof ActivityLine>;

const TELLERS: Record<string, Pick<Command, 'tell' | 'undo'>> = { ...COMMANDS, ...OWN_ACTIONS, ...PAST_ACTIONS };

/** A journal row in plain sentences. They are made on reading, so they follow a corrected name. */
export function activityLine(
  tournament: Tournament,
  action: Action,
  lookups: Lookups,
  operator_name: string | null,
): ActivityLine {
  const { events, ...row } = action;
  const words = wordsFor(tournament, lookups);
  const teller = present(TELLERS[action.command], `the command ${action.command}`);
  const sentences = [teller.tell(action, words), ...events.map((event) => tellConsequence(event, words))];
  return {
    ...row,
    operator_name,
    text: sentences.filter(Boolean).join(' '),
    undo_label: teller.undo?.label(action, words) ?? null,
    undoes_all: findEvent(action, 'tournament.action_undone')?.in_part === false,
    changes: events.flatMap((event) => changesIn(event, words)),
    undone: tournament.undone_action_ids.has(action.action_id),
  };
}
