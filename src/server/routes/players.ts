import { z } from 'zod';
import { CreditAndDebt, NO_CREDIT_OR_DEBT } from '../../rules/accounts/credit-and-debt.ts';
import { present } from '../../rules/core/assert.ts';
import { MAX_KEPT_APART, MAX_NAME_LENGTH } from '../../rules/core/limits.ts';
import { message } from '../../rules/core/message.ts';
import { notFound, Refusal } from '../../rules/core/refusal.ts';
import { mayAct } from '../../rules/core/roles.ts';
import { because } from '../../rules/core/schema-messages.ts';
import { recordBasis } from '../../rules/core/stale-writes.ts';
import { DistinctIds, Id } from '../../rules/core/units.ts';
import { isStillIn } from '../../rules/entries/field.ts';
import { Membership, MEMBERSHIP_STATUSES, NO_MEMBERSHIP } from '../../rules/membership/membership.ts';
import { NewPlayer, NO_DETAILS, type PlayerDetails } from '../../rules/players/details.ts';
import { Appearance } from '../../venue/players/appearance.ts';
import { Namesake } from '../../venue/players/duplicates.ts';
import { PLAYER_ERASED, type PlayerRecord } from '../../venue/players/players.ts';
import type { Operator } from '../../venue/staff/staff.ts';
import type { Venue } from '../../venue/venue.ts';
import { listOf, PageQuery, route, unlessRefused, WriteReply, writeReplyOf } from '../routing/route.ts';

const NullableText = z.string().nullable();
const PrivateText = NullableText.describe('Always null for a viewer');

const ChosenId = z.strictObject({
  id: z.uuid().toLowerCase().max(36).optional().describe('With none given, Felt makes one'),
});

const Player = z
  .object({
    id: z.string(),
    name: z.string(),
    nickname: NullableText,
    email: PrivateText,
    phone: PrivateText,
    member_number: PrivateText,
    notes: PrivateText,
    state: z.enum(['unnamed', 'named', 'merged', 'erased']),
    alias_ids: z.array(z.string()).describe('Of records merged into this one. A tournament may know them by one'),
    playing_in: z
      .array(z.object({ id: z.string(), name: z.string() }))
      .describe('Unfinished tournaments that they are still in, but for those planned for a later day'),
    namesake: Namesake.nullable().describe("What tells them apart. Null unless another player's name sounds the same"),
    membership: Membership,
  })
  .meta({ id: 'Player' });
type Player = z.infer<typeof Player>;

const PlayerWithAccount = Player.extend({ account: CreditAndDebt.nullable().describe('Always null for a viewer') });
type PlayerWithAccount = z.infer<typeof PlayerWithAccount>;

const AccountCurrency = z.object({
  currency: z
    .string()
    .regex(/^[A-Z]{3}$/, because('invalid.currency'))
    .max(3)
    .optional()
    .describe("That of the accounts. With none given, the venue's"),
});

/** Gives the details that an operator may read. A viewer gets only the names, and everyone else gets them all. */
function detailsFor(
  { role }: Operator,
  { name, nickname, email, phone, member_number, notes }: PlayerDetails,
): PlayerDetails {
  return mayAct(role, 'cashier')
    ? { name, nickname, email, phone, member_number, notes }
    : { ...NO_DETAILS, name, nickname };
}

/** A list gives `memberships`, which it has read for all of its players at once. */
function playerViewIn(
  venue: Venue,
  reader: Operator,
  memberships?: Map<string, Membership>,
): (record: PlayerRecord) => Player {
  const tournaments = venue.tournaments.inTheRoom();
  return (record) => {
    const { id, state } = record;
    const ids = venue.players.idsOf(id);
    const playing_in = tournaments
      .filter(({ field }) => ids.some((one) => isStillIn(field, one)))
      .map(({ id, name }) => ({ id, name }));
    const namesake = venue.duplicates.namesakeFactsOf(id);
    const membership = (memberships ?? venue.memberships.ofMany([id])).get(id) ?? NO_MEMBERSHIP;
    return { id, ...detailsFor(reader, record), state, alias_ids: ids.slice(1), playing_in, namesake, membership };
  };
}

/** Reads all these players' accounts in one query, so that a long list costs hardly more than a short one. */
function withAccounts(
  venue: Venue,
  reader: Operator,
  records: PlayerRecord[],
  currency = venue.settings.current.currency,
): PlayerWithAccount[] {
  const ids = records.map(({ id }) => id);
  const accounts = reader.role === 'viewer' ? null : venue.books.balances.of(ids, currency);
  return records
    .map(playerViewIn(venue, reader, venue.memberships.ofMany(ids)))
    .map((player) => ({ ...player, account: accounts && (accounts.get(player.id) ?? NO_CREDIT_OR_DEBT) }));
}

function apartFrom({ players }: Venue, id: string): string[] {
  return players.presentIds(players.keptApartFrom(id));
}

export const playerRoutes = {
  'GET /players': route({
    summary: 'Find players by the start of any word of their name or nickname, or list everyone. Regulars come first',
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
          ? venue.player_search.findAmong(venue.memberships.idsWith(membership), q, limit, offset)
          : venue.player_search.find(q, limit, offset),
        currency,
      ),
    }),
  }),

  'GET /players/duplicates': route({
    summary: 'Pairs of records that may be one person, the older first',
    role: 'floor',
    reply: listOf(z.object({ players: z.array(Player), reason: z.enum(['name', 'email', 'phone']) })),
    async handle({ venue, operator }) {
      const pairs = await venue.duplicates.suggestions();
      const viewOf = playerViewIn(venue, operator);
      return { items: pairs.map(({ players, reason }) => ({ players: players.map(viewOf), reason })) };
    },
  }),

  'PUT /players/{id}/distinct/{player_id}': route({
    summary: 'Say that two records are different people, so that they are no longer suggested as duplicates',
    role: 'floor',
    reply: WriteReply,
    handle: ({ venue, origin, param }) =>
      writeReplyOf(venue.duplicates.setDistinct(origin, param('id'), param('player_id'), true), origin),
  }),

  'DELETE /players/{id}/distinct/{player_id}': route({
    summary: 'Let those two be suggested as duplicates again',
    role: 'floor',
    reply: WriteReply,
    handle: ({ venue, origin, param }) =>
      writeReplyOf(venue.duplicates.setDistinct(origin, param('id'), param('player_id'), false), origin),
  }),

  'GET /players/{id}': route({
    summary: 'A player, with their tournaments and results, newest first. A merged id gives the record that was kept',
    role: 'viewer',
    query: AccountCurrency,
    reply: PlayerWithAccount.extend({
      tournaments: z.array(Appearance),
      merged: z
        .array(Player.pick({ id: true, name: true, nickname: true, email: true, phone: true }))
        .describe('The records merged into this one'),
    }),
    handle({ venue, operator, param, query }) {
      const player = venue.players.find(param('id'));
      if (!player) return notFound('player');
      const tournaments = venue.players.appearancesOf(player.id).filter(({ status }) => status !== 'cancelled');
      const merged = venue.players.mergedInto(player.id).map((record) => {
        const { name, nickname, email, phone } = detailsFor(operator, record);
        return { id: record.id, name, nickname, email, phone };
      });
      const [view] = withAccounts(venue, operator, [player], query.currency);
      return { ...present(view, 'the player'), tournaments, merged };
    },
  }),

  'POST /players/unnamed': route({
    summary: 'Add a player such as "Guest 12", to be named or merged later',
    role: 'cashier',
    body: ChosenId,
    reply: WriteReply,
    handle: ({ venue, origin, body }) => writeReplyOf(venue.players.addUnnamed(origin, body.id), origin),
  }),

  'POST /players/{id}/merge': route({
    summary: 'Merge this record into another, which keeps its name and gains the history',
    role: 'floor',
    body: z.strictObject({ into_id: Id }),
    reply: WriteReply,
    handle: ({ venue, origin, param, body }) =>
      writeReplyOf(venue.merger.merge(origin, param('id'), body.into_id), origin),
  }),

  'POST /players/{id}/merge/preview': route({
    summary: 'The record as that merge would leave it. It changes nothing',
    role: 'floor',
    body: z.strictObject({ into_id: Id }),
    reply: z.object({
      player: Player,
      merged_id: z.string().describe('Of the record that goes, by which the merge can be undone'),
      spare: z
        .array(z.object({ detail: z.string(), kept: z.string(), other: z.string() }))
        .describe("Where both have a detail and they differ. The other record's goes into the notes"),
      accounts: z.array(z.string()).describe('What joining the two accounts does, for each currency that it changes'),
    }),
    handle: ({ venue, operator, param, body }) =>
      unlessRefused(venue.merger.plan(param('id'), body.into_id), ({ gone, joined, spare }) => ({
        merged_id: gone.id,
        player: playerViewIn(venue, operator)(joined),
        spare,
        accounts: venue.books.accounts.describeJoining(gone, joined).map(venue.settings.translate),
      })),
  }),

  'POST /players/{id}/unmerge': route({
    summary: 'Undo the merge of this record. It gets back its details, its tournaments and its keep-apart pairs',
    role: 'floor',
    reply: WriteReply,
    handle: ({ venue, origin, param }) => writeReplyOf(venue.merger.unmerge(origin, param('id')), origin),
  }),

  'GET /players/{id}/erase/preview': route({
    summary: 'What to know before erasing a player: where they are still playing, and what they owe or are owed',
    role: 'admin',
    reply: z.object({ warnings: z.array(z.string()) }),
    handle: ({ venue, param }) =>
      venue.players.find(param('id'))
        ? { warnings: venue.erasure_warnings.find(param('id')).map(venue.settings.translate) }
        : notFound('player'),
  }),

  'POST /players/{id}/erase': route({
    summary: "Erase a player's personal details for good. Their results and money stay",
    role: 'admin',
    body: z.strictObject({}),
    basis({ venue, param }) {
      const player = venue.players.find(param('id'));
      if (!player) return notFound('player');
      const warnings = venue.erasure_warnings.find(player.id).map(venue.settings.translate);
      return {
        values: { alias_ids: venue.players.idsOf(player.id).slice(1), warnings },
        describe: (changed) =>
          changed.includes('alias_ids')
            ? message('stale_write.player_merged', { player: player.name })
            : message('stale_write.erasure_warnings_changed', { player: player.name }),
      };
    },
    reply: WriteReply,
    handle({ venue, backups, origin, param }) {
      const outcome = venue.eraser.erase(origin, param('id'));
      // Making a backup also repeats the erasure in the earlier backups.
      if (!(outcome instanceof Refusal)) backups.request('play');
      return writeReplyOf(outcome, origin);
    },
  }),

  'POST /players': route({
    summary: 'Add a player',
    role: 'cashier',
    body: NewPlayer.extend(ChosenId.shape),
    basis: ({ venue, body: { name } }) => ({
      values: { namesake_id: venue.player_search.namesakeOf(name)?.id },
      describe: () => message('stale_write.namesake', { name }),
    }),
    reply: WriteReply,
    handle: ({ venue, origin, body }) => writeReplyOf(venue.players.add(origin, body), origin),
  }),

  'GET /players/{id}/apart': route({
    summary: 'Those whom a player is kept apart from',
    role: 'viewer',
    reply: listOf(z.object({ id: z.string(), name: z.string() })),
    handle: ({ venue, param }) =>
      venue.players.find(param('id'))
        ? { items: apartFrom(venue, param('id')).map((id) => ({ id, name: venue.players.nameOf(id) ?? '' })) }
        : notFound('player'),
  }),

  'PUT /players/{id}/apart': route({
    summary: 'Replace that list. Draws and suggestions keep each pair at different tables while they can',
    role: 'floor',
    body: z.strictObject({ player_ids: DistinctIds.max(MAX_KEPT_APART) }),
    basis: ({ venue, param }) =>
      recordBasis(message('record_name.kept_apart'), { player_ids: apartFrom(venue, param('id')) }),
    reply: WriteReply,
    handle: ({ venue, origin, param, body }) =>
      writeReplyOf(venue.players.keepApart(origin, param('id'), body.player_ids), origin),
  }),

  'PUT /players/{id}/apart/{player_id}': route({
    summary: 'Keep two players apart, and leave their other pairs as they are',
    role: 'floor',
    reply: WriteReply,
    handle: ({ venue, origin, param }) =>
      writeReplyOf(venue.players.setApart(origin, param('id'), param('player_id'), true), origin),
  }),

  'DELETE /players/{id}/apart/{player_id}': route({
    summary: 'Stop keeping two players apart',
    role: 'floor',
    reply: WriteReply,
    handle: ({ venue, origin, param }) =>
      writeReplyOf(venue.players.setApart(origin, param('id'), param('player_id'), false), origin),
  }),

  'PATCH /players/{id}': route({
    summary: "Correct a player's name, contact details or notes",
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
    handle: ({ venue, origin, param, body }) => venue.personal_links.issue(origin, param('id'), body.replace),
  }),
};
