import { z } from 'zod';
import type { Reading } from '../../clock/reading.ts';
import { nameSources, otherHitmen } from '../../commands/table-reports/describe.ts';
import { OBSTACLE_KINDS, obstacleTo } from '../../commands/table-reports/obstacles.ts';
import { bareValue, message, sentences, type Message } from '../../core/message.ts';
import { bustsOnHand } from '../../entries/field.ts';
import { loserOf } from '../../entries/places.ts';
import { FLOOR_REASONS } from '../../table-reports/floor-reasons.ts';
import { isProven, ofKind, REPORT_KINDS } from '../../table-reports/reports.ts';
import type { Names } from '../../tournament/lookups.ts';
import { bindingBusts } from '../../tournament/table-reports/binding.ts';
import { waitingCards, type Card } from '../../tournament/table-reports/cards.ts';
import { hasJustRebought } from '../../tournament/table-reports/desk-sales.ts';
import {
  proposedBust,
  proposedButton,
  proposedCounts,
  proposedRebuyer,
  type ProposedBust,
} from '../../tournament/table-reports/proposals.ts';
import { isOver, type Tournament } from '../../tournament/tournament.ts';
import { Named, TrustedBusts, trustedBusts } from './trusted-busts.ts';

/** No screen has room for more, and the view must stay small however many tables report. */
const MAX_CARDS_SHOWN = 30;

export const ReportCard = z
  .object({
    report_id: z.string().describe('Its first report, by which it can be accepted or dismissed'),
    report_ids: z.array(z.string()),
    kind: z.enum(REPORT_KINDS),
    seq: z.int().describe('When it was reported'),
    at_ms: z.int(),
    table_id: z.string(),
    hand_number: z.int().nullable().describe('Null outside hand-for-hand play'),
    text: z.string().describe('What it says'),
    source_text: z.string().describe('Who sent it'),
    players: z
      .array(Named.extend({ hitman_ids: z.array(z.string()), stack: z.int().nullable(), rebuy: z.boolean() }))
      .describe('For a bust or a rebuy'),
    counts: z.array(Named.extend({ chips: z.int() })),
    seat: z.int().nullable().describe('For the button'),
    reason: z.enum(FLOOR_REASONS).nullable().describe('For a call for the floor'),
    wants_stacks: z.boolean().describe('Several at one table are out on this hand, and tie unless each has a stack'),
    notes: z.array(z.string()).describe('What to know before accepting, such as that its reports differ'),
    obstacle: z
      .object({ kind: z.enum(OBSTACLE_KINDS), code: z.string(), text: z.string() })
      .nullable()
      .describe("Why it can't be accepted as it stands"),
  })
  .meta({ id: 'ReportCard' });
export type ReportCard = z.infer<typeof ReportCard>;

export const TableReportsView = TrustedBusts.extend({
  is_used: z.boolean().describe('Something has been reported in this tournament'),
  cards: z.array(ReportCard).describe(`Those that wait, oldest first, and ${MAX_CARDS_SHOWN} at most`),
  card_count: z.int(),
});
export type TableReportsView = z.infer<typeof TableReportsView>;

type Content = Partial<Omit<ReportCard, 'text' | 'notes'>> & { text: Message; notes?: Message[] };

function wantsStacks(tournament: Tournament, { players, earlier_stacks, when }: ProposedBust): boolean {
  const recorded = bustsOnHand(tournament.field, when.hand_id).flatMap((bust) => bust.players.map(loserOf));
  const out = players.flatMap(({ player_id, stack, rebuy }) =>
    rebuy ? [] : { player_id, stack, table_id: when.table_ids.get(player_id) },
  );
  const on_other_cards = bindingBusts(tournament)
    .flatMap((report) => (report.hand?.hand_id === when.hand_id ? report.players.map(loserOf) : []))
    .filter((other) => [...recorded, ...players].every(({ player_id }) => player_id !== other.player_id));
  const at_table = [...recorded, ...on_other_cards, ...out].filter(({ table_id }) => table_id === out[0]?.table_id);
  const isUnknown = ({ player_id, stack }: (typeof at_table)[number]): boolean =>
    stack === null && earlier_stacks.every((one) => one.player_id !== player_id);
  return at_table.length > 1 && at_table.some(isUnknown);
}

function recentRebuys(tournament: Tournament, card: Card, player_ids: string[], names: Names): Message[] {
  return player_ids
    .filter((id) => hasJustRebought(tournament, card, id, names))
    .map((id) => message('card.just_rebought', { player: names.player(id) }));
}

function bustContent(tournament: Tournament, card: Card, names: Names): Content {
  const bust = proposedBust(tournament, card);
  const may_repeat = ofKind(card.heeded, 'bust').some((report) => report.may_repeat);
  const players = bust.players.map(({ player_id, hitman_ids, stack, rebuy }) => {
    return { player_id, name: names.player(player_id), hitman_ids, stack, rebuy };
  });
  return {
    text: sentences(
      ...players.map(({ name: player, hitman_ids, rebuy }) =>
        message('card.bust', { player, hitmen: hitman_ids.map(names.player), hitman_count: hitman_ids.length, rebuy }),
      ),
    ),
    players,
    wants_stacks: wantsStacks(tournament, bust),
    notes: [
      ...otherHitmen(ofKind(card.reports, 'bust'), bust.players, names),
      ...(may_repeat
        ? [message('card.may_repeat')]
        : recentRebuys(
            tournament,
            card,
            players.map(({ player_id }) => player_id),
            names,
          )),
    ],
  };
}

function contentOf(tournament: Tournament, card: Card, names: Names): Content {
  const table = names.table(card.first.table_id);
  switch (card.kind) {
    case 'bust':
      return bustContent(tournament, card, names);
    case 'rebuy': {
      const player_id = proposedRebuyer(card);
      const name = names.player(player_id);
      const players = [{ player_id, name, hitman_ids: [], stack: null, rebuy: true }];
      return {
        text: message('card.rebuy', { player: name }),
        players,
        notes: recentRebuys(tournament, card, [player_id], names),
      };
    }
    case 'button': {
      const seat = proposedButton(card);
      return { text: message('card.button', { table, seat }), seat };
    }
    case 'hand':
      return { text: message('card.hand', { table, hand: card.first.hand?.number ?? 0 }) };
    case 'counts': {
      const counts = proposedCounts(tournament, card).map(({ player_id, to }) => {
        return { player_id, name: names.player(player_id), chips: to };
      });
      return { text: message('card.counts', { table, count: counts.length }), counts };
    }
    case 'floor': {
      const reason = ofKind(card.reports, 'floor').findLast((call) => call.reason)?.reason ?? null;
      return { text: message('card.floor', { table, reason: reason ?? 'other' }), reason };
    }
  }
}

function cardView(tournament: Tournament, card: Card, reading: Reading, names: Names): ReportCard {
  const { id, kind, seq, at_ms, table_id, hand } = card.first;
  const { text, notes = [], ...content } = contentOf(tournament, card, names);
  const obstacle = obstacleTo(tournament, card, reading, names);
  return {
    report_id: id,
    report_ids: card.reports.map((report) => report.id),
    kind,
    seq,
    at_ms,
    table_id,
    hand_number: hand?.number ?? null,
    text: names.translate(text),
    source_text: names.translate(bareValue(nameSources(card.reports, names))),
    players: [],
    counts: [],
    seat: null,
    reason: null,
    wants_stacks: false,
    ...content,
    notes: [...new Set(notes.map((note) => names.translate(note)))],
    obstacle: obstacle && {
      kind: obstacle.kind,
      code: obstacle.refusal.code,
      text: names.translate(obstacle.refusal.message),
    },
  };
}

/** Once play is over, only a bust or a rebuy can still matter, since it may show that the result is wrong. */
export function shownCards(tournament: Tournament): readonly Card[] {
  const cards = tournament.cancelled ? [] : waitingCards(tournament);
  return isOver(tournament) ? cards.filter(({ kind }) => kind === 'bust' || kind === 'rebuy') : cards;
}

export function tableReportsView(tournament: Tournament, reading: Reading, names: Names): TableReportsView {
  const all = shownCards(tournament);
  // Anyone can report from a phone, so those cards never crowd out a table's.
  const isFromPhones = ({ first }: Card): number => Number(!isProven(first));
  const chosen = new Set(all.toSorted((a, b) => isFromPhones(a) - isFromPhones(b)).slice(0, MAX_CARDS_SHOWN));
  return {
    is_used: tournament.table_reports.by_source.size > 0,
    cards: all.filter((card) => chosen.has(card)).map((card) => cardView(tournament, card, reading, names)),
    card_count: all.length,
    ...trustedBusts(tournament, names),
  };
}
