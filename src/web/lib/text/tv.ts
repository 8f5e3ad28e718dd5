import { PUBLIC_MESSAGES } from '#messages/en/public.ts';
import { TV_MESSAGES } from '#messages/en/tv.ts';
import { LANGUAGES } from '#messages/languages.ts';
import { Translator } from '#messages/translator.ts';
import { message, type ParamsArgument } from '#rules/core/message.ts';

// A TV's screens take their text from here, so that a player's live page stays small.
const MESSAGES = { ...PUBLIC_MESSAGES, ...TV_MESSAGES };

/** Gives the text of a message that was made elsewhere, such as a game's name. */
export const textOf = new Translator(MESSAGES, LANGUAGES.en).text;

export function t<Code extends keyof typeof MESSAGES>(code: Code, ...params: ParamsArgument<Code>): string {
  return textOf(message(code, ...params));
}
