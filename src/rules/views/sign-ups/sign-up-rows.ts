import { z } from 'zod';
import { isClearable } from '../../commands/sign-ups/clear.ts';
import { present } from '../../core/assert.ts';
import { bareValue } from '../../core/message.ts';
import { lineOf, SIGN_UP_STATUSES, type LineRow } from '../../sign-ups/line.ts';
import { SIGN_UP_SOURCES } from '../../sign-ups/sign-ups.ts';
import { namesFor, type Lookups, type Names } from '../../tournament/lookups.ts';
import type { Tournament } from '../../tournament/tournament.ts';

export const SignUpRow = z.object({
  id: z.string(),
  name: z.string().describe("The player's, or else as it was typed"),
  status: z.enum(SIGN_UP_STATUSES),
  waiting_place: z.int().nullable(),
  is_checked_in: z.boolean().describe('They have been bought in, and count as `in`'),
  is_let_in: z.boolean().describe('The staff gave them a place past the cap'),
  player_id: z.string().nullable().describe('Null until the name is matched'),
  typed_name: z.string().nullable(),
  is_guest: z.boolean().describe('They are the "+1" of someone on a pasted list'),
  is_clearable: z.boolean().describe('`sign-up/clear` would take it off'),
  source: z.enum(SIGN_UP_SOURCES),
  at_ms: z.int(),
});
export type SignUpRow = z.infer<typeof SignUpRow>;

export const MatchedRow = SignUpRow.extend({
  sure_id: z.string().nullable().describe('For a name that is not matched yet: the one player who can be meant'),
  candidate_ids: z.array(z.string()).describe('For such a name: the players who may be meant'),
});
export type MatchedRow = z.infer<typeof MatchedRow>;

export function nameOfRow({ id, player_id }: LineRow, names: Names): string {
  return player_id === null ? names.translate(bareValue(names.signUp(id))) : names.player(player_id);
}

/** Lists those who are in, those who wait, the maybes and those who are out, each in order. */
export function signUpRows(tournament: Tournament, lookups: Lookups): SignUpRow[] {
  const { sign_ups } = tournament;
  const names = namesFor(tournament, lookups);
  const rows = lineOf(tournament, lookups).map((row) => {
    const { id, status, waiting_place, is_checked_in, player_id, state } = row;
    const { name = null, host, source, at_ms } = present(sign_ups.all.get(id), 'the sign-up');
    return {
      id,
      name: nameOfRow(row, names),
      status,
      waiting_place,
      is_checked_in,
      is_let_in: state.is_let_in,
      player_id,
      typed_name: name,
      is_guest: host !== undefined,
      is_clearable: isClearable(sign_ups, row),
      source,
      at_ms,
    };
  });
  return SIGN_UP_STATUSES.flatMap((wanted) => rows.filter(({ status }) => status === wanted));
}
