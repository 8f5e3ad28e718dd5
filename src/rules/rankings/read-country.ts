import { derivedOnce } from '../core/derived.ts';
import { searchWords } from '../core/name-matching.ts';
import { COUNTRIES } from './countries.ts';

/** A list's countries are read in the languages whose headings Felt knows. English is last, so that it decides a clash. */
const LANGUAGES = ['pl', 'fi', 'nb', 'da', 'sv', 'nl', 'pt', 'it', 'es', 'fr', 'de', 'en'];

/** People write these, and `Intl` does not. */
const EVERYDAY_NAMES = {
  GB: ['uk', 'greatbritain', 'england', 'scotland', 'wales', 'northernireland'],
  US: ['usa', 'unitedstatesofamerica'],
  NL: ['holland', 'thenetherlands'],
  CZ: ['czechrepublic'],
  TR: ['turkey'],
  AE: ['uae'],
  HK: ['hongkong'],
  MO: ['macau', 'macao'],
};

function keyOf(text: string): string {
  return searchWords(text.replace(/&|\band\b/gi, ' ')).join('');
}

const codesByName = derivedOnce((languages: readonly string[]): ReadonlyMap<string, string> => {
  const named = languages.flatMap((language) => {
    const names = new Intl.DisplayNames(language, { type: 'region' });
    return COUNTRIES.map((code) => [keyOf(names.of(code) ?? code), code] as const);
  });
  const everyday = Object.entries(EVERYDAY_NAMES).flatMap(([code, names]) =>
    names.map((name) => [name, code] as const),
  );
  return new Map([...named, ...everyday, ...COUNTRIES.map((code) => [code.toLowerCase(), code] as const)]);
});

/** Gives the code of a country that a list names by its code or its name, or null if it is none that Felt knows. */
export function readCountry(text: string): string | null {
  return codesByName(LANGUAGES).get(keyOf(text)) ?? null;
}
