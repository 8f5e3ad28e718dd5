import { resolve } from '$app/paths';
import { Refusal } from '#rules/core/refusal.ts';
import { send, type ReplyTo } from '#lib/api/send.ts';
import { isOnGuestPort } from '#lib/api/guest-port.ts';

const ASK_AGAIN_MS = 2000;

type Box = ReplyTo<'GET /box'>;

/** Callers share one question, so that a long outage doesn't pile them up. */
let asking: Promise<Box> | null = null;
let last_answer: Box | null = null;

async function askUntilAnswered(): Promise<Box> {
  for (;;) {
    const box = await send('GET /box');
    if (!(box instanceof Refusal)) return (last_answer = box);
    if (last_answer) return last_answer;
    await new Promise((resume) => setTimeout(resume, ASK_AGAIN_MS));
  }
}

/** Asks the box about itself. It waits for a first answer, since a guessed address could be printed on a card. */
export function answerOfBox(): Promise<Box> {
  return (asking ??= askUntilAnswered().finally(() => (asking = null)));
}

/**
 * Returns the address for TVs and players' phones. It is not this page's own if that is the staff's HTTPS, which would
 * bring a warning, or "localhost", which works only on the box itself.
 */
export async function boxAddress(): Promise<string> {
  return (isOnGuestPort() ? null : (await answerOfBox()).link_address) ?? location.origin;
}

/** Returns the address at which players reach the box from home, or null if it has none. */
export async function publicAddress(): Promise<string | null> {
  return isOnGuestPort() ? location.origin : (await answerOfBox()).public_url;
}

/** Returns the address for a link that people keep or pass on. With no public address, it works only in the room. */
export async function homeAddress(): Promise<string> {
  return (await publicAddress()) ?? boxAddress();
}

/** Returns the address that leads the staff to their pages, which is never a replica's. */
export async function mainBoxAddress(): Promise<string> {
  const { main_address, link_address } = await answerOfBox();
  return main_address ?? link_address ?? location.origin;
}

/** Returns the link that opens a tournament's public page on a phone in the room, with no need of the internet. */
export async function publicLink(key: string): Promise<string> {
  return (await boxAddress()) + resolve('/p/[key]', { key });
}

/** Returns the link to the same page for use at home, where players sign up. */
export async function homeLink(key: string): Promise<string> {
  return (await homeAddress()) + resolve('/p/[key]', { key });
}
