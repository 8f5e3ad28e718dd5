import { z } from 'zod';
import { Id } from '../../../rules/core/units.ts';
import { Clearing, TypedName } from '../../../venue/sign-ups/flood-clearer.ts';
import { listOf, route } from '../../routing/route.ts';

const Undoable = z.object({ action_id: z.string().describe('`POST /typed-names/undo` takes it') });

export const floodRoutes = {
  'GET /typed-names': route({
    summary: 'The typed names that can be cleared, in all games that are not over, oldest first',
    role: 'admin',
    reply: listOf(TypedName),
    handle: ({ venue }) => ({ items: venue.club.flood_clearer.typedNames() }),
  }),

  'POST /typed-names/clear': route({
    summary: 'Do `sign-up/clear` in every game that has typed names from that time on',
    role: 'admin',
    body: Clearing,
    reply: Undoable,
    handle: ({ venue, origin, body }) =>
      venue.club.flood_clearer.clear(origin, body) ?? { action_id: origin.action_id },
  }),

  'POST /typed-names/undo': route({
    summary: 'Take back such a clearing, or an undo of one',
    role: 'admin',
    body: z.strictObject({ action_id: Id }),
    reply: Undoable,
    handle: ({ venue, origin, body }) =>
      venue.club.flood_clearer.undo(origin, body.action_id) ?? { action_id: origin.action_id },
  }),
};
