import { z } from 'zod';
import { TABLE_LINK_ACTIONS } from '../../../rules/commands/table-links/links.ts';
import { message } from '../../../rules/core/message.ts';
import { KeyedLink } from '../../../venue/table-links/table-links.ts';
import { listOf, route, unlessRefused } from '../../routing/route.ts';

const NEW_LINK = TABLE_LINK_ACTIONS['table-links'];

export const tableLinkRoutes = {
  'GET /tournaments/{id}/table-links': route({
    summary: "The tables' links that work now, with their keys",
    role: 'floor',
    reply: listOf(KeyedLink),
    handle: ({ venue, param }) =>
      unlessRefused(venue.tournaments.find(param('id')), (found) => ({
        items: venue.audience.table_links.list(found),
      })),
  }),

  'POST /tournaments/{id}/table-links': route({
    summary: NEW_LINK.summary,
    role: NEW_LINK.role,
    body: NEW_LINK.input,
    basis: ({ venue, param, body }) =>
      unlessRefused(venue.tournaments.find(param('id')), ({ table_links }) => ({
        values: { link_id: table_links.by_table.get(body.table_id)?.id ?? null },
        describe: () => message('stale_write.table_link_changed'),
      })),
    reply: z.object({ key: z.string(), action_id: z.string() }),
    handle: ({ venue, origin, param, body }) =>
      unlessRefused(venue.tournaments.find(param('id')), (found) =>
        unlessRefused(venue.audience.table_links.replace(origin, found, body.table_id), ({ key }) => ({
          key,
          action_id: origin.action_id,
        })),
      ),
  }),
};
