import { z } from 'zod';
import { message } from '../../../rules/core/message.ts';
import { notFound, Refusal } from '../../../rules/core/refusal.ts';
import { route, WriteReply, writeReplyOf } from '../../routing/route.ts';

export const erasureRoutes = {
  'GET /players/{id}/erase/preview': route({
    summary: 'What to know before erasing a player: where they are still playing, and what they owe or are owed',
    role: 'admin',
    reply: z.object({ warnings: z.array(z.string()) }),
    handle: ({ venue, param }) =>
      venue.players.find(param('id'))
        ? { warnings: venue.directory.erasure_warnings.find(param('id')).map(venue.settings.translate) }
        : notFound('player'),
  }),

  'POST /players/{id}/erase': route({
    summary: "Erase a player's personal details for good. Their results and money stay",
    role: 'admin',
    body: z.strictObject({}),
    basis({ venue, param }) {
      const player = venue.players.find(param('id'));
      if (!player) return notFound('player');
      const warnings = venue.directory.erasure_warnings.find(player.id).map(venue.settings.translate);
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
};
