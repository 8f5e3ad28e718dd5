import { z } from 'zod';
import { MAX_NAME_LENGTH } from '../../../rules/core/limits.ts';
import { Refusal } from '../../../rules/core/refusal.ts';
import { isAtTypedLimit } from '../../../rules/sign-ups/sign-up-rules.ts';
import { PastePreview, PasteRequest } from '../../../rules/views/sign-ups/paste-preview.ts';
import { RemovedName, removedNames } from '../../../rules/views/sign-ups/removed-names.ts';
import { MatchedRow } from '../../../rules/views/sign-ups/sign-up-rows.ts';
import type { Operator } from '../../../venue/staff/staff.ts';
import type { Venue } from '../../../venue/venue.ts';
import { listOf, route, WriteReply } from '../../routing/route.ts';
import { PlayerWithAccount, withAccounts } from '../players/player-view.ts';

const MAX_REMOVED_SHOWN = 100;

const NamedPlayers = z.array(PlayerWithAccount).describe('Every player whose id is in the reply');

function playersWith(venue: Venue, reader: Operator, ids: (string | null)[], currency: string): PlayerWithAccount[] {
  const records = [...new Set(ids)].flatMap((id) => (id === null ? [] : (venue.players.find(id) ?? [])));
  return withAccounts(venue, reader, records, currency);
}

export const signUpRoutes = {
  'GET /tournaments/{id}/sign-ups': route({
    summary: 'Who is in, waiting, a maybe and out, with what each owes. On the night it is the door list',
    role: 'viewer',
    reply: listOf(MatchedRow).extend({
      players: NamedPlayers,
      is_at_typed_limit: z.boolean().describe('No more names can be typed until some are cleared'),
    }),
    handle({ venue, operator, param }) {
      const tournament = venue.tournaments.find(param('id'));
      if (tournament instanceof Refusal) return tournament;
      const { config, currency, sign_ups } = tournament;
      const items = venue.club.sign_up_lists.rows(tournament);
      const ids = items.flatMap(({ player_id, candidate_ids }) => [player_id, ...candidate_ids]);
      return {
        items,
        players: playersWith(venue, operator, ids, currency),
        is_at_typed_limit: isAtTypedLimit(sign_ups, config.sign_up),
      };
    },
  }),

  'GET /tournaments/{id}/sign-ups/removed': route({
    summary: `The latest ${MAX_REMOVED_SHOWN} typed names that were removed or cleared, and can still be erased`,
    role: 'admin',
    query: z.object({ q: z.string().max(MAX_NAME_LENGTH).default('').describe('The starts of words of the name') }),
    reply: listOf(RemovedName),
    handle({ venue, param, query }) {
      const tournament = venue.tournaments.find(param('id'));
      if (tournament instanceof Refusal) return tournament;
      return { items: removedNames(tournament.sign_ups, query.q).slice(0, MAX_REMOVED_SHOWN) };
    },
  }),

  'POST /tournaments/{id}/sign-ups/preview': route({
    summary: 'Read a list that was pasted from a chat, and say what `sign-up/paste` would do. It changes nothing',
    role: 'floor',
    body: PasteRequest,
    reply: PastePreview.extend({ players: NamedPlayers }),
    handle({ venue, operator, param, body }) {
      const tournament = venue.tournaments.find(param('id'));
      if (tournament instanceof Refusal) return tournament;
      const preview = venue.club.sign_up_lists.preview(tournament, body);
      if (preview instanceof Refusal) return preview;
      const ids = preview.people.flatMap(({ player_id, candidate_ids }) => [player_id, ...candidate_ids]);
      return { ...preview, players: playersWith(venue, operator, ids, tournament.currency) };
    },
  }),

  'POST /tournaments/{id}/sign-ups/{sign_up_id}/erase': route({
    summary: 'Erase a typed name for good, and take it off the list',
    role: 'admin',
    body: z.strictObject({}),
    reply: WriteReply,
    handle({ venue, backups, origin, param }) {
      const [tournament, id] = [venue.tournaments.find(param('id')), param('sign_up_id')];
      if (tournament instanceof Refusal) return tournament;
      const player_id = venue.club.sign_up_lists.markForErasure(origin, tournament, id);
      const erased = player_id instanceof Refusal ? player_id : venue.eraser.erase(origin, player_id);
      if (erased instanceof Refusal) return erased;
      // Making a backup also repeats the erasure in the earlier backups.
      backups.request('play');
      return { id, action_id: origin.action_id };
    },
  }),
};
