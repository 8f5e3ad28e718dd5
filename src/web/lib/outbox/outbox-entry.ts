import type { ApiRequest } from '#lib/api/send.ts';
import type { CommandName } from '#rules/commands/commands.ts';
import { MAX_WAIT_MS } from '#rules/core/limits.ts';
import type { Amount } from '#rules/core/message.ts';
import type { SeenValues } from '#rules/core/stale-writes.ts';
import type { PaymentTerms } from '#rules/money/purchases.ts';

/** A tap is a tournament's command that the TD need not wait for, with what their screen showed at the time. */
export interface Tap {
  command: CommandName;
  seq: number;
  /** This is the time by the box's clock. */
  at_ms: number;
  /** The screen was not up to date, so the tap is checked as a late one however soon it arrives. */
  was_behind: boolean;
  /** The TD has been told of a conflict with the actions up to this one, and wants to go ahead. */
  accepted_seq?: number;
  offers_undo?: boolean;
  /** These are the names of the players that it is about, by id. */
  names: Record<string, string>;
}

/** A write is one thing that the TD asked for. */
export interface Write {
  /** The title says what kind of thing it is, and the detail says whom or what it is about. */
  title: string;
  detail: string;
  /** This is the money that changed hands, which must go back if the write is dropped. */
  money?: { price: Amount; method: PaymentTerms };
  /** These are the side pots that a sale's money includes, at the prices that were taken. */
  stakes?: { name: string; price: number }[];
  /** This request must succeed first. It adds the new player whom a buy-in is for. */
  first?: ApiRequest;
  request: ApiRequest;
  tournament?: { id: string; name: string };
  tap?: Tap;
  /** This is an action of the venue's own. If it has to wait, the toast that says it has arrived offers an Undo. */
  is_venue_action?: boolean;
  /** The write puts its operator at another till, which then takes the money of the writes behind it. */
  changes_till?: boolean;
  /** The write changes this player's account. Like a tap, it is not waited for. */
  holder_id?: string;
  /** The request saves a form, so a conflict is settled value by value. */
  is_edit?: boolean;
}

export interface OutboxEntry extends Write {
  /** This is also the action's id, so however often it is sent, it happens once. */
  id: string;
  made_at_ms: number;
  /** A change of till that was ahead of it in the queue reached the box at this time. */
  till_changed_at_ms?: number;
  /**
   * An entry is `prompt` for the moment in which an answer is expected, and `waiting` after that. One that was `dropped`
   * after it had been sent stays until the box has said whether it arrived. One that was `sent` by another tab stays for
   * a moment with its `answer`, for the tab that made it.
   */
  state: 'prompt' | 'waiting' | 'refused' | 'dropped' | 'sent';
  was_sent: boolean;
  answer?: object;
  /** `name` is that of the thing that the refusal is about, such as a side pot. */
  refusal?: { code: string; text: string; name?: string; current?: SeenValues };
}

/** Gives the request as it is sent now. One that has waited says so, since the box must place it in the past. */
export function requestOf(entry: OutboxEntry, sender: string): ApiRequest {
  const { request, tap, state, made_at_ms, till_changed_at_ms } = entry;
  // The parts of a batch that was split are ordered by fractions of a millisecond.
  const since_ms = Math.floor(till_changed_at_ms ?? made_at_ms);
  const waited = state === 'prompt' ? {} : { waited_ms: Math.min(Math.max(0, Date.now() - since_ms), MAX_WAIT_MS) };
  if (!tap || (state === 'prompt' && !tap.was_behind)) return { ...request, ...waited };
  const { at_ms, seq, accepted_seq } = tap;
  return { ...request, ...waited, body: { ...request.body, late: { at_ms, seq, accepted_seq, sender } } };
}

export function labelOf({ title, detail }: Write): string {
  return [title, detail].filter(Boolean).join(' · ');
}
