// Accepting a card decides through the command that the staff would have sent by hand, and answers the card's reports.
import { z } from 'zod';
import { isSame } from '../../core/equality.ts';
import { MAX_SEATS } from '../../core/limits.ts';
import { message } from '../../core/message.ts';
import { invalid, Refusal } from '../../core/refusal.ts';
import { Chips, Id, oneForEachPlayer } from '../../core/units.ts';
import { SeatNumber } from '../../seating/table-plan.ts';
import { answerReports, ofKind, type Answer, type Report, type ReportKind } from '../../table-reports/reports.ts';
import type { Context } from '../../tournament/context.ts';
import { namesFor } from '../../tournament/lookups.ts';
import type { Card } from '../../tournament/table-reports/cards.ts';
import { bustCountOf } from '../../tournament/table-reports/lives.ts';
import {
  proposedBust,
  proposedButton,
  proposedCounts,
  proposedRebuyer,
  type ProposedExit,
} from '../../tournament/table-reports/proposals.ts';
import { readingAt, type Tournament } from '../../tournament/tournament.ts';
import { chipCommands } from '../chips/chips.ts';
import type { Decision } from '../command.ts';
import { decideBust } from '../entries/bust.ts';
import { Hitmen } from '../entries/hitman-guards.ts';
import { topUpCommands } from '../entries/top-ups.ts';
import { handForHandCommands } from '../hand-for-hand/hand-for-hand.ts';
import { SALE_FIELDS } from '../money/sales.ts';
import { requireRightDay } from '../multi-day/day-guards.ts';
import { seatCommands } from '../seating/seats.ts';
import { obstacleTo, obstacleToBust, requireNotBagged } from './obstacles.ts';
import { StartingStacks, TableCounts } from './report-input.ts';

const ChangedExit = z.strictObject({
  player_id: Id,
  hitman_ids: Hitmen.optional(),
  stack: Chips.nullable().optional(),
  rebuy: z.boolean().optional(),
});

export const Acceptance = z.strictObject({
  report_id: Id.describe('Any report on the card. The others on it are accepted too'),
  players: oneForEachPlayer(ChangedExit, MAX_SEATS)
    .optional()
    .describe('For a bust: who went out. What is left out of a player stays as it was reported'),
  earlier_stacks: StartingStacks.optional().describe(
    'For a bust: the starting stacks of those already out on its hand',
  ),
  on_last_hand: z.boolean().optional().describe('For a bust in hand-for-hand play: it was on the hand that just ended'),
  player_id: Id.optional().describe('For a rebuy: who takes it'),
  seat: SeatNumber.optional().describe('For the button: where it is'),
  counts: TableCounts.optional().describe('For counts: those to record'),
  ...SALE_FIELDS,
});
type Acceptance = z.infer<typeof Acceptance>;

const KIND_OF_FIELD = {
  players: 'bust',
  earlier_stacks: 'bust',
  on_last_hand: 'bust',
  player_id: 'rebuy',
  seat: 'button',
  counts: 'counts',
} as const satisfies Partial<Record<keyof Acceptance, ReportKind>>;

/** This is what a card came to, and which of its wishes to rebuy the staff turned down. */
type Accepted = { events: Decision; is_changed?: boolean; declined?: Report[] };
type Accept = (tournament: Tournament, card: Card, input: Acceptance, context: Context) => Accepted;

function saleTermsIn({
  method,
  top_up,
  with_bounty,
  override,
}: Acceptance): Pick<Acceptance, keyof typeof SALE_FIELDS> {
  return { method, top_up, with_bounty, override };
}

const acceptBust: Accept = (tournament, card, input, context) => {
  const proposed = proposedBust(tournament, card);
  const players = (input.players ?? proposed.players).map((given): ProposedExit => {
    const { player_id } = given;
    const reported = proposed.players.find((one) => one.player_id === player_id);
    const {
      hitman_ids = reported?.hitman_ids ?? [],
      stack = reported?.stack ?? null,
      rebuy = !!reported?.rebuy,
    } = given;
    return { player_id, life: reported?.life ?? bustCountOf(tournament, player_id), hitman_ids, stack, rebuy };
  });
  const { earlier_stacks = proposed.earlier_stacks, on_last_hand = false } = input;
  const bust = {
    players: players.map((one) => ({ ...one, stack: one.stack ?? undefined })),
    earlier_stacks,
    on_last_hand,
    ...saleTermsIn(input),
  };
  const events =
    obstacleToBust(tournament, { ...proposed, players }, namesFor(tournament, context))?.refusal ??
    decideBust(tournament, bust, context, proposed.when);
  const knockoutsOf = (exits: ProposedExit[]): unknown => exits.map((one) => [one.player_id, one.hitman_ids]);
  return {
    events,
    is_changed: !isSame(knockoutsOf(players), knockoutsOf(proposed.players)),
    declined: ofKind(card.reports, 'rebuy').filter(
      ({ player }) => !players.some(({ player_id, rebuy }) => rebuy && player_id === player.player_id),
    ),
  };
};

const ACCEPT: Record<ReportKind, Accept> = {
  bust: acceptBust,
  rebuy(tournament, card, input, context) {
    const { player_id = proposedRebuyer(card) } = input;
    const { rebuy } = topUpCommands;
    const sale = { player_id, missed: false, ...saleTermsIn(input) };
    return {
      events: requireRightDay(tournament, rebuy) ?? rebuy.decide(tournament, sale, context),
      is_changed: player_id !== proposedRebuyer(card),
    };
  },
  button: (tournament, card, { seat = proposedButton(card) }, context) => ({
    events: seatCommands['set-button'].decide(tournament, { table_id: card.first.table_id, seat }, context),
    is_changed: seat !== proposedButton(card),
  }),
  hand(tournament, { first: { table_id, hand } }, _input, context) {
    const mark = { table_id, finished: true, hand_number: hand?.number };
    return { events: handForHandCommands['hand-for-hand/table'].decide(tournament, mark, context) };
  },
  counts(tournament, card, { counts }, context) {
    // Once the chips are bagged, the ordinary command would take a table's count for a correction of a bag.
    if (counts) {
      const events =
        requireNotBagged(tournament) ?? chipCommands['count-chips'].decide(tournament, { counts }, context);
      return { events, is_changed: true };
    }
    const stale = obstacleTo(tournament, card, readingAt(tournament, context), namesFor(tournament, context));
    return { events: stale?.refusal ?? [{ type: 'stacks.counted', counts: proposedCounts(tournament, card) }] };
  },
  floor: () => ({ events: [] }),
};

function requireFieldsFit(card: Card, input: Acceptance): Refusal | null {
  const stray = Object.entries(KIND_OF_FIELD).find(
    ([field, kind]) => kind !== card.kind && input[field as keyof Acceptance] !== undefined,
  );
  return stray ? invalid(stray[0], message('invalid.other_kind_of_report')) : null;
}

export function acceptCard(
  tournament: Tournament,
  card: Card,
  input: Acceptance,
  context: Context,
  trust: Pick<Answer, 'is_trusted'> = {},
): Decision {
  const refusal = requireFieldsFit(card, input);
  if (refusal) return refusal;
  const rebuyer_ids = ofKind(card.heeded, 'rebuy').map(({ player }) => player.player_id);
  const { events, is_changed, declined = [] } = ACCEPT[card.kind](tournament, card, input, { ...context, rebuyer_ids });
  if (events instanceof Refusal) return events;
  const { action_id } = context;
  const accepted = card.reports.filter((report) => !declined.includes(report));
  return [
    ...events,
    ...answerReports(accepted, { outcome: 'accepted', action_id, ...trust, ...(is_changed && { is_changed }) }),
    ...answerReports(declined, { outcome: 'dismissed', action_id }),
  ];
}
