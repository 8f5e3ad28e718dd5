import type { Message } from '../core/message.ts';
import { refuse, type Refusal } from '../core/refusal.ts';
import type { Chips } from '../core/units.ts';
import { NO_CHOICES, type Choices, type Final, type Moves, type Qualifier } from './final.ts';
import { stackCalculator, stackFault, type StackScale } from './stacks.ts';

/** `tied` is level with others at the cut, for the TD to settle. `reserve` is in line for a place that someone declines. */
export const INVITATION_STATUSES = ['invited', 'tied', 'reserve', 'declined'] as const;
type Status = (typeof INVITATION_STATUSES)[number];

export interface PlayerLookups {
  readonly idsOf: (player_id: string) => readonly string[];
  readonly isErased: (player_id: string) => boolean;
}

interface Person {
  /** This is the player's present id. */
  player_id: string;
  /** This is null for someone whom the standings don't rank. */
  qualifier: Qualifier | null;
  choices: Choices;
}

export interface Invitation extends Person {
  status: Status;
  /** The stack is null if nobody could start with it, and the fault then says why. */
  chips: Chips | null;
  fault: Message | null;
}

export function choicesOf({ choices }: Final, player_id: string, { idsOf }: PlayerLookups): Choices {
  return idsOf(player_id).flatMap((id) => choices.get(id) ?? [])[0] ?? NO_CHOICES;
}

/** Lists the qualifiers, and then the TD's other guests. Merged records make one person, and an erased player none. */
function peopleIn(final: Final, lookups: PlayerLookups): Person[] {
  const people = new Map<string, Person>();
  const add = (id: string, qualifier: Qualifier | null): void => {
    const [player_id = id] = lookups.idsOf(id);
    if (people.has(player_id) || lookups.isErased(player_id)) return;
    const choices = choicesOf(final, player_id, lookups);
    if (qualifier || choices.is_extra) people.set(player_id, { player_id, qualifier, choices });
  };
  for (const qualifier of final.terms.qualifiers) add(qualifier.player_id, qualifier);
  for (const id of final.choices.keys()) add(id, null);
  return [...people.values()];
}

/** Hands the places out by rank. Players who are level get theirs together, or else as the TD picks them. */
function statusesOf(people: readonly Person[], places: number): Map<Person, Status> {
  const statuses = new Map<Person, Status>();
  const contenders = people.filter(({ choices }) => choices.answer !== 'declined' && !choices.is_extra);
  let left = places;
  for (const level of Map.groupBy(contenders, ({ qualifier }) => qualifier?.rank).values()) {
    const picked = level
      .filter(({ choices }) => choices.pick_order !== null)
      .sort((a, b) => Number(a.choices.pick_order) - Number(b.choices.pick_order));
    const invited = level.length <= left ? level : picked.slice(0, left);
    for (const person of level)
      statuses.set(person, invited.includes(person) ? 'invited' : invited.length < left ? 'tied' : 'reserve');
    left = Math.max(0, left - level.length);
  }
  return statuses;
}

/**
 * Says who is invited, with what stack, best rank first. A decline, its undo and a merge all move the line with no rule
 * of their own.
 */
export function invitationsOf(final: Final, scale: StackScale, lookups: PlayerLookups): Invitation[] {
  const people = peopleIn(final, lookups);
  const statuses = statusesOf(people, final.terms.places);
  const stackOf = stackCalculator(final.terms, scale);
  // The formula has nothing to go on for an unranked guest, who gets what the last qualifier inside the cut does.
  const last_in = final.terms.qualifiers.slice(0, final.terms.places).at(-1);
  return people.map((person) => {
    const like = person.qualifier ?? last_in;
    const chips = person.choices.chips ?? (like ? stackOf(like) : scale.buy_in.chips);
    const fault = stackFault(chips, scale);
    const status = statuses.get(person) ?? (person.choices.answer === 'declined' ? 'declined' : 'invited');
    return { ...person, status, chips: fault ? null : chips, fault };
  });
}

export function invitationFor(
  invitations: readonly Invitation[],
  player_id: string,
  { idsOf }: PlayerLookups,
): Invitation | undefined {
  const [present_id] = idsOf(player_id);
  return invitations.find((one) => one.player_id === present_id);
}

/** Says who gains and who loses an invitation by a change to a final. */
export function movesBetween(from: Final, to: Final, scale: StackScale, lookups: PlayerLookups): Moves {
  const invitedTo = (final: Final): string[] =>
    invitationsOf(final, scale, lookups).flatMap(({ status, player_id }) => (status === 'invited' ? [player_id] : []));
  const [before, after] = [invitedTo(from), invitedTo(to)];
  return { in_ids: after.filter((id) => !before.includes(id)), out_ids: before.filter((id) => !after.includes(id)) };
}

export function isInContention({ status }: Pick<Invitation, 'status'>): boolean {
  return status === 'invited' || status === 'tied';
}

/** Counts the places that wait for the TD to settle a tie. */
export function openPlacesIn(invitations: readonly Invitation[], places: number): number {
  if (!invitations.some(({ status }) => status === 'tied')) return 0;
  return places - invitations.filter(({ status, choices }) => status === 'invited' && !choices.is_extra).length;
}

/** Refuses a formula that leaves a finalist with no stack to play. A reserve's is checked when their turn comes. */
export function requirePlayableStacks(
  invitations: readonly Invitation[],
  nameOf: (player_id: string) => string,
): Refusal | null {
  const { player_id, fault } = invitations.find((one) => isInContention(one) && one.fault) ?? {};
  return player_id && fault ? refuse('unplayable_stack', { player: nameOf(player_id), fault }, 'invalid') : null;
}
