import { z } from 'zod';
import { CreditAndDebt } from '../../../rules/accounts/credit-and-debt.ts';
import { message } from '../../../rules/core/message.ts';
import { notFound, Refusal } from '../../../rules/core/refusal.ts';
import { ledgerSpreadsheet } from '../../../rules/views/exports/ledger-spreadsheet.ts';
import { CashUp, cashUp } from '../../../rules/views/money/cash-up.ts';
import { PlayerStatement, playerStatement } from '../../../rules/views/money/player-statement.ts';
import { WaitingRollover } from '../../../venue/side-pots/rollovers.ts';
import { knownAccountId } from '../../../venue/tournaments/known-ids.ts';
import { FileFormat } from '../../http/spreadsheet-download.ts';
import { Download, listOf, route, unlessRefused } from '../../routing/route.ts';
import { downloadSpreadsheet } from '../../routing/spreadsheet-reply.ts';

export const moneyRoutes = {
  'GET /tournaments/{id}/players/{player_id}': route({
    summary: "One player's purchases, chain of knockouts and dues",
    role: 'viewer',
    reply: PlayerStatement,
    handle: ({ venue, param }) =>
      venue.players.nameOf(param('player_id')) === undefined
        ? notFound('player')
        : unlessRefused(venue.tournaments.find(param('id')), (found) =>
            playerStatement(found, knownAccountId(found, venue.players, param('player_id')), venue.lookupsFor(found)),
          ),
  }),

  'GET /tournaments/{id}/cash-up': route({
    summary: 'Where every coin is',
    role: 'viewer',
    reply: CashUp,
    handle: ({ venue, param }) =>
      unlessRefused(venue.tournaments.find(param('id')), (found) => cashUp(found, venue.lookupsFor(found))),
  }),

  'GET /tournaments/{id}/balances': route({
    summary: 'The accounts of its players, in its currency. Those with no credit and no debts are left out',
    role: 'cashier',
    reply: listOf(
      CreditAndDebt.extend({
        player_id: z.string(),
        owed_here: z.int().describe('The part of `owed` that is for this tournament'),
      }),
    ),
    handle: ({ venue, param }) =>
      unlessRefused(venue.tournaments.find(param('id')), ({ id, field, currency }) => {
        const accounts = venue.books.balances.of([...field.player_ids], currency);
        const here = venue.books.balances.owedTo(id);
        return {
          items: [...accounts].map(([player_id, account]) => ({
            player_id,
            ...account,
            owed_here: here.get(player_id) ?? 0,
          })),
        };
      }),
  }),

  'GET /tournaments/{id}/rollovers': route({
    summary: "The other nights' high hands that have rolled over, and that this one could take in",
    role: 'viewer',
    reply: listOf(WaitingRollover).extend({
      own: z.array(z.object({ pot_id: z.int(), amount: z.int() })).describe("This night's own that are still waiting"),
    }),
    handle: ({ venue, param }) =>
      unlessRefused(venue.tournaments.find(param('id')), (found) => ({
        items: venue.books.rollovers.waitingFor(found),
        own: venue.books.rollovers.waitingFrom(found),
      })),
  }),

  'GET /reserve': route({
    summary: 'The season reserve held back across all tournaments, in each currency',
    role: 'viewer',
    reply: listOf(z.object({ currency: z.string(), amount: z.int(), tournaments: z.int() })),
    handle: ({ venue }) => ({ items: venue.views.reserve() }),
  }),

  'GET /tournaments/{id}/ledger/export': route({
    summary: 'Every purchase and everything handed over, as a spreadsheet',
    role: 'viewer',
    query: FileFormat,
    reply: Download,
    handle(call) {
      const { tournaments, settings, books, lookupsFor } = call.venue;
      const found = tournaments.find(call.param('id'));
      if (found instanceof Refusal) return found;
      // Swedish writes times as ISO 8601 does, which every spreadsheet reads.
      const times = new Intl.DateTimeFormat('sv-SE', {
        timeZone: settings.current.time_zone,
        dateStyle: 'short',
        timeStyle: 'medium',
      });
      return downloadSpreadsheet(
        call,
        found.name,
        message('download_title.ledger'),
        ledgerSpreadsheet(
          found,
          lookupsFor({ id: found.id }),
          (at_ms) => times.format(at_ms),
          books.money_lines.recordsOf(found.id),
        ),
      );
    },
  }),
};
