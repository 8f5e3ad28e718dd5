import { z } from 'zod';
import { Id } from '../../rules/core/units.ts';
import { route } from '../routing/route.ts';
import { settlingReplyOf, VenueActionReply, venueActionReplyOf } from '../routing/venue-action-reply.ts';

export const booksRoutes = {
  'GET /books': route({
    summary: 'Which parts of the books the venue uses. The app shows no others',
    role: 'viewer',
    reply: z.object({
      has_accounts: z.boolean().describe('Accounts are turned on, or someone owes or has paid through one'),
    }),
    handle: ({ venue: { books } }) => ({
      has_accounts: books.account_use.is_on || books.accounts.are_in_use,
    }),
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
