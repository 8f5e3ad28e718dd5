import { z } from 'zod';
import { POSTING_PART_ACTIONS } from '../../commands/accounts/posting-parts.ts';
import type { Command, ActionPart } from '../../commands/command.ts';
import { SERIES_ACTIONS } from '../../commands/calendar/series-actions.ts';
import { COMMANDS } from '../../commands/commands.ts';
import { IMPORTED_ACTIONS } from '../../commands/imports/imported-actions.ts';
import { EVENT_ACTIONS } from '../../commands/multi-day/event-actions.ts';
import { PLAYER_SIGN_UP_COMMANDS } from '../../commands/sign-ups/by-players.ts';
import { NAME_ERASURE_ACTIONS } from '../../commands/sign-ups/name-erasure.ts';
import { SYSTEM_ACTIONS } from '../../commands/system-actions.ts';
import { TABLE_LINK_ACTIONS } from '../../commands/table-links/links.ts';
import { TABLE_REPORT_COMMANDS } from '../../commands/table-reports/by-tables.ts';
import { present } from '../../core/assert.ts';
import { sentences, sentencesIn, type Message } from '../../core/message.ts';
import { findEvent, type Action } from '../../tournament/events.ts';
import { namesFor, type Lookups, type Names } from '../../tournament/lookups.ts';
import { playersTouched } from '../../tournament/players-touched.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { isUndone } from '../../tournament/undo-chain.ts';
import { briefOfBust } from './brief.ts';
import { AuditChange, auditChangeOf, changesIn } from './changes.ts';
import { describeConsequence } from './describe-consequence.ts';

const Params = z.record(z.string(), z.unknown());

export const ActivityLine = z
  .object({
    action_id: z.string(),
    seq: z.int(),
    at_ms: z.int(),
    operator_id: z.string().nullable(),
    operator_name: z.string().nullable(),
    command: z.string(),
    text: z.string().describe('All of its sentences, for people'),
    code: z.string().describe('Which message its first sentence is'),
    params: Params.describe('The values in its first sentence, by name'),
    further_sentences: z
      .array(z.object({ code: z.string(), params: Params }))
      .describe('Those after the first, in order'),
    player_ids: z.array(z.string()).describe('The players whom its sentences name'),
    undo_label: z.string().nullable().describe('Completes "Undo the …". Null for an action that has no undo'),
    undo_player_id: z
      .string()
      .nullable()
      .describe("In one player's history: set where the undo is of their part alone"),
    undone: z.boolean(),
    undoes: z.string().nullable(),
    undoes_all: z.boolean().describe('Nothing is left standing of the action that it undoes'),
    original: z
      .object({ action_id: z.string(), undone: z.boolean() })
      .nullable()
      .describe('For the undo of an undo: the action that the chain starts at, and whether it is left undone'),
    changes: z.array(AuditChange).describe('Values before and after'),
  })
  .meta({ id: 'ActivityLine' });
export type ActivityLine = z.infer<typeof ActivityLine>;

/** Every kind of action that a journal can hold is here, under the name of its command. */
export const ACTION_DECLARATIONS: Record<string, Pick<Command, 'describe' | 'undo'>> = {
  ...COMMANDS,
  ...SYSTEM_ACTIONS,
  ...SERIES_ACTIONS,
  ...EVENT_ACTIONS,
  ...IMPORTED_ACTIONS,
  ...POSTING_PART_ACTIONS,
  ...PLAYER_SIGN_UP_COMMANDS,
  ...TABLE_REPORT_COMMANDS,
  ...NAME_ERASURE_ACTIONS,
  ...TABLE_LINK_ACTIONS,
};

function declarationOf({ command }: Action): Pick<Command, 'describe' | 'undo'> {
  return present(ACTION_DECLARATIONS[command], `the command ${command}`);
}

/** Gives the part of an action that was asked for, or null if the action can't be undone in that part alone. */
function undoablePart(action: Action, wanted: ActionPart): ActionPart | null {
  if (!declarationOf(action).undo?.count) return null;
  const { payment_id, player_id } = wanted;
  return payment_id !== undefined || (player_id !== undefined && playersTouched(action).has(player_id)) ? wanted : null;
}

/** Names what an undo of the action, or of the `wanted` part of it, would void. Gives null if it has no undo. */
export function undoLabelOf(action: Action, names: Names, wanted: ActionPart): string | null {
  const { undo } = declarationOf(action);
  return undo && names.translate(undo.label(action, names, undoablePart(action, wanted) ?? {}));
}

function sentencesOf(action: Action, names: Names): Message[] {
  const consequences = action.events.flatMap((event) => describeConsequence(event, action, names));
  return [...sentencesIn(declarationOf(action).describe(action, names)), ...consequences];
}

/** Notes each name that the sentences ask for, so that no command has to list its players a second time. */
function sentencesWithPlayers(
  tournament: Tournament,
  action: Action,
  lookups: Lookups,
): { all: Message[]; player_ids: string[] } {
  const player_ids = new Set<string>();
  const playerName = (player_id: string): string | undefined => {
    const name = lookups.playerName(player_id);
    if (name !== undefined) player_ids.add(player_id);
    return name;
  };
  const all = sentencesOf(action, namesFor(tournament, { ...lookups, playerName }));
  return { all, player_ids: [...player_ids] };
}

/** Gives only the text of an action's line, which costs much less than the whole line when many values changed. */
export function activityText(tournament: Tournament, action: Action, lookups: Lookups): string {
  return lookups.translate(sentences(...sentencesOf(action, namesFor(tournament, lookups))));
}

const BUST_COMMANDS = ['bust', 'report/accept', 'report/trusted'];

/**
 * Gives a bust in short lines, since it has the most to say and the least time to be read. Any other accepted report is
 * one line, without its sender. Other actions have none.
 */
export function activityBrief(tournament: Tournament, action: Action, lookups: Lookups): string[] | undefined {
  const is_bust = BUST_COMMANDS.includes(action.command) && findEvent(action, 'field.busted');
  if (!is_bust && action.command !== 'report/accept') return undefined;
  // Whoever accepts a report has just read who sent it.
  const all = sentencesOf(action, namesFor(tournament, lookups)).filter(({ code }) => code !== 'feed.report_accepted');
  if (!is_bust) return [lookups.translate(sentences(...all))];
  return briefOfBust(all, findEvent(action, 'tournament.closed') !== undefined).map((line) => lookups.translate(line));
}

/**
 * Puts a journal row into sentences. They are made on reading, so they follow a corrected name. `wanted` narrows the
 * line's undo to one part of the action.
 */
export function activityLine(
  tournament: Tournament,
  action: Action,
  lookups: Lookups,
  operator_name: string | null,
  wanted: ActionPart = {},
): ActivityLine {
  const { events, ...row } = action;
  const names = namesFor(tournament, lookups);
  const { undo } = declarationOf(action);
  const { all, player_ids } = sentencesWithPlayers(tournament, action, lookups);
  const { code, params } = present(all[0], 'a sentence');
  const part = undoablePart(action, wanted);
  const { in_part, original } = findEvent(action, 'tournament.action_undone') ?? {};
  return {
    ...row,
    operator_name,
    text: lookups.translate(sentences(...all)),
    code,
    params,
    further_sentences: all.slice(1),
    player_ids,
    undo_label: undoLabelOf(action, names, wanted),
    undoes_all: in_part === false,
    original: original ? { action_id: original.action_id, undone: original.is_undone } : null,
    changes: events
      .flatMap((event) => changesIn(event, names))
      .map((change) => auditChangeOf(change, lookups.translate)),
    undo_player_id: part?.player_id ?? null,
    undone: isUndone(tournament, action) || (part !== null && undo?.count?.(tournament, action, part) === 0),
  };
}
