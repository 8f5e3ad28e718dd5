import { aFee } from '../kit/config.ts';
import { beforeShortening } from './finish-time/finish-time-commands.ts';
import { MYSTERY_FORMATS } from './mystery/mystery-commands.ts';
import { beforeSignUpCommand } from './sign-up-commands.ts';

const NEEDS_PLAY = /^(re-entry|reorder|hitmen|bag|deal\/|clock\/(end-break|catch-up))/;
const NEEDS_BUSTS = { 're-entry': 1, hitmen: 1, reorder: 2 };

/**
 * Gives the next step towards a state in which a command can be accepted, since chance seldom brings some about. A step
 * with no input takes a random one.
 */
export function stepTowards(name, tournament) {
  const { status, config, queue, satellite, mystery, deals, clock, field_size, players_left } = tournament.view;
  if (NEEDS_PLAY.test(name) && status === 'registering') return ['clock/start'];
  if (name === 're-entry' && !config.re_entry) return ['configure', { re_entry: aFee(100) }];
  if (field_size - players_left < NEEDS_BUSTS[name]) return ['bust'];
  if (name === 'take-seat' && queue.length === 0)
    return config.max_seated === 2 ? ['buy-in'] : ['configure', { max_seated: 2 }];
  if (name === 'take-ticket' && !satellite?.target_chips)
    return ['configure', { payouts: { ticket_value: 200, guaranteed_tickets: 1, milestone: { target_chips: 1100 } } }];
  if (name === 'open-envelope' && !mystery) return ['rework', MYSTERY_FORMATS['mystery bounty']];
  if (name === 'finish-time/shorten') return beforeShortening(tournament.view) ?? [name];
  const is_untrusted = !tournament.view.table_links.some(({ is_trusted }) => is_trusted);
  if (name === 'report/trusted' && is_untrusted) return stepTowards('table-links/trust', tournament);
  if (name.startsWith('report/') && tournament.view.table_reports.card_count === 0) return ['report/make'];
  if (/^table-links\/(end|trust)/.test(name) && tournament.view.table_links.length === 0) return ['table-links/make'];
  if (name.startsWith('bag/') && status !== 'bagged') return ['bag'];
  if (name.startsWith('deal/') && deals.at(-1)?.state !== 'proposed') return ['deal/propose'];
  if (name === 'clock/end-break' && clock.level.level_type !== 'break')
    return ['clock/jump', { level: config.levels.findIndex(({ level_type }) => level_type === 'break') }];
  return beforeSignUpCommand(name, tournament) ?? [name];
}
