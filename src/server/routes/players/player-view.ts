import { z } from 'zod';
import { CreditAndDebt, NO_CREDIT_OR_DEBT } from '../../../rules/accounts/credit-and-debt.ts';
import { mayAct } from '../../../rules/core/roles.ts';
import { because } from '../../../rules/core/schema-messages.ts';
import { isStillIn } from '../../../rules/entries/field.ts';
import { Membership, NO_MEMBERSHIP } from '../../../rules/membership/membership.ts';
import { finalDayOf } from '../../../rules/multi-day/days.ts';
import { detailsIn, NO_DETAILS, type PlayerDetails } from '../../../rules/players/details.ts';
import { Namesake } from '../../../venue/players/duplicates.ts';
import type { PlayerRecord } from '../../../venue/players/players.ts';
import type { Operator } from '../../../venue/staff/staff.ts';
import type { Venue } from '../../../venue/venue.ts';

const NullableText = z.string().nullable();
const PrivateText = NullableText.describe('Always null for a viewer');

export const Player = z
  .object({
    id: z.string(),
    name: z.string(),
    nickname: NullableText,
    email: PrivateText,
    phone: PrivateText,
    member_number: PrivateText,
    notes: PrivateText,
    first_name: PrivateText,
    last_name: PrivateText,
    country: PrivateText,
    declines_rankings: z.boolean(),
    state: z.enum(['unnamed', 'named', 'merged', 'erased']),
    alias_ids: z.array(z.string()).describe('Of records merged into this one. A tournament may know them by one'),
    playing_in: z
      .array(z.object({ id: z.string(), name: z.string() }))
      .describe('Unfinished tournaments that they are still in, but for those planned for a later day'),
    namesake: Namesake.nullable().describe("What tells them apart. Null unless another player's name sounds the same"),
    membership: Membership,
  })
  .meta({ id: 'Player' });
export type Player = z.infer<typeof Player>;

export const PlayerWithAccount = Player.extend({
  account: CreditAndDebt.nullable().describe('Always null for a viewer'),
});
export type PlayerWithAccount = z.infer<typeof PlayerWithAccount>;

export const AccountCurrency = z.object({
  currency: z
    .string()
    .regex(/^[A-Z]{3}$/, because('invalid.currency'))
    .max(3)
    .optional()
    .describe("That of the accounts. With none given, the venue's"),
});

/** Gives the details that an operator may read. A viewer gets no contact details, notes, full name or country. */
export function detailsFor({ role }: Operator, details: PlayerDetails): PlayerDetails {
  const { name, nickname, declines_rankings } = details;
  return mayAct(role, 'cashier') ? detailsIn(details) : { ...NO_DETAILS, name, nickname, declines_rankings };
}

/** A list gives `memberships`, which it has read for all of its players at once. */
export function playerViewIn(
  venue: Venue,
  reader: Operator,
  memberships?: Map<string, Membership>,
): (record: PlayerRecord) => Player {
  // Someone who has bagged is free to play elsewhere until their final day starts.
  const tournaments = venue.tournaments.inTheRoom().filter((one) => !finalDayOf(one) || one.started_at_ms !== null);
  return (record) => {
    const { id, state } = record;
    const ids = venue.players.idsOf(id);
    const playing_in = tournaments
      .filter(({ field }) => ids.some((one) => isStillIn(field, one)))
      .map(({ id, name }) => ({ id, name }));
    const namesake = venue.directory.duplicates.namesakeFactsOf(id);
    const membership = (memberships ?? venue.memberships.ofMany([id])).get(id) ?? NO_MEMBERSHIP;
    return { id, ...detailsFor(reader, record), state, alias_ids: ids.slice(1), playing_in, namesake, membership };
  };
}

/** Reads all these players' accounts in one query, so that a long list costs hardly more than a short one. */
export function withAccounts(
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
