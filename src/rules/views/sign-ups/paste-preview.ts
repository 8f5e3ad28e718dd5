import { z } from 'zod';
import { eventsOfPaste } from '../../commands/sign-ups/paste.ts';
import { present } from '../../core/assert.ts';
import { MAX_BATCH, MAX_CHAT_CHARACTERS } from '../../core/limits.ts';
import { refuse, type Refusal } from '../../core/refusal.ts';
import { Id } from '../../core/units.ts';
import type { ChatPerson } from '../../sign-ups/chat/people.ts';
import { readChat } from '../../sign-ups/chat/read-chat.ts';
import { lineOf, rowOfSignUp, SIGN_UP_STATUSES, type LineRow } from '../../sign-ups/line.ts';
import type { MatchName } from '../../sign-ups/name-fit.ts';
import { PastedList, effectOfPaste, rowsFor, type PastedPerson, type PasteEffect } from '../../sign-ups/pasted-list.ts';
import { ANSWERS, SIGN_UPS_SLICE } from '../../sign-ups/sign-ups.ts';
import { namesFor, type Lookups } from '../../tournament/lookups.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { nameOfRow } from './sign-up-rows.ts';

const Status = z.enum(SIGN_UP_STATUSES);

export const PasteChoice = z.strictObject({
  index: z.int().min(0).max(MAX_BATCH).describe("Into the preview's `people`"),
  player_id: Id.nullable().optional().describe('Null leaves the name to be matched at the door'),
  answer: z.enum(ANSWERS).optional(),
  is_skipped: z.boolean().optional(),
});
export type PasteChoice = z.infer<typeof PasteChoice>;

export const PasteRequest = z.strictObject({
  text: z.string().max(MAX_CHAT_CHARACTERS),
  choices: z.array(PasteChoice).max(MAX_BATCH).default([]),
  drops_missing: z.boolean().optional().describe('With none given, true if the text has most of the last list'),
});
export type PasteRequest = z.infer<typeof PasteRequest>;

export const PastePreview = z.object({
  people: z.array(
    z.object({
      name: z.string(),
      answer: z.enum(ANSWERS),
      guests: z.int(),
      guests_before: z.int().describe('How many of their guests the sign-ups have now'),
      is_reserve: z.boolean(),
      doubt: z.string().nullable().describe('A line that may give them another answer. A choice for them clears it'),
      player_id: z.string().nullable(),
      candidate_ids: z.array(z.string()).describe('The players who may be meant'),
      is_skipped: z.boolean(),
      from: Status.nullable().describe('Null for someone who is not on the list yet'),
      to: Status.nullable(),
    }),
  ),
  missing: z.array(z.string()).describe('Those whom an earlier paste added and this text lacks'),
  unread: z
    .array(z.object({ line: z.int(), text: z.string(), is_doubtful: z.boolean().describe('It may be an answer') }))
    .describe('Lines that were not understood'),
  reserves_in: z.int().describe("How many of the chat's waiting list the cap leaves room for"),
  in_count: z.int(),
  waiting_count: z.int(),
  changes_anything: z.boolean(),
  list: PastedList.extend({ people: z.array(PastedList.shape.people.element) }).describe('The body of `sign-up/paste`'),
});
export type PastePreview = z.infer<typeof PastePreview>;

type Choice = ChatPerson & { player_id: string | null; candidate_ids: string[]; is_skipped: boolean };

/** A name keeps the match that it was given before. Two names of one list are never both taken for the same player. */
function withMatches(
  read: ChatPerson[],
  known: (LineRow | undefined)[],
  choices: PasteChoice[],
  match: MatchName,
): Choice[] {
  const matches = read.map(({ name }) => match(name));
  const likely = matches.map(({ sure }, index) => known[index]?.player_id ?? sure?.id ?? null);
  return read.map((person, index) => {
    const id = likely[index] ?? null;
    const is_shared = !known[index]?.player_id && likely.indexOf(id) !== likely.lastIndexOf(id);
    const choice = choices.find((one) => one.index === index);
    const { player_id = is_shared ? null : id, answer = person.answer, is_skipped = false } = choice ?? {};
    const candidate_ids = matches[index]?.candidates.map((one) => one.id) ?? [];
    return { ...person, answer, player_id, candidate_ids, is_skipped, doubt: choice ? null : person.doubt };
  });
}

function asPasted({ name, player_id, answer, guests, is_reserve }: Choice): PastedPerson {
  return { name, answer, guests, is_reserve, ...(player_id !== null && { player_id }) };
}

function lineAfter(tournament: Tournament, effect: PasteEffect, lookups: Lookups): LineRow[] {
  const trial = { ...tournament, sign_ups: structuredClone(tournament.sign_ups) };
  for (const event of eventsOfPaste(effect)) SIGN_UPS_SLICE.evolve(trial, event, { seq: 0, at_ms: 0, instant_ms: 0 });
  return lineOf(trial, lookups);
}

/** Reads a chat's list, and says what pasting it would do. It works that out as the command does, so the two can't disagree. */
export function pastePreview(
  tournament: Tournament,
  request: PasteRequest,
  lookups: Lookups & { newId: () => string },
): PastePreview | Refusal {
  const { sign_ups } = tournament;
  const { people: read, unread } = readChat(request.text, lookups.matchName);
  if (read.length > MAX_BATCH) return refuse('too_many_pasted', { most: MAX_BATCH }, 'too_large');
  const before = lineOf(tournament, lookups);
  const chosen = withMatches(read, rowsFor(read, sign_ups, before, lookups), request.choices, lookups.matchName);
  const kept = chosen.filter(({ is_skipped }) => !is_skipped);
  const people = kept.map(asPasted);

  // One line such as "Dan can't make it" is no new version of the list, and must not take everyone else off.
  const { missing, ids } = effectOfPaste(sign_ups, before, { people, drops_missing: false }, lookups);
  const { drops_missing = ids.filter((id) => sign_ups.all.has(id)).length > missing.length } = request;
  const effect = effectOfPaste(sign_ups, before, { people, drops_missing }, lookups);
  const after = lineAfter(tournament, effect, lookups);
  const statusIn = (line: LineRow[], person: Choice): LineRow['status'] | null =>
    person.is_skipped ? null : (rowOfSignUp(line, present(effect.ids[kept.indexOf(person)], 'an id'))?.status ?? null);
  const guestsOf = (person: Choice): number => {
    const own_ids = rowOfSignUp(before, effect.ids[kept.indexOf(person)] ?? '')?.ids ?? [];
    return before.filter(({ id, status }) => status !== 'out' && own_ids.includes(sign_ups.all.get(id)?.host?.id ?? ''))
      .length;
  };
  const names = namesFor(tournament, lookups);
  return {
    people: chosen.map((person) => ({
      ...person,
      guests_before: guestsOf(person),
      from: statusIn(before, person),
      to: statusIn(after, person),
    })),
    missing: missing.map((row) => nameOfRow(row, names)),
    unread,
    reserves_in: kept.filter((person) => person.is_reserve && statusIn(after, person) === 'in').length,
    in_count: after.filter(({ status }) => status === 'in').length,
    waiting_count: after.filter(({ status }) => status === 'waiting').length,
    changes_anything: people.length > 0 && effect.changes.length > 0,
    list: { people, drops_missing },
  };
}
