import { z } from 'zod';
import type { ReportRequest } from '../../../jobs/reports.ts';
import { Day } from '../../../rules/calendar/days.ts';
import { message } from '../../../rules/core/message.ts';
import { invalid, Refusal } from '../../../rules/core/refusal.ts';
import { FigureChoice, FigureList } from '../../../rules/reports/figure-list.ts';
import { Takings } from '../../../rules/reports/takings-schema.ts';
import { VenueSettings } from '../../../venue/settings/settings.ts';
import type { Venue } from '../../../venue/venue.ts';
import { spreadsheetFileOf } from '../../http/spreadsheet-download.ts';
import { Download, listOf, PageQuery, route } from '../../routing/route.ts';

const ReportQuery = z.object({
  from: Day.describe('The first business day'),
  to: Day.describe('The last business day'),
  currency: VenueSettings.shape.currency.optional().describe("By default, the venue's"),
});

function requestFor(
  { settings, storage: { disk } }: Venue,
  { from, to, currency }: z.infer<typeof ReportQuery>,
): ReportRequest | Refusal {
  if (to < from) return invalid('to', message('invalid.last_day_first', { from }));
  const { language, current, business_day: rule } = settings;
  const request = {
    folder: disk.folder,
    from,
    to,
    currency: currency ?? current.currency,
    rule,
    language,
    locale: current.locale,
  };
  return disk.requireFileIntact() ?? request;
}

// A report shows every operator's takings and the house's result, so a viewer or a cashier may not read one.
export const reportRoutes = {
  'GET /reports/takings': route({
    summary: 'Money in and out over some business days, with what it was for and what is held and owed',
    role: 'floor',
    query: ReportQuery,
    reply: Takings,
    handle({ venue, report_jobs, query }) {
      const request = requestFor(venue, query);
      return request instanceof Refusal ? request : report_jobs.run('readTakings', request);
    },
  }),

  'GET /reports/takings/items': route({
    summary: "The receipts, tournaments or balances that one of a report's figures is the sum of",
    role: 'floor',
    query: z.object({ ...ReportQuery.shape, ...FigureChoice.shape, ...PageQuery.shape }),
    reply: FigureList,
    handle({ venue, report_jobs, query }) {
      const request = requestFor(venue, query);
      return request instanceof Refusal ? request : report_jobs.run('readFigureList', request, query);
    },
  }),

  'GET /reports/takings/export': route({
    summary: 'A report as an xlsx workbook, with every line of money',
    role: 'floor',
    query: ReportQuery,
    reply: Download,
    async handle({ venue, report_jobs, query }) {
      const request = requestFor(venue, query);
      if (request instanceof Refusal) return request;
      const { from, to, currency } = request;
      const name = venue.settings.translate(message('download_title.report', { from, to, currency }));
      return spreadsheetFileOf(
        name,
        'xlsx',
        await report_jobs.run('writeReport', request, venue.settings.current.name),
      );
    },
  }),

  'GET /reports/seasons': route({
    summary: 'The business days from the first to the last tournament of each season, the latest first',
    role: 'floor',
    reply: listOf(z.object({ id: z.string(), name: z.string(), league_name: z.string(), from: Day, to: Day })),
    async handle({ venue: { storage, settings, system }, report_jobs }) {
      const items = await report_jobs.run(
        'readSeasonDays',
        storage.disk.folder,
        settings.business_day,
        system.time.now().at_ms,
      );
      return items instanceof Refusal ? items : { items };
    },
  }),
};
