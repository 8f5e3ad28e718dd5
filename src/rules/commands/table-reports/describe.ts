import { present } from '../../core/assert.ts';
import { message, sentences, type Message } from '../../core/message.ts';
import {
  isProven,
  ofKind,
  playersIn,
  provenIfAny,
  sourceKey,
  type Report,
  type ReportKind,
  type ReportSource,
} from '../../table-reports/reports.ts';
import { eventOf, findEvent, type Action, type EventOf } from '../../tournament/events.ts';
import type { Names } from '../../tournament/lookups.ts';
import { chipCommands } from '../chips/chips.ts';
import type { Command } from '../command.ts';
import { describeBust } from '../entries/describe-bust.ts';
import { topUpCommands } from '../entries/top-ups.ts';
import { describeHandEnd } from '../hand-for-hand/hand-end.ts';
import { handForHandCommands } from '../hand-for-hand/hand-for-hand.ts';
import { seatCommands } from '../seating/seats.ts';

export function nameSource(source: ReportSource, names: Names): Message {
  if (source.kind === 'table') return message('name.source.table', { table: names.table(source.table_id) });
  return message(`name.source.${source.kind}`, { player: names.player(source.player_id) });
}

export function nameSources(reports: readonly Report[], names: Names): Message[] {
  const sources = new Map(
    reports.map(({ source }) => [source.kind === 'table' ? source.table_id : sourceKey(source), source]),
  );
  return [...sources.values()].map((source) => nameSource(source, names));
}

export function describeReport(report: Report, names: Names): Message[] {
  const source = nameSource(report.source, names);
  switch (report.kind) {
    case 'bust':
      return report.players.map(({ player_id, hitman_ids }) =>
        message('feed.reported.bust', {
          source,
          player: names.player(player_id),
          hitmen: hitman_ids.map(names.player),
          hitman_count: hitman_ids.length,
        }),
      );
    case 'rebuy':
      return [message('feed.reported.rebuy', { source, player: names.player(report.player.player_id) })];
    case 'button':
      return [message('feed.reported.button', { source, seat: report.seat })];
    case 'hand':
      return [message('feed.reported.hand', { source, hand: report.hand?.number ?? 0 })];
    case 'counts': {
      const counts = report.counts.map(({ player_id, chips }) =>
        message('feed.chips_counted.stack', { player: names.player(player_id), chips }),
      );
      return [message('feed.reported.counts', { source, counts })];
    }
    case 'floor':
      return [message('feed.reported.floor', { source, reason: report.reason ?? 'other' })];
  }
}

/** Gives the kind of the card that an action answered. */
export function kindAnsweredIn(action: Action): ReportKind {
  const { reports } = eventOf(action, 'table_reports.answered');
  return present(ofKind(reports, 'bust')[0] ?? reports[0], 'a report').kind;
}

/** Gives the parameters that say which card an action answered, and who had sent it. */
export function nameAnsweredIn(action: Action, names: Names): { report: Message; sources: Message[] } {
  const kind = kindAnsweredIn(action);
  const reports = provenIfAny(ofKind(eventOf(action, 'table_reports.answered').reports, kind));
  const players = [...new Set(reports.flatMap(playersIn).map(({ player_id }) => player_id))].map(names.player);
  return { report: message('name.report', { kind, players }), sources: nameSources(reports, names) };
}

function describeAcceptedBust(action: Action, names: Names): Message {
  const ending = describeHandEnd(action);
  // The bust's own line says so if the bubble has burst.
  return sentences(describeBust(action, names), ending?.code === 'feed.deal_next_hand' && ending);
}

const DESCRIBE_BY_KIND: Record<Exclude<ReportKind, 'floor'>, Command['describe']> = {
  bust: describeAcceptedBust,
  rebuy: (action, names) => topUpCommands.rebuy.describe(action, names),
  button: (action, names) => seatCommands['set-button'].describe(action, names),
  hand: (action, names) => handForHandCommands['hand-for-hand/table'].describe(action, names),
  counts: (action, names) => chipCommands['count-chips'].describe(action, names),
};

/** Gives the ordinary command's line, and then says where the report came from. */
export function describeAcceptance(action: Action, names: Names): Message {
  const kind = kindAnsweredIn(action);
  const { sources } = nameAnsweredIn(action, names);
  if (kind === 'floor') return message('feed.floor_on_the_way', { sources });
  const { is_trusted, is_changed = false } = eventOf(action, 'table_reports.answered');
  return sentences(
    DESCRIBE_BY_KIND[kind](action, names),
    is_trusted ? message('feed.report_trusted', { sources }) : message('feed.report_accepted', { sources, is_changed }),
  );
}

/** Says who had reported a bust that the staff entered by hand, and which hitmen they had named if the bust has others. */
export function describeRecordedByHand(
  { outcome, reports }: EventOf<'table_reports.answered'>,
  action: Action,
  names: Names,
): Message[] {
  const bust = outcome === 'recorded' && !action.undoes && findEvent(action, 'field.busted')?.bust;
  const reported = ofKind(reports, 'bust').filter(isProven);
  if (!bust || reported.length === 0) return [];
  const hitmen = otherHitmen(reported, bust.players, names);
  // Nobody reported a forfeit or a disqualification.
  if (bust.exit !== 'bust') return hitmen;
  const sources = nameSources(reported, names);
  // Accepting a phone's wish can record the table's bust too, and the line has then named the phone already.
  if (eventOf(action, 'table_reports.answered').outcome === 'accepted')
    return [message('feed.report_accepted.bust', { sources }), ...hitmen];
  return [message('feed.report_accepted', { sources, is_changed: hitmen.length > 0 }), ...hitmen];
}

/** Tells of each report that names other hitmen for these players. */
export function otherHitmen(
  reports: readonly Report<'bust'>[],
  players: readonly { player_id: string; hitman_ids: readonly string[] }[],
  names: Names,
): Message[] {
  return reports.flatMap((report) =>
    report.players.flatMap(({ player_id, hitman_ids }) => {
      const chosen = players.find((one) => one.player_id === player_id)?.hitman_ids ?? hitman_ids;
      if (hitman_ids.length === 0 || hitman_ids.toSorted().join() === chosen.toSorted().join()) return [];
      const [source, player] = [nameSource(report.source, names), names.player(player_id)];
      const is_own = report.source.kind !== 'table';
      return message('card.other_hitmen', { source, is_own, player, hitmen: hitman_ids.map(names.player) });
    }),
  );
}
