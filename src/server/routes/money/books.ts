import { z } from 'zod';
import { businessDayOf, startOfBusinessDay } from '../../../rules/calendar/business-day.ts';
import { Id } from '../../../rules/core/units.ts';
import { UndoPreview } from '../../../rules/views/accounts/undo-preview.ts';
import { route } from '../../routing/route.ts';
import { settlingReplyOf, VenueActionReply, venueActionReplyOf } from '../../routing/venue-action-reply.ts';

export const booksRoutes = {
  'GET /books': route({
    summary: 'Which parts of the books the venue uses. The app shows no others',
    role: 'viewer',
    reply: z.object({
      has_accounts: z
        .boolean()
        .describe(
          'Accounts are turned on, or someone has paid through one, or owes for more than a game that is under way',
        ),
    }),
    handle({ venue: { books, settings, system } }) {
      const rule = settings.business_day;
      const today_ms = startOfBusinessDay(businessDayOf(system.time.now().at_ms, rule), rule);
      return { has_accounts: books.account_use.is_on || books.accounts.areInUse(today_ms) };
    },
  }),

  'POST /venue/undo/preview': route({
    summary: 'Which box or till the undo of a payment into or out of an account would change. It changes nothing',
    role: 'cashier',
    body: z.strictObject({ action_id: Id }),
    reply: UndoPreview,
    handle: ({ venue, body }) => venue.books.undo_previews.of(body.action_id),
  }),

  'POST /venue/undo': route({
    summary: "Undo an action of the venue's own, such as a payment into an account, or take back such an undo",
    role: 'cashier',
    body: z.strictObject({ action_id: Id }),
    reply: VenueActionReply,
    async handle({ venue, requireSignedIn, origin, body: { action_id } }) {
      const { settler, settled_nights, actions } = venue.books;
      if (settler.owns(action_id)) return settlingReplyOf(venue, origin, await settler.undo(origin, action_id));
      await settled_nights.loadForUndo(action_id);
      return requireSignedIn() ?? venueActionReplyOf(venue, actions.undo(origin, action_id));
    },
  }),
};
