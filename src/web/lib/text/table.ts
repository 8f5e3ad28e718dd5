import { PUBLIC_MESSAGES } from '#messages/en/public.ts';
import { TABLE_MESSAGES } from '#messages/en/table.ts';
import { LANGUAGES } from '#messages/languages.ts';
import { Translator } from '#messages/translator.ts';
import { message, type ParamsArgument } from '#rules/core/message.ts';

// A table's page takes its text from here, so that a player's live page stays small.
const MESSAGES = { ...PUBLIC_MESSAGES, ...TABLE_MESSAGES };

const translator = new Translator(MESSAGES, LANGUAGES.en);

export function t<Code extends keyof typeof MESSAGES>(code: Code, ...params: ParamsArgument<Code>): string {
  return translator.text(message(code, ...params));
}
