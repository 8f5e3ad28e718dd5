import { withPlainApostrophes } from '../../core/name-matching.ts';
import { visibleText } from '../../core/typed-text.ts';

/** This is one line of a pasted chat, without what the chat's app put around it. */
export interface ChatLine {
  /** Lines are counted from 1. */
  line: number;
  text: string;
}

/** A text that was pasted with no times or senders is one message. */
export interface ChatMessage {
  sender: string | null;
  lines: ChatLine[];
}

const DATE = String.raw`\d{1,4}[./-]\s?\d{1,2}(?:[./-]\s?\d{1,4})?\.?`;
const TIME = String.raw`\d{1,2}[:.]\d\d(?:[:.]\d\d)?(?:\s?[ap]\.?\s?m\.?)?`;
const STAMP = String.raw`(?:${DATE},?\s${TIME}|${TIME}(?:,?\s${DATE})?)`;

/** WhatsApp puts a time before each message, in brackets or with a dash. Its own notices have no sender. */
const STAMPED = new RegExp(String.raw`^(?:\[${STAMP}\]|${DATE},?\s${TIME}\s-)\s*(?:([^:]{1,80}):(?:\s|$))?(.*)$`, 'iu');
/** Telegram and Discord put the sender and the time on a line above the message. */
const SENDER_ABOVE = new RegExp(String.raw`^(.{1,80}?)(?:,\s\[${STAMP}\]|\s—\s(?:\p{L}+\s\p{L}+\s)?${STAMP})$`, 'iu');

/** Makes one form of what keyboards and apps write in several, such as "1️⃣" for "1.". */
function plainLine(text: string): string {
  const numbered = text.replace(/(?:\d\ufe0f?\u20e3)+|🔟/gu, (keys) => `${keys.replace(/\D/g, '') || '10'}. `);
  return visibleText(withPlainApostrophes(numbered).normalize('NFKC').replaceAll('\t', ', '))
    .replace(/[\s\p{Cc}\p{Cs}]+/gu, ' ')
    .replace(/^[, ]+|[, ]+$/g, '');
}

/** No list has a longer line than this, so the rest of one is not read. */
const MAX_LINE_LENGTH = 2_000;

export function messagesIn(pasted: string): ChatMessage[] {
  const messages: ChatMessage[] = [{ sender: null, lines: [] }];
  for (const [index, raw] of pasted.split(/\r\n|[\n\r\u2028\u2029]/).entries()) {
    const whole = plainLine(raw.slice(0, MAX_LINE_LENGTH));
    const [stamped, sender_before, text = whole] = STAMPED.exec(whole) ?? [];
    const sender_above = stamped ? undefined : SENDER_ABOVE.exec(whole)?.[1];
    const sender = sender_before ?? sender_above;
    // WhatsApp puts a tilde before the name of someone who is not in the phone's contacts.
    if (sender) messages.push({ sender: sender.replace(/^~\s*/, '').trim() || null, lines: [] });
    const is_from_the_app = stamped ? !sender : sender_above !== undefined;
    if (text !== '' && !is_from_the_app) messages.at(-1)?.lines.push({ line: index + 1, text: text.trim() });
  }
  return messages;
}
