import type { ApiRequest } from '#lib/api/send.ts';
import { t } from '#lib/text/staff.ts';
import type { CommandName } from '#rules/commands/commands.ts';
import type { Write } from './outbox-entry.ts';

const RECORD_KINDS = [
  'adjustments',
  'blocks',
  'blueprints',
  'imports',
  'leagues',
  'membership',
  'multi-day-events',
  'operators',
  'players',
  'screens',
  'seasons',
  'series',
  'templates',
  'tills',
  'tournaments',
] as const;

export function commandTitle(name: CommandName): string {
  return t(`outbox.command.${name}`);
}

/** Makes the write for a change to one of the venue's records, and names it by the kind of record. */
export function recordWrite(request: ApiRequest, name?: unknown): Write {
  const kind = RECORD_KINDS.find((one) => request.path.startsWith(`/${one}`)) ?? 'venue';
  return { title: t(`outbox.record.${kind}`), detail: typeof name === 'string' ? name : '', request };
}
