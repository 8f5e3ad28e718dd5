import { language } from '#lib/text/staff.ts';
import { COUNTRIES } from '#rules/players/countries/countries.ts';

const NAMES = new Intl.DisplayNames(language, { type: 'region' });

export function countryName(code: string): string {
  return NAMES.of(code) ?? code;
}

export function countryOptions(): [code: string, name: string][] {
  const options = COUNTRIES.map((code): [string, string] => [code, countryName(code)]);
  return options.sort(([, a], [, b]) => a.localeCompare(b, language));
}
