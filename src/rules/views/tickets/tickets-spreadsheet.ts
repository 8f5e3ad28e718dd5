import type { Day } from '../../calendar/days.ts';
import { message, type Translate } from '../../core/message.ts';
import { amountsIn, headingsOf, type Column, type Spreadsheet } from '../exports/spreadsheets.ts';
import type { TicketView } from './ticket-view.ts';

const COLUMNS: Column[] = [
  'player',
  'ticket',
  'currency',
  'ticket_state',
  'satellite',
  'won_on',
  'ticket_event',
  'last_day',
  'ticket_history',
];

export function ticketsSpreadsheet(
  tickets: readonly TicketView[],
  dayOf: (at_ms: number) => Day,
  translate: Translate,
): Spreadsheet {
  return [
    headingsOf(COLUMNS, translate),
    ...tickets.map(({ name, value, currency, state, satellite, event, last_day, history }) => [
      name,
      ...amountsIn(currency)(value),
      currency,
      translate(message('ticket_state', { state })),
      satellite.name,
      dayOf(satellite.started_at_ms),
      event?.name ?? '',
      last_day ?? '',
      history.map(({ at_ms, text }) => `${dayOf(at_ms)} ${text}`).join(' '),
    ]),
  ];
}
