import type { z } from 'zod';
import type { Message } from '../../rules/core/message.ts';
import type { Refusal } from '../../rules/core/refusal.ts';
import type { Spreadsheet } from '../../rules/views/exports/spreadsheets.ts';
import { spreadsheetFileOf, type FileFormat } from '../http/spreadsheet-download.ts';
import type { RouteCall } from './route.ts';

/** Writes a spreadsheet in the format that the request asks for. The file is named for its owner and its title. */
export async function downloadSpreadsheet(
  {
    venue,
    file_jobs,
    query: { format },
  }: Pick<RouteCall<'viewer', unknown, z.infer<typeof FileFormat>>, 'venue' | 'file_jobs' | 'query'>,
  owner_name: string,
  title: Message,
  spreadsheet: Spreadsheet,
): Promise<File | Refusal> {
  const text = venue.settings.translate(title);
  return spreadsheetFileOf(
    `${owner_name} ${text}`,
    format,
    await file_jobs.run('writeSpreadsheet', format, text, spreadsheet),
  );
}
