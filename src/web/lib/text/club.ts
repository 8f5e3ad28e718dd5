import { CLUB_MESSAGES } from '#messages/en/club.ts';
import { PUBLIC_MESSAGES } from '#messages/en/public.ts';
import { TV_MESSAGES } from '#messages/en/tv.ts';
import { LANGUAGES } from '#messages/languages.ts';
import { Translator } from '#messages/translator.ts';
import { message, type ParamsArgument } from '#rules/core/message.ts';

// The club's page, a game's page and a personal link take their text from here, so that the live page stays small.
const MESSAGES = { ...PUBLIC_MESSAGES, ...TV_MESSAGES, ...CLUB_MESSAGES };

/** Gives the text of a message that was made elsewhere, such as a refusal's. */
export const textOf = new Translator(MESSAGES, LANGUAGES.en).text;

export function t<Code extends keyof typeof MESSAGES>(code: Code, ...params: ParamsArgument<Code>): string {
  return textOf(message(code, ...params));
}
