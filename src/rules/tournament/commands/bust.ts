import { z } from 'zod';
import { present } from '../../assert.ts';
import { roundNumber } from '../../blinds/structure.ts';
import type { Award } from '../../bounties/awards.ts';
import { deriveHunt, knockOut } from '../../bounties/hunt.ts';
import type { Bust, Casualty } from '../../entries/field.ts';
import { allAccepted, Refusal } from '../../refusal.ts';
import { sum } from '../../sums.ts';
import { areDistinct, Chips, Id } from '../../units.ts';
import { listed, ordinal } from '../../wording.ts';
import { command, type Context } from '../command.ts';
import { eventOf, eventsOf, findEvent, type Action, type Event } from '../events.ts';
import { readingAt, type Tournament } from '../tournament.ts';
import { wordsFor, type Words } from '../words.ts';
import { Hitmen, ifCannotPass, ifNotHitmen, positionBefore } from './bust-order.ts';
import { findSeatOf, ifNotRunning } from './guards.ts';
import { paymentsIn, receiptNumbersOf, RECEIPTS_REPLY, SALE, sell, tellSale } from './selling.ts';
import { VOIDING } from './voiding.ts';

const MAX_OUT_ON_ONE_HAND = 100;

const Named = z.strictObject({
  player_id: Id,
  hitman_ids: Hitmen.default([]),
  stack: Chips.optional().describe('At the start of the hand. It ranks players who go out at one table'),
  rebuy: z.boolean().default(false).describe('They rebuy at once, and keep their seat'),
});

const Hand = z.strictObject({
  players: z
    .array(Named)
    .min(1)
    .max(MAX_OUT_ON_ONE_HAND)
    .refine((players) => areDistinct(players.map(({ player_id }) => player_id)), 'A player is named twice'),
  before_action_id: Id.optional().describe('For a bust that was missed: the bust that it came before'),
  ...SALE,
});
type Hand = z.infer<typeof Hand>;

/** A bust that is put in late takes the time of the one that it came before. */
export function bustAt(
  tournament: Tournament,
  position: number,
  facts: Pick<Bust, 'exit' | 'players'>,
  context: Context,
): Bust {
  const { level, elapsed_ms: now_ms } = readingAt(tournament, context);
  const now = { round_number: roundNumber(tournament.config.levels, level), elapsed_ms: now_ms };
  const { round_number, elapsed_ms } = tournament.field.busts[position] ?? now;
  return { action_id: context.action_id, round_number, elapsed_ms, ...facts };
}

export function ifNobodyLeft({ seating }: Tournament, going_out: number): Refusal | null {
  if (going_out < seating.seats.size) return null;
  return new Refusal('nobody_left', 'That would leave nobody at the tables. Somebody won the hand.');
}

function casualtiesOf(tournament: Tournament, { players }: Hand, position: number, words: Words): Casualty[] | Refusal {
  const hand = { position, player_ids: players.map(({ player_id }) => player_id) };
  return allAccepted(
    players.map(({ player_id, hitman_ids, stack = null }) => {
      const seat = findSeatOf(tournament, player_id, words);
      if (seat instanceof Refusal) return seat;
      return ifNotHitmen(tournament, hitman_ids, hand, words) ?? { player_id, hitman_ids, stack, seat };
    }),
  );
}

/** One award for each hitman, however many heads they took. */
function announce({ ledger, field, config }: Tournament, bust: Bust, position: number): Event[] {
  const hunt = deriveHunt(ledger, field.busts.slice(0, position), config.bounty);
  const won = knockOut(hunt, bust, config.bounty).flatMap(({ head, awards }) => (head > 0 ? awards : []));
  const awards = [...Map.groupBy(won, ({ player_id }) => player_id)].map(([player_id, own]) => ({
    player_id,
    cash: sum(own.map(({ cash }) => cash)),
    onto_head: sum(own.map(({ onto_head }) => onto_head)),
  }));
  return awards.length > 0 ? [{ type: 'bounties.announced', awards }] : [];
}

/** "finished 3rd, winning $200". */
export function tellFinish(action: Action, id: string, words: Words): string {
  const { place, prize, is_tied } = present(
    eventsOf(action, 'field.place_announced').find(({ player_id }) => player_id === id),
    'a place',
  );
  return `${is_tied ? 'tied for' : 'finished'} ${ordinal(place)}${prize > 0 ? `, winning ${words.money(prize)}` : ''}`;
}

function tellAward({ player_id, cash, onto_head }: Award, words: Words): string {
  const name = words.player(player_id);
  if (cash === 0) return onto_head > 0 ? `${words.money(onto_head)} goes on ${name}'s head.` : '';
  return `Pay ${name} ${words.money(cash)}${onto_head > 0 ? `; ${words.money(onto_head)} goes on their head` : ''}.`;
}

export const bustCommands = {
  bust: command({
    summary: 'Record who went out, and any rebuy with it. Several players mean one hand',
    role: 'floor',
    input: Hand,
    decide(tournament, hand, context) {
      const { busts } = tournament.field;
      const words = wordsFor(tournament, context);
      const position = ifNotRunning(tournament) ?? positionBefore(tournament, hand.before_action_id);
      if (position instanceof Refusal) return position;
      const players = casualtiesOf(tournament, hand, position, words);
      if (players instanceof Refusal) return players;
      const bust = bustAt(tournament, position, { exit: 'bust', players }, context);
      const objection =
        ifNobodyLeft(tournament, players.length) ?? ifCannotPass(tournament, bust, busts.slice(position), words);
      if (objection) return objection;

      const sequels = allAccepted(
        hand.players.map(({ player_id, rebuy }): Event[] | Refusal => {
          if (!rebuy) return [{ type: 'seating.left', player_id }];
          const payment = sell(tournament, { ...hand, kind: 'rebuy', player_id, opens_life: true }, context);
          return payment instanceof Refusal
            ? payment
            : [
                { type: 'field.revived', player_id },
                { type: 'ledger.paid', payment },
              ];
        }),
      );
      if (sequels instanceof Refusal) return sequels;
      const after = busts[position - 1]?.action_id ?? null;
      return [{ type: 'field.busted', bust, after }, ...announce(tournament, bust, position), ...sequels.flat()];
    },
    tell(action, words) {
      const exits = eventOf(action, 'field.busted').bust.players.map(({ player_id, hitman_ids }) => {
        const rebuy = paymentsIn(action).find((payment) => payment.player_id === player_id);
        const how = hitman_ids.length > 0 ? `was knocked out by ${listed(hitman_ids.map(words.player))}` : 'busted';
        return `${words.player(player_id)} ${how} and ${rebuy ? tellSale(rebuy, words) : tellFinish(action, player_id, words)}.`;
      });
      const awards = findEvent(action, 'bounties.announced')?.awards ?? [];
      return [...exits, ...awards.map((award) => tellAward(award, words))].filter(Boolean).join(' ');
    },
    undo: VOIDING,
    reply: {
      schema: RECEIPTS_REPLY.schema.extend({
        bounties: z.array(z.object({ player_id: z.string(), cash: z.int(), onto_head: z.int() })),
      }),
      of: (action) => ({
        bounties: findEvent(action, 'bounties.announced')?.awards ?? [],
        receipt_numbers: receiptNumbersOf(action),
      }),
    },
  }),
};
