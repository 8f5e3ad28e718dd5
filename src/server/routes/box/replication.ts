import { UnsentAction } from '../../../venue/replication/unsent-actions.ts';
import { listOf, route } from '../../routing/route.ts';

export const replicationRoutes = {
  'GET /unsent-actions': route({
    summary: 'On a box that has been replaced: what it recorded that the main box does not have',
    role: 'admin',
    reply: listOf(UnsentAction),
    handle: ({ venue }) => ({ items: venue.storage.unsent_actions.all() }),
  }),
};
