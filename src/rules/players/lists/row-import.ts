import { bareValue, message, sentences, series, type Message } from '../../core/message.ts';
import type { RowReport } from '../../import-preview/rows.ts';
import type { PlayerDetails } from '../details.ts';
import { memberNumberKey } from '../same-person.ts';
import { contactKeys } from '../search-keys.ts';
import type { DuplicateCheck } from './duplicate-detector.ts';
import type { ListedPlayer } from './player-list.ts';

const FOR_RANKINGS = ['first_name', 'last_name', 'country'] as const;
const FIELDS = ['nickname', 'email', 'phone', 'member_number', 'notes', ...FOR_RANKINGS] as const;
type Field = (typeof FIELDS)[number];
const GAINED_IF_LACKING: readonly Field[] = ['member_number', ...FOR_RANKINGS];

export interface RowImport {
  /** The import writes these changes to the record of a player who is here already. */
  changes: Partial<PlayerDetails>;
  /** This names the values that the row has and that the record will not get. */
  unsaved: Message | null;
  report: RowReport;
}

function differs(field: Field, listed_player: PlayerDetails, record: PlayerDetails): boolean {
  if (listed_player[field] === null) return false;
  if (field === 'notes') return !record.notes?.includes(listed_player.notes ?? '');
  const keysOf = (details: PlayerDetails): Record<string, string | null> => {
    const { email_key, phone_key } = contactKeys(details);
    return { email: email_key, phone: phone_key, member_number: memberNumberKey(details) };
  };
  return (keysOf(listed_player)[field] ?? listed_player[field]) !== (keysOf(record)[field] ?? record[field]);
}

const MAX_QUOTED_LENGTH = 80;

function describePlayer({ name, nickname, email, phone, member_number, notes }: PlayerDetails): Message {
  const parts = [
    name,
    nickname && message('player_list.nickname', { nickname }),
    member_number && message('player_list.member_number', { number: member_number }),
    email,
    phone,
    notes?.slice(0, MAX_QUOTED_LENGTH),
  ];
  return bareValue(
    series(
      parts.flatMap((part) => part || []),
      'with_dots',
    ),
  );
}

function describeValues(player: PlayerDetails, fields: Field[]): Message[] {
  return fields.map((field) =>
    message('player_list.detail_with_value', {
      detail: message(`player_detail.${field}`),
      value: player[field]?.slice(0, MAX_QUOTED_LENGTH) ?? '',
    }),
  );
}

/**
 * Decides what importing a row does. A list may be older than the records, so it overwrites nothing unless the TD
 * forces that row. A player with no member number gains the list's, by which the next list will know them. They
 * also gain the details that they lack for rankings sites, and the wish to be left out of those.
 */
export function planRowImport(
  listed_player: ListedPlayer,
  { same_as, is_certain, has_namesake }: DuplicateCheck,
  record: PlayerDetails | null,
): RowImport {
  const { row, source, is_forced } = listed_player;
  if (!same_as) {
    const warnings = has_namesake ? [message('player_list.has_namesake')] : [];
    const detail = describePlayer(listed_player);
    return { changes: {}, unsaved: null, report: { row, source, fate: 'taken', detail, warnings, can_force: false } };
  }
  const existing = record ?? same_as;
  const differing = FIELDS.filter((field) => differs(field, listed_player, existing));
  const can_update = is_certain && record !== null;
  const saved_fields = differing.filter((field) =>
    can_update && is_forced
      ? field !== 'notes' || !existing.notes
      : record !== null && GAINED_IF_LACKING.includes(field) && !existing[field],
  );
  const newly_declines = record !== null && listed_player.declines_rankings && !record.declines_rankings;
  const changes = {
    ...Object.fromEntries(saved_fields.map((field) => [field, listed_player[field]])),
    ...(newly_declines && { declines_rankings: true }),
  };
  const unsaved_fields = differing.filter((field) => !saved_fields.includes(field));
  const has_unsaved = unsaved_fields.length > 0;
  const values = describeValues(listed_player, unsaved_fields);
  const detail = sentences(
    'row' in same_as
      ? message('player_list.same_as_row', { row: same_as.row })
      : message('player_list.here_already', { player: describePlayer({ ...existing, notes: null }) }),
    saved_fields.length > 0 &&
      message('player_list.gains_values', { values: describeValues(listed_player, saved_fields) }),
    newly_declines && message('player_list.now_declines_rankings'),
  );
  const warning = sentences(
    message('player_list.not_saved', { values }),
    can_update && !is_forced && message('player_list.force_to_update'),
  );
  return {
    changes,
    unsaved: has_unsaved ? message('player_list.here_already_not_saved', { name: existing.name, values }) : null,
    report: {
      row,
      source,
      fate: 'duplicate',
      detail,
      warnings: has_unsaved ? [warning] : [],
      can_force: !is_certain || (can_update && has_unsaved),
    },
  };
}
