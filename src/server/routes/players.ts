import { z } from 'zod';
import { isStillIn } from '../../rules/entries/field.ts';
import { MAX_KEPT_APART, MAX_NAME_LENGTH } from '../../rules/limits.ts';
import { NewPlayer } from '../../rules/players/details.ts';
import { notFound, Refusal } from '../../rules/refusal.ts';
import { DistinctIds, Id } from '../../rules/units.ts';
import { Appearance } from '../../venue/appearance.ts';
import type { Venue } from '../../venue/venue.ts';
import { listOf, Page, route, written, Written } from '../route.ts';

const Text = z.string().nullable();

const Player = z
  .object({
    id: z.string(),
    name: z.string(),
    nickname: Text,
    email: Text,
    phone: Text,
    notes: Text,
    state: z.enum(['unnamed', 'named', 'merged', 'erased']),
    alias_ids: z.array(z.string()).describe('Of records merged into this one. A tournament may know them by one'),
    playing_in: z
      .array(z.object({ id: z.string(), name: z.string() }))
      .describe('Unfinished tournaments that they are still in'),
  })
  .meta({ id: 'Player' });
type Player = z.infer<typeof Player>;

function playerViewIn(venue: Venue): (record: Omit<Player, 'alias_ids' | 'playing_in'>) => Player {
  const tournaments = venue.tournaments.unfinished();
  return ({ id, name, nickname, email, phone, notes, state }) => {
    const ids = venue.players.idsOf(id);
    const playing_in = tournaments
      .filter(({ field }) => ids.some((one) => isStillIn(field, one)))
      .map(({ id, name }) => ({ id, name }));
    return { id, name, nickname, email, phone, notes, state, alias_ids: ids.slice(1), playing_in };
  };
}

export const playerRoutes = {
  'GET /players': route({
    summary: 'Find players by the start of any word of their name or nickname, or list everyone. Regulars come first',
    role: 'viewer',
    query: Page.extend({ q: z.string().max(MAX_NAME_LENGTH).default('') }),
    reply: listOf(Player),
    handle: ({ venue, query: { q, limit, offset } }) => ({
      items: venue.player_search.find(q, limit, offset).map(playerViewIn(venue)),
    }),
  }),

  'GET /players/duplicates': route({
    summary: 'Pairs of records that may be one person, the older first',
    role: 'floor',
    reply: listOf(z.object({ players: z.array(Player), reason: z.enum(['name', 'email', 'phone']) })),
    async handle({ venue }) {
      const pairs = await venue.merging.suggestions();
      const viewOf = playerViewIn(venue);
      return { items: pairs.map(({ players, reason }) => ({ players: players.map(viewOf), reason })) };
    },
  }),

  'GET /players/{id}': route({
    summary: 'A player, with their tournaments and results, newest first. A merged id gives the record that was kept',
    role: 'viewer',
    reply: Player.extend({ tournaments: z.array(Appearance) }),
    handle({ venue, param }) {
      const player = venue.players.find(param('id'));
      if (!player) return notFound('player');
      const tournaments = venue.players.appearancesOf(player.id).filter(({ status }) => status !== 'cancelled');
      return { ...playerViewIn(venue)(player), tournaments };
    },
  }),

  'POST /players/unnamed': route({
    summary: 'Add a player such as "Guest 12", to be named or merged later',
    role: 'floor',
    reply: Written,
    handle: ({ venue, origin }) => written(venue.players.addUnnamed(origin), origin),
  }),

  'POST /players/{id}/merge': route({
    summary: 'Merge this record into another, which keeps its name and gains the history',
    role: 'floor',
    body: z.strictObject({ into_id: Id }),
    reply: Written,
    handle: ({ venue, origin, param, body }) => written(venue.merging.merge(origin, param('id'), body.into_id), origin),
  }),

  'POST /players/{id}/erase': route({
    summary: "Erase a player's personal details for good. Their results and money stay",
    role: 'admin',
    reply: Written,
    handle({ venue, backups, origin, param }) {
      const outcome = venue.erasing.erase(origin, param('id'));
      // Each backup passes erasures on to the earlier ones.
      if (!(outcome instanceof Refusal)) backups.want('play');
      return written(outcome, origin);
    },
  }),

  'POST /players': route({
    summary: 'Add a player',
    role: 'floor',
    body: NewPlayer,
    reply: Written,
    handle: ({ venue, origin, body }) => written(venue.players.add(origin, body), origin),
  }),

  'GET /players/{id}/apart': route({
    summary: 'Those whom a player is kept apart from',
    role: 'viewer',
    reply: listOf(z.object({ id: z.string(), name: z.string() })),
    handle: ({ venue: { players }, param }) =>
      players.nameOf(param('id')) === undefined
        ? notFound('player')
        : {
            items: players
              .presentIds(players.keptFrom(param('id')))
              .map((id) => ({ id, name: players.nameOf(id) ?? '' })),
          },
  }),

  'PUT /players/{id}/apart': route({
    summary: 'Replace that list. Draws and suggestions keep each pair at different tables while they can',
    role: 'floor',
    body: z.strictObject({ player_ids: DistinctIds.max(MAX_KEPT_APART) }),
    reply: Written,
    handle: ({ venue, origin, param, body }) =>
      written(venue.players.keepApart(origin, param('id'), body.player_ids), origin),
  }),

  'PATCH /players/{id}': route({
    summary: "Correct a player's name, contact details or notes",
    role: 'floor',
    body: NewPlayer.partial(),
    reply: Written,
    handle: ({ venue, origin, param, body }) => written(venue.players.change(origin, param('id'), body), origin),
  }),
};
