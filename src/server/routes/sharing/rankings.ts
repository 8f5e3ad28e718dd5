import type { z } from 'zod';
import { present } from '../../../rules/core/assert.ts';
import { message } from '../../../rules/core/message.ts';
import type { Refusal } from '../../../rules/core/refusal.ts';
import { payingDayOf } from '../../../rules/tournament/lookups.ts';
import { RankingsResults, rankingsResults, RankingsScope } from '../../../rules/views/rankings/rankings-results.ts';
import { rankingsSpreadsheet } from '../../../rules/views/rankings/rankings-spreadsheet.ts';
import type { Venue } from '../../../venue/venue.ts';
import { FileFormat } from '../../http/spreadsheet-download.ts';
import { Download, route, unlessRefused } from '../../routing/route.ts';
import { downloadSpreadsheet } from '../../routing/spreadsheet-reply.ts';

function resultsFor(venue: Venue, id: string, scope: z.infer<typeof RankingsScope>): RankingsResults | Refusal {
  return unlessRefused(venue.tournaments.find(id), (found) =>
    rankingsResults(payingDayOf(found, venue.lookupsFor(found)), scope, {
      playerOf: (player_id) => present(venue.players.find(player_id), 'the player'),
      business_day: venue.settings.business_day,
    }),
  );
}

export const rankingsRoutes = {
  'GET /tournaments/{id}/results/rankings': route({
    summary: 'What the sheet for rankings sites would hold, with who is left out of it and why',
    role: 'floor',
    query: RankingsScope,
    reply: RankingsResults,
    handle: ({ venue, param, query }) => resultsFor(venue, param('id'), query),
  }),

  'GET /tournaments/{id}/results/rankings/export': route({
    summary: 'The results of a finished tournament or event, as a spreadsheet to send to rankings sites',
    role: 'floor',
    query: FileFormat.extend(RankingsScope.shape),
    reply: Download,
    handle: (call) =>
      unlessRefused(resultsFor(call.venue, call.param('id'), call.query), (results) =>
        downloadSpreadsheet(
          call,
          results.name,
          message('download_title.rankings'),
          rankingsSpreadsheet(results, call.venue.settings.translate),
        ),
      ),
  }),
};
