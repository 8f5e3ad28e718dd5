import { z } from 'zod';
import { present } from '../../../rules/core/assert.ts';
import { MAX_NAME_LENGTH } from '../../../rules/core/limits.ts';
import { message } from '../../../rules/core/message.ts';
import { notFound } from '../../../rules/core/refusal.ts';
import { recordBasis } from '../../../rules/core/stale-writes.ts';
import { mayAct } from '../../../rules/core/roles.ts';
import { MEMBERSHIP_STATUSES } from '../../../rules/membership/membership.ts';
import { NewPlayer } from '../../../rules/players/details.ts';
import { PlayerOnNow } from '../../../rules/views/entries/player-on-now.ts';
import { Appearance } from '../../../venue/players/appearance.ts';
import { PLAYER_ERASED } from '../../../venue/players/players.ts';
import { listOf, PageQuery, route, WriteReply, writeReplyOf } from '../../routing/route.ts';
import { AccountCurrency, detailsFor, Player, PlayerWithAccount, withAccounts } from './player-view.ts';

const ChosenId = z.strictObject({
  id: z.uuid().toLowerCase().max(36).optional().describe('With none given, Felt makes one'),
});

export const playerRoutes = {
  'GET /players': route({
    summary:
      'Find players by the start of any word of their name, nickname or (except for a viewer) full name, or list everyone. Regulars come first',
    role: 'viewer',
    query: PageQuery.extend({
      q: z.string().max(MAX_NAME_LENGTH).default(''),
      membership: z
        .enum(MEMBERSHIP_STATUSES)
        .exclude(['none'])
        .optional()
        .describe('Only those with this status, by name'),
      ...AccountCurrency.shape,
    }),
    reply: listOf(PlayerWithAccount),
    handle: ({ venue, operator, query: { q, limit, offset, membership, currency } }) => ({
      items: withAccounts(
        venue,
        operator,
        membership
          ? venue.directory.search.findAmong(venue.memberships.idsWith(membership), q, limit, offset)
          : mayAct(operator.role, 'cashier')
            ? venue.directory.search.findInFull(q, limit, offset)
            : venue.directory.search.find(q, limit, offset),
        currency,
      ),
    }),
  }),

  'GET /players/{id}': route({
    summary: 'A player, with their tournaments and results, newest first. A merged id gives the record that was kept',
    role: 'viewer',
    query: AccountCurrency,
    reply: PlayerWithAccount.extend({
      tournaments: z.array(Appearance),
      on_now: z.array(PlayerOnNow).describe('The tournaments in the room that they have entered, or still could'),
      merged: z
        .array(Player.pick({ id: true, name: true, nickname: true, email: true, phone: true }))
        .describe('The records merged into this one'),
    }),
    handle({ venue, operator, param, query }) {
      const player = venue.players.find(param('id'));
      if (!player) return notFound('player');
      const tournaments = venue.players.historyOf(player.id).filter(({ status }) => status !== 'cancelled');
      const merged = venue.players.mergedInto(player.id).map((record) => {
        const { name, nickname, email, phone } = detailsFor(operator, record);
        return { id: record.id, name, nickname, email, phone };
      });
      const [view] = withAccounts(venue, operator, [player], query.currency);
      const ids = venue.players.idsOf(player.id);
      const on_now = venue.views.playerOnNow({ ids, is_erased: player.state === 'erased' });
      return { ...present(view, 'the player'), tournaments, on_now, merged };
    },
  }),

  'POST /players/unnamed': route({
    summary: 'Add a player such as "Guest 12", to be named or merged later',
    role: 'cashier',
    body: ChosenId,
    reply: WriteReply,
    handle: ({ venue, origin, body }) => writeReplyOf(venue.players.addUnnamed(origin, body.id), origin),
  }),

  'POST /players': route({
    summary: 'Add a player',
    role: 'cashier',
    body: NewPlayer.extend(ChosenId.shape),
    basis: ({ venue, body: { name } }) => ({
      values: { namesake_id: venue.directory.search.namesakeOf(name)?.id },
      describe: () => message('stale_write.namesake', { name }),
    }),
    reply: WriteReply,
    handle: ({ venue, origin, body }) => writeReplyOf(venue.players.add(origin, body), origin),
  }),

  'PATCH /players/{id}': route({
    summary: "Correct a player's name or their other details",
    role: 'cashier',
    body: NewPlayer.partial(),
    basis({ venue, operator, param }) {
      const player = venue.players.find(param('id'));
      if (!player) return notFound('player');
      return player.state === 'erased' ? PLAYER_ERASED : recordBasis(player.name, detailsFor(operator, player));
    },
    reply: WriteReply,
    handle: ({ venue, origin, param, body }) => writeReplyOf(venue.players.change(origin, param('id'), body), origin),
  }),

  'POST /players/{id}/link': route({
    summary: "The key of a player's personal link, which is /me#KEY",
    role: 'floor',
    body: z.strictObject({ replace: z.boolean().default(false).describe('The old link stops working') }),
    reply: z.object({ key: z.string() }),
    handle: ({ venue, origin, param, body }) => venue.audience.personal_links.issue(origin, param('id'), body.replace),
  }),
};
