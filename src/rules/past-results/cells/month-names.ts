import { DAY_MS } from '../../core/durations.ts';
import { foldText } from '../../core/name-matching.ts';

const LANGUAGES = 'en,de,de-AT,nl,fr,es,pt,it,ca,sv,da,nb,fi,pl,cs,sk,hu,ro,el,tr,ru,uk'.split(',');

/** People and spreadsheets use these short names, which Intl does not give. */
const OTHER_SPELLINGS = Object.entries({ sept: 9, mrz: 3, maerz: 3, febr: 2, juill: 7 });

/** The names have no case and no accents. */
export interface CalendarNames {
  months: ReadonlyMap<string, number>;
  weekdays: ReadonlySet<string>;
}

/** Gives the last word of each name, since Catalan's months begin with a preposition. */
function namesIn(locale: string, part: 'month' | 'weekday', instants: number[]): string[][] {
  // Slavic and Greek months have another form beside a day's number.
  const forms = [{}, { day: 'numeric' } as const].flatMap((day) =>
    (['long', 'short'] as const).map(
      (length) => new Intl.DateTimeFormat(locale, { ...day, [part]: length, timeZone: 'UTC', calendar: 'gregory' }),
    ),
  );
  return instants.map((at_ms) =>
    forms.flatMap((form) => {
      const name = form.formatToParts(at_ms).find(({ type }) => type === part)?.value ?? '';
      return (
        foldText(name)
          .match(/\p{L}+/gu)
          ?.slice(-1) ?? []
      );
    }),
  );
}

const known = new Map<string, CalendarNames>();

/** Where two languages give one name to different months, the venue's own wins. */
export function calendarNamesFor(locale: string): CalendarNames {
  const cached = known.get(locale);
  if (cached) return cached;
  const mid_months = Array.from({ length: 12 }, (_, index) => (index * 30 + 15) * DAY_MS);
  const week = Array.from({ length: 7 }, (_, index) => index * DAY_MS);
  const locales = [locale, ...LANGUAGES].reverse();
  const months = locales.flatMap((one) =>
    namesIn(one, 'month', mid_months).flatMap((names, index) => names.map((name) => [name, index + 1] as const)),
  );
  const names = {
    months: new Map([...OTHER_SPELLINGS, ...months]),
    weekdays: new Set(locales.flatMap((one) => namesIn(one, 'weekday', week).flat())),
  };
  known.set(locale, names);
  return names;
}
