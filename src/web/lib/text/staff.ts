import { CLUB_MESSAGES } from '#messages/en/club.ts';
import { PUBLIC_MESSAGES } from '#messages/en/public.ts';
import { RULES_MESSAGES } from '#messages/en/rules.ts';
import { STAFF_MESSAGES } from '#messages/en/staff.ts';
import { TV_MESSAGES } from '#messages/en/tv.ts';
import { LANGUAGES, type Language } from '#messages/languages.ts';
import { Translator } from '#messages/translator.ts';
import { message, type ParamsArgument } from '#rules/core/message.ts';
import { venue_locale } from './venue-locale.svelte.ts';

// The staff's screens run some of the rules themselves, so they need the rules' messages too.
const MESSAGES = { ...PUBLIC_MESSAGES, ...TV_MESSAGES, ...CLUB_MESSAGES, ...RULES_MESSAGES, ...STAFF_MESSAGES };

/** This is the reader's language, for the words that come from `Intl`, such as the names of days and currencies. */
export const language: Language = 'en';

const translators = new Map<string, Translator>();

/** A rule's message must show its amounts and numbers in the venue's locale, as it does when the server writes it. */
function translatorForVenue(): Translator {
  const locale = venue_locale.value ?? LANGUAGES.en;
  const found = translators.get(locale) ?? new Translator(MESSAGES, LANGUAGES.en, locale);
  translators.set(locale, found);
  return found;
}

export const translator: Pick<Translator, 'text' | 'parts'> = {
  text: (said) => translatorForVenue().text(said),
  parts: (said, tags) => translatorForVenue().parts(said, tags),
};

export function t<Code extends keyof typeof MESSAGES>(code: Code, ...params: ParamsArgument<Code>): string {
  return translator.text(message(code, ...params));
}

/** Gives the text of a message that was made elsewhere, such as a refusal's. */
export const textOf = translator.text;
