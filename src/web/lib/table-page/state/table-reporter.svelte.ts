import { requestFor, send, type RequestParts } from '#lib/api/send.ts';
import { ReportSender } from '#lib/report-sending/report-sender.svelte.ts';
import { isPending, type Said, type ShownReport } from '#lib/report-sending/shown-report.ts';
import { Refusal } from '#rules/core/refusal.ts';
import type { FloorReason } from '#rules/table-reports/floor-reasons.ts';
import type { BustedSeat } from '#rules/commands/table-links/report-bodies.ts';
import type { BustDraft, Loser } from './bust-draft.svelte.ts';
import { joinWishes, type TableReport } from './latest-reports.ts';
import type { SeatedPlayer, TableFeed } from './table-feed.svelte.ts';
import type { TypedChips } from './typed-chips.svelte.ts';

type Body = RequestParts<'POST /table/{key}/reports'>['body'];

/** The box refuses a report if anyone else is in one of these seats by the time that it arrives. */
function seatedOf(players: SeatedPlayer[]): { seat: number; player_id: string }[] {
  return [...new Map(players.map(({ seat, player_id }) => [seat, { seat, player_id }])).values()];
}

/** Makes a table's reports, and knows what has become of them. */
export class TableReporter {
  readonly sender: ReportSender;
  readonly reports: TableReport[];

  constructor(private readonly feed: TableFeed) {
    this.sender = new ReportSender(feed.key);
    this.reports = $derived(joinWishes(this.sender.shownWith(feed.view.reports)));
    $effect(() => this.sender.forgetArrived(feed.view.reports));
    $effect(() => () => this.sender.close());
  }

  /** Lists the reports of one kind that may still come to count. */
  pending(kind: Said['kind']): ShownReport[] {
    return this.reports.filter((report) => report.kind === kind && isPending(report));
  }

  bust({ losers, earlier_losers, stacks, hand_number, seen_seq }: BustDraft): void {
    const exitOf = ({ seat, player_id, hitmen, wants_rebuy }: Loser): BustedSeat => ({
      seat,
      hitman_seats: hitmen.map((hitman) => hitman.seat),
      stack: stacks.chipsOf(player_id),
      wants_rebuy,
    });
    const [first, ...others] = losers.map(exitOf);
    if (!first) return;
    const earlier_stacks = earlier_losers.flatMap(({ player_id }) => {
      const stack = stacks.chipsOf(player_id);
      return stack === undefined ? [] : [{ player_id, stack }];
    });
    const seated = seatedOf(losers.flatMap((loser) => [loser, ...loser.hitmen]));
    const players = losers.map(({ name, seat, hitmen }) => ({
      name,
      seat,
      hitmen: hitmen.map((hitman) => hitman.name),
      chips: null,
    }));
    this.#add(
      { kind: 'bust', players, wants_rebuy: others.length === 0 && first.wants_rebuy },
      { kind: 'bust', ...first, others, earlier_stacks, hand_number, seated, seen_seq },
    );
  }

  /** A player who has just gone out has no seat. */
  rebuy({ player_id, name, seat }: Omit<SeatedPlayer, 'seat'> & { seat?: number }): void {
    const who = seat === undefined ? { player_id } : { seat, seated: [{ seat, player_id }] };
    this.#add(
      { kind: 'rebuy', players: [{ name, seat: seat ?? 0, hitmen: [], chips: null }] },
      { kind: 'rebuy', ...who, seen_seq: this.feed.view.seq },
    );
  }

  button(seat: number): void {
    this.#add({ kind: 'button', seat }, { kind: 'button', seat });
  }

  finishHand(hand_number: number): void {
    this.#add({ kind: 'hand', hand_number }, { kind: 'hand', hand_number });
  }

  /** Gives the id that the report has on this device. */
  count(typed: TypedChips): string {
    const counted = this.feed.players.flatMap((player) => {
      const chips = typed.chipsOf(player.player_id);
      return chips === undefined ? [] : [{ ...player, chips }];
    });
    const counts = counted.map(({ seat, chips }) => ({ seat, chips }));
    return this.#add(
      { kind: 'counts', players: counted.map(({ name, seat, chips }) => ({ name, seat, hitmen: [], chips })) },
      { kind: 'counts', counts, seated: seatedOf(counted), seen_seq: this.feed.view.seq },
    );
  }

  callFloor(reason: FloorReason): void {
    this.#add({ kind: 'floor', reason }, { kind: 'floor', reason });
  }

  /** Takes back all that the report's line stands for. */
  async withdraw({ id, wish_id }: TableReport): Promise<object> {
    const takeBack = (report_id: string): Promise<object> =>
      send('DELETE /table/{key}/reports/{report_id}', { key: this.feed.key, report_id });
    const reply = wish_id && (await takeBack(wish_id));
    return reply instanceof Refusal ? reply : takeBack(id);
  }

  #add(said: Said, body: Body): string {
    return this.sender.add(said, requestFor('POST /table/{key}/reports', { key: this.feed.key, body }));
  }
}
