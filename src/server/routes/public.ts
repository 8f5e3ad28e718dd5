import { z } from 'zod';
import { Id } from '../../rules/core/units.ts';
import { Level } from '../../rules/structure/level.ts';
import { PublicRow } from '../../rules/views/entries/public-rows.ts';
import { ReceiptView } from '../../rules/views/receipts/receipt-views.ts';
import { Bracket } from '../../rules/views/shootouts/bracket.ts';
import { PublicView } from '../../rules/views/tournament/public-view.ts';
import { StakesView } from '../../venue/leagues/live-stakes.ts';
import { OwnStatement } from '../../venue/public/personal-accounts.ts';
import { PersonalPage } from '../../venue/public/personal-links.ts';
import { VenueSettings } from '../../venue/settings/settings.ts';
import { ownName } from '../routing/own-name.ts';
import { withPublicTournament } from '../routing/public-tournament.ts';
import { listOf, route, unlessRefused, type RouteServices } from '../routing/route.ts';
import { receiptNumberIn } from './money/receipts.ts';

function nameOf(call: RouteServices, player_id: string | null, name: string): string {
  return ownName(call, { name, nickname: call.venue.players.find(player_id ?? '')?.nickname ?? null });
}

function ownReceipt(call: RouteServices, receipt: ReceiptView): ReceiptView {
  return { ...receipt, player_name: nameOf(call, receipt.player_id, receipt.player_name) };
}

export const publicRoutes = {
  'GET /public/{public_key}': route({
    summary: 'The public view',
    role: 'anyone',
    reply: PublicView,
    handle: (call) =>
      withPublicTournament(call, (found) => call.venue.audience.public_views.summary(found, call.disclosure())),
  }),

  'GET /public/{public_key}/players': route({
    summary: 'The field: those still in, then the placed from best to worst',
    role: 'anyone',
    reply: listOf(PublicRow),
    handle: (call) =>
      withPublicTournament(call, (found) => ({
        items: call.venue.audience.public_views.field(found, call.disclosure()),
      })),
  }),

  'GET /public/{public_key}/players/{player_id}': route({
    summary: "One player's row of the field",
    role: 'anyone',
    reply: PublicRow,
    handle: (call) =>
      withPublicTournament(call, (found) =>
        call.venue.audience.public_views.row(found, call.param('player_id'), call.disclosure()),
      ),
  }),

  'GET /public/{public_key}/structure': route({
    summary: 'The levels',
    role: 'anyone',
    reply: listOf(Level),
    handle: (call) => withPublicTournament(call, ({ config }) => ({ items: config.levels })),
  }),

  'GET /public/{public_key}/prizes': route({
    summary: 'Every prize, first place first, before any deal. There are none if the view has `hides_winnings`',
    role: 'anyone',
    reply: listOf(z.int()),
    handle: (call) =>
      withPublicTournament(call, (found) => ({
        items: call.venue.audience.public_views.prizes(found, call.disclosure()),
      })),
  }),

  'GET /public/{public_key}/bracket': route({
    summary: "A shootout's rounds, with each table and who came through",
    role: 'anyone',
    reply: Bracket,
    handle: (call) =>
      withPublicTournament(call, (found) => call.venue.audience.public_views.bracket(found, call.disclosure().names)),
  }),

  'GET /public/{public_key}/stakes': route({
    summary: 'What a running league night means for its season. For any other tournament the lists are empty',
    role: 'anyone',
    query: z.object({ player_id: Id.optional() }),
    reply: StakesView,
    handle: (call) =>
      withPublicTournament(call, (found) =>
        call.venue.club.stakes.view(found, call.disclosure(), call.query.player_id),
      ),
  }),

  'GET /me/{key}': route({
    summary: "A player's own tournaments and balance, with a payment request if they owe",
    role: 'anyone',
    reply: PersonalPage,
    handle: (call) =>
      unlessRefused(call.venue.audience.personal_links.page(call.param('key')), (page) => ({
        ...page,
        name: nameOf(call, page.player_id, page.name),
      })),
  }),

  'GET /me/{key}/statement': route({
    summary: "A page of the statement of a player's own account",
    role: 'anyone',
    query: z.object({
      currency: VenueSettings.shape.currency.optional().describe("With none given, the venue's"),
      before: z.coerce.number().int().min(0).optional(),
    }),
    reply: OwnStatement,
    handle: ({ venue, param, query }) => venue.audience.personal_links.statement(param('key'), query),
  }),

  'GET /me/{key}/receipts/{number}': route({
    summary: "One of a player's own receipts",
    role: 'anyone',
    reply: ReceiptView,
    handle: (call) =>
      unlessRefused(
        call.venue.audience.personal_links.receipt(call.param('key'), receiptNumberIn(call.param('number'))),
        (receipt) => ownReceipt(call, receipt),
      ),
  }),

  'GET /me/{key}/tournaments/{id}/receipts': route({
    summary: "A player's own receipts from one tournament",
    role: 'anyone',
    reply: listOf(ReceiptView),
    handle: (call) =>
      unlessRefused(call.venue.audience.personal_links.receipts(call.param('key'), call.param('id')), (receipts) => ({
        items: receipts.map((receipt) => ownReceipt(call, receipt)),
      })),
  }),
};
