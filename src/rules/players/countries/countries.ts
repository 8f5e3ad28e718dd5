import codes from 'i18n-iso-countries/codes.json' with { type: 'json' };

/** This has the two-letter code for each three-letter one of ISO 3166-1, and Kosovo's, which it has yet to assign. */
export const COUNTRY_BY_LONG_CODE: ReadonlyMap<string, string> = new Map(
  codes.map(([code = '', long_code = '']) => [long_code, code]),
);

export const COUNTRIES: readonly string[] = [...COUNTRY_BY_LONG_CODE.values()];
