import { z } from 'zod';
import { FINAL_ANSWERS } from '../../finals/final.ts';
import { INVITATION_STATUSES, invitationsOf, openPlacesIn, type Invitation } from '../../finals/invitations.ts';
import { buyInOf } from '../../tournament/entries/buy-in-of.ts';
import type { Names } from '../../tournament/lookups.ts';
import type { Tournament } from '../../tournament/tournament.ts';

const RESERVES_SHOWN = 3;

export const InvitationRow = z
  .object({
    player_id: z.string(),
    name: z.string(),
    rank: z.int().nullable().describe('In the standings, when the invitations were last brought up to date'),
    points: z.number().nullable(),
    status: z.enum(INVITATION_STATUSES).describe('`tied` is level with others at the cut, for the TD to settle'),
    answer: z.enum(FINAL_ANSWERS).nullable(),
    is_extra: z.boolean().describe('Invited on top of the places'),
    is_checked_in: z.boolean(),
    chips: z.int().nullable().describe('What they start with. Null if the formula gives no playable stack'),
    is_edited: z.boolean().describe("The stack is the TD's, and not the formula's"),
  })
  .meta({ id: 'InvitationRow' });
export type InvitationRow = z.infer<typeof InvitationRow>;

export const FinalView = z.object({
  places: z.int(),
  open_places: z.int().describe('Those that wait for a tie to be settled'),
  stack_formula: z.string(),
  invitations: z.array(InvitationRow).describe('By rank, as far as the first few reserves'),
});
export type FinalView = z.infer<typeof FinalView>;

function rowOf(tournament: Tournament, invitation: Invitation, names: Names): InvitationRow {
  const { player_id, qualifier, status, choices, chips } = invitation;
  const buy_in = buyInOf(tournament, player_id, names);
  return {
    player_id,
    name: names.player(player_id),
    rank: qualifier?.rank ?? null,
    points: qualifier?.points ?? null,
    status,
    answer: choices.answer,
    is_extra: choices.is_extra,
    is_checked_in: buy_in !== undefined,
    chips: buy_in?.chips ?? chips,
    is_edited: choices.chips !== null,
  };
}

export function finalView(tournament: Tournament, names: Names): FinalView | null {
  const { final, config } = tournament;
  if (!final) return null;
  const { places, stack_formula } = final.terms;
  const all = invitationsOf(final, config, names);
  const far_back = new Set(all.filter(({ status }) => status === 'reserve').slice(RESERVES_SHOWN));
  const invitations = all
    .filter((one) => !far_back.has(one) || buyInOf(tournament, one.player_id, names))
    .map((one) => rowOf(tournament, one, names));
  return { places, open_places: openPlacesIn(all, places), stack_formula, invitations };
}
