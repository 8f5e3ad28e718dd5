import { z } from 'zod';
import { Refusal } from '../../../rules/core/refusal.ts';
import { Id } from '../../../rules/core/units.ts';
import { OwnReportsView } from '../../../rules/views/table-links/own-reports-view.ts';
import { OwnReportBody, TableReportBody } from '../../../rules/commands/table-links/report-bodies.ts';
import { TableView } from '../../../rules/views/table-links/table-view.ts';
import type { FoundPlayer, Sending } from '../../../venue/table-links/report-intake.ts';
import type { FoundLink } from '../../../venue/table-links/table-links.ts';
import { senderAddressOf } from '../../http/connection.ts';
import { parseInput } from '../../http/input.ts';
import { withPublicTournament } from '../../routing/public-tournament.ts';
import { route, unlessRefused, type Route, type RouteCall } from '../../routing/route.ts';

type Call = RouteCall<'anyone', unknown, unknown>;
type Find<Found> = (call: Call) => Found | Refusal;
type OpenRoute<Body extends z.ZodType, Reply extends z.ZodType> = Route<'anyone', Body, z.ZodObject, Reply>;

const ReportReply = z.object({ id: z.string().describe("The report's") });
const ReportPath = z.object({ report_id: Id });

function sendingOf(call: Call): Sending {
  return {
    action_id: call.origin.action_id,
    waited_ms: call.origin.waited_ms,
    names: call.disclosure().names,
    requireWithinRate: (tournament, source) =>
      call.report_rates.requireWithinRate(senderAddressOf(call.http), tournament, source),
  };
}

const byTableKey: Find<FoundLink> = ({ venue, param }) => venue.audience.table_links.find(param('key'));

const byPhone: Find<FoundPlayer> = (call) =>
  withPublicTournament(call, (found) =>
    call.venue.audience.reports.findPlayer(found, 'phone', call.param('player_id')),
  );

const byPersonalLink: Find<FoundPlayer> = (call) => {
  const { personal_links, reports } = call.venue.audience;
  return unlessRefused(personal_links.ownerOf(call.param('key')), ({ id }) =>
    withPublicTournament(call, (found) => reports.findPlayer(found, 'personal_link', id)),
  );
};

function readOwn(
  find: Find<FoundPlayer>,
  { summary }: Pick<Route, 'summary'>,
): OpenRoute<z.ZodType, typeof OwnReportsView> {
  return route({
    summary,
    role: 'anyone',
    reply: OwnReportsView,
    handle: (call) =>
      unlessRefused(find(call), (found) => call.venue.audience.reports.ofPlayer(found, call.disclosure().names)),
  });
}

function sendOwn(
  find: Find<FoundPlayer>,
  { summary }: Pick<Route, 'summary'>,
): OpenRoute<typeof OwnReportBody, typeof ReportReply> {
  return route({
    summary,
    role: 'anyone',
    body: OwnReportBody,
    reply: ReportReply,
    handle: (call) =>
      unlessRefused(find(call), (found) =>
        call.venue.audience.reports.sendFromPlayer(found, call.body, sendingOf(call)),
      ),
  });
}

function takeBack(
  find: Find<FoundLink | FoundPlayer>,
  { summary }: Pick<Route, 'summary'>,
): OpenRoute<z.ZodType, typeof ReportReply> {
  return route({
    summary,
    role: 'anyone',
    reply: ReportReply,
    handle(call) {
      const path = parseInput(ReportPath, { report_id: call.param('report_id') });
      if (path instanceof Refusal) return path;
      return unlessRefused(find(call), (found) =>
        call.venue.audience.reports.takeBack(found, path.report_id, sendingOf(call)),
      );
    },
  });
}

export const reportingRoutes = {
  'GET /table/{key}': route({
    summary: "A table's view",
    role: 'anyone',
    reply: TableView,
    handle: (call) =>
      unlessRefused(byTableKey(call), (found) => call.venue.audience.table_links.view(found, call.disclosure())),
  }),

  'POST /table/{key}/reports': route({
    summary: 'Report from a table. The report waits for the TD, unless the link is trusted',
    role: 'anyone',
    body: TableReportBody,
    reply: ReportReply,
    handle: (call) =>
      unlessRefused(byTableKey(call), (found) =>
        call.venue.audience.reports.sendFromTable(found, call.body, sendingOf(call)),
      ),
  }),

  'DELETE /table/{key}/reports/{report_id}': takeBack(byTableKey, {
    summary: "Take back a table's report that still waits",
  }),

  'GET /public/{public_key}/players/{player_id}/reports': readOwn(byPhone, {
    summary: "What a player's phone can report, and what became of its reports. It is for the room only",
  }),
  'POST /public/{public_key}/players/{player_id}/reports': sendOwn(byPhone, {
    summary: "Say from a player's phone that they are out. It is for the room only, and always waits for the TD",
  }),
  'DELETE /public/{public_key}/players/{player_id}/reports/{report_id}': takeBack(byPhone, {
    summary: "Take back a report from a player's phone that still waits",
  }),

  'GET /me/{key}/reports/{public_key}': readOwn(byPersonalLink, {
    summary: 'What a personal link can report, and what became of its reports',
  }),
  'POST /me/{key}/reports/{public_key}': sendOwn(byPersonalLink, {
    summary: 'Say by a personal link that its player is out. It always waits for the TD',
  }),
  'DELETE /me/{key}/reports/{public_key}/{report_id}': takeBack(byPersonalLink, {
    summary: 'Take back a report by a personal link that still waits',
  }),
};
