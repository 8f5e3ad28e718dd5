import english from 'i18n-iso-countries/langs/en.json' with { type: 'json' };
import { derivedOnce } from '../../core/derived.ts';
import { searchWords } from '../../core/name-matching.ts';
import { COUNTRIES, COUNTRY_BY_LONG_CODE } from './countries.ts';

/** A list's countries are read in the languages whose headings Felt knows. English is last, so that it decides a clash. */
const LANGUAGES = ['pl', 'fi', 'nb', 'da', 'sv', 'nl', 'pt', 'it', 'es', 'fr', 'de', 'en'];

/** People give these as their country, and ISO 3166-1 has only the kingdom that they make up. */
const BRITISH_NATIONS = ['england', 'scotland', 'wales', 'northernireland'];

function keyOf(text: string): string {
  return searchWords(text.replace(/&| and /gi, ' ')).join('');
}

function namesIn(language: string, style: 'short' | 'long'): (readonly [name: string, code: string])[] {
  const names = new Intl.DisplayNames(language, { type: 'region', style });
  const named = COUNTRIES.map((code) => [names.of(code) ?? code, code] as const);
  // An abbreviation means too many things: "EU" is French for the United States.
  return named.filter(([name]) => name !== name.toUpperCase());
}

/** The package adds the English names that `Intl` lacks, such as "Ivory Coast". */
const codesByName = derivedOnce((languages: readonly string[]): ReadonlyMap<string, string> => {
  const pairs = [
    ...Object.entries(english.countries).flatMap(([code, names]) =>
      [names].flat().map((name) => [name, code] as const),
    ),
    ...languages.flatMap((language) => [...namesIn(language, 'short'), ...namesIn(language, 'long')]),
    ...BRITISH_NATIONS.map((name) => [name, 'GB'] as const),
    ...COUNTRY_BY_LONG_CODE,
    ...COUNTRIES.map((code) => [code, code] as const),
  ];
  return new Map(pairs.map(([name, code]) => [keyOf(name), code]));
});

/** Gives the code of a country that a list names by a code or a name, or null if it is none that Felt knows. */
export function readCountry(text: string): string | null {
  return codesByName(LANGUAGES).get(keyOf(text)) ?? null;
}
