import { PUBLIC_MESSAGES } from '#messages/en/public.ts';
import { LANGUAGES } from '#messages/languages.ts';
import { Translator } from '#messages/translator.ts';
import { message, type ParamsArgument } from '#rules/core/message.ts';

// A player's live page and the shared components take their text from here, so that they load no other catalogue.

export const translator = new Translator(PUBLIC_MESSAGES, LANGUAGES.en);

export function t<Code extends keyof typeof PUBLIC_MESSAGES>(code: Code, ...params: ParamsArgument<Code>): string {
  return translator.text(message(code, ...params));
}

/** Gives the text of a message that was made elsewhere, such as a refusal's. */
export const textOf = translator.text;
