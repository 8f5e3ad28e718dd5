import type { Message } from '../../core/message.ts';
import type { ASKED_OPTIONS } from '../options.ts';

/** A question is something that the sheet leaves open, and that an option settles. */
export interface Question {
  option: (typeof ASKED_OPTIONS)[number];
  text: Message;
  /** There are none to choose from where the answer is a year or a date. */
  answers: { value: string; label: Message }[];
  is_answered: boolean;
}

/** This is what was worked out from the sheet. It is only a guess while one of its questions has no answer. */
export interface Settled<Value> {
  value: Value;
  questions: Question[];
}
