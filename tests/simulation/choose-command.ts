import { COMMANDS } from '../../src/rules/commands/commands.ts';
import { pick } from '../../src/rules/core/random.ts';
import { anOpening } from './mystery/mystery-commands.ts';
import { randomInputFor, randomCommand } from './random-commands.ts';
import { stepTowards } from './rare-commands.ts';
import { nextShootoutCommand } from './shootouts/shootout-commands.ts';
import { nextSidePotCommand } from './side-pot-commands.ts';

const NAMES = Object.keys(COMMANDS);

/** Chooses a command that brings the end nearer, since random commands alone would seldom finish a tournament. */
function closingCommand({ status, players, players_needed, deals, money, hand, config }, random) {
  const still_in = players.filter((row) => row.status === 'active').map(({ player_id }) => player_id);
  if (status === 'registering') return players_needed > 0 ? ['cancel', {}] : ['clock/start', {}];
  if (deals.at(-1)?.state === 'proposed') return [random(2) ? 'deal/confirm' : 'deal/cancel', {}];
  if (status === 'bagged') return ['bag/open', {}];
  if (hand) return ['hand-for-hand/stop', {}];
  if (still_in.length > 1) {
    const [hitman_id, ...others] = random(2) ? still_in : still_in.toReversed();
    const out = others.slice(0, 1 + random(4));
    return [
      'bust',
      { players: out.map((player_id) => ({ player_id, hitman_ids: [hitman_id], stack: 1 + random(3) })) },
    ];
  }
  if (money.unconfirmed_overlay > 0) return ['confirm-overlay', {}];
  const selling = ['late_registration', 're_entry', 'rebuy'].filter((kind) => config[kind]);
  return selling.length > 0 ? ['configure', Object.fromEntries(selling.map((kind) => [kind, null]))] : ['cancel', {}];
}

/** Chooses the next command, and returns its name and its input. */
export function chooseCommand(tournament, { random, seeks_rare, sought = NAMES, done }, is_closing) {
  // A rare command would seldom be picked for an undo, so some are undone on the spot.
  if (random(seeks_rare ? 8 : 16) === 0) return ['undo', { action_id: tournament.journal.at(-1).action_id }];
  const is_shootout_running = tournament.view.shootout !== null && tournament.view.status === 'running';
  if (is_shootout_running && random(is_closing ? 1 : 4) === 0) return nextShootoutCommand(tournament.view, random);
  // The envelopes come late, when random commands have given way to those that end the night.
  const { mystery } = tournament.view;
  if (mystery?.has_begun && random(6) === 0)
    return ['edit-envelopes', randomInputFor('edit-envelopes', tournament, tournament.view, random)];
  if (mystery?.draws.length > 0 && random(2)) return anOpening(pick(mystery.draws, random), tournament.view, random);
  const { satellite, status, balance } = tournament.view;
  if (satellite?.target_chips && satellite.tickets_left > 0 && status === 'running' && random(4) === 0)
    return ['take-ticket', randomInputFor('take-ticket', tournament, tournament.view, random)];
  if (seeks_rare && status === 'registering' && balance?.kind === 'move' && !done.has('even-tables') && random(2))
    return ['even-tables', {}];
  if (seeks_rare && status === 'bagged' && !done.has('bag/resume-time'))
    return ['bag/resume-time', randomInputFor('bag/resume-time', tournament, tournament.view, random)];
  if (is_closing) return closingCommand(tournament.view, random);
  if (!seeks_rare || random(2)) return randomCommand(tournament, tournament.view, random);
  const missed = sought.filter((name) => !done.has(name));
  const name = nextSidePotCommand(tournament, missed) ?? pick(missed.length > 0 && random(4) ? missed : NAMES, random);
  const [step, input] = done.has(name) ? [name] : stepTowards(name, tournament);
  return [step, input ?? randomInputFor(step, tournament, tournament.view, random)];
}
