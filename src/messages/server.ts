import type { Translate } from '../rules/core/message.ts';
import { CLUB_MESSAGES } from './en/club.ts';
import { PUBLIC_MESSAGES } from './en/public.ts';
import { RULES_MESSAGES } from './en/rules.ts';
import { TV_MESSAGES } from './en/tv.ts';
import { VENUE_MESSAGES } from './en/venue.ts';
import { LANGUAGES, type Language } from './languages.ts';
import { Translator, type Catalogue } from './translator.ts';

const CATALOGUES: Record<Language, Catalogue> = {
  en: { ...PUBLIC_MESSAGES, ...TV_MESSAGES, ...CLUB_MESSAGES, ...RULES_MESSAGES, ...VENUE_MESSAGES },
};

const translators = new Map<string, Translator>();

/** Gives the server's translator for one reader. `locale` is the venue's, and decides how figures are written. */
export function translatorFor(language: Language, locale: string): Translate {
  const key = `${language} ${locale}`;
  const translator = translators.get(key) ?? new Translator(CATALOGUES[language], LANGUAGES[language], locale);
  translators.set(key, translator);
  return translator.text;
}

/** The command line and the log are always in English. */
export const inEnglish = translatorFor('en', LANGUAGES.en);
