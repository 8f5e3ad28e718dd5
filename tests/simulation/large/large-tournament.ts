// Plays one tournament of 150 to 400 players, from the first buy-in until nothing is due with anyone.
import { pick } from '../../../src/rules/core/random.ts';
import { accepted } from '../../../src/rules/core/refusal.ts';
import { addTo } from '../../../src/rules/core/sums.ts';
import { isOver } from '../../../src/rules/tournament/tournament.ts';
import { NewTournament } from '../../../src/venue/tournaments/create-tournament.ts';
import { assertEqual } from '../../kit/audit.ts';
import { aBreak, round, tablesOf } from '../../kit/config.ts';
import { randomInputFor } from '../random-commands.ts';
import { anOpening } from '../mystery/mystery-commands.ts';
import { FORMATS } from '../tournament-formats.ts';
import { checkSettled } from './money-checks.ts';
import { aBust, aMethod, aSideCommand, aSale, drawFrom, seatedIn, aMethodOrLater } from './money-commands.ts';
import { ReceiptedTournament } from './receipted-tournament.ts';

export const [FEWEST_PLAYERS, MOST_PLAYERS] = [150, 400];
const LATECOMERS = 20;
const COMMANDS_BETWEEN_CHECKS = 25;
/** A tournament that takes more steps than this to finish is stuck, which is a fault too. */
const MOST_STEPS = 1000;
const LEVELS = [round(1200), aBreak(600), round(1200), round(1200)];

export class LargeTournament {
  #commands_sent = 0;

  constructor(club, random) {
    const { box, player_pool, staff, tally } = club;
    const [format, rules] = pick(FORMATS, random);
    const size = FEWEST_PLAYERS + random(MOST_PLAYERS - FEWEST_PLAYERS + 1);
    // Some rooms are too small for the field, so that alternates wait.
    const tables = tablesOf(...Array(Math.ceil(size / pick([8, 8, 10], random))).fill(9));
    const config = { ...rules, levels: LEVELS, tables, guarantee: (rules.guarantee ?? 0) * 40 };
    const input = NewTournament.parse({ name: `The ${format}`, template_id: 'standard', config });
    const id = accepted(box.venue.createTournament(box.origin(staff[0].id), input));
    const tournament = new ReceiptedTournament(club, id, drawFrom([...player_pool], size, random));
    Object.assign(this, { club, random, tournament, admin: staff[0] });
    addTo(tally, `format: ${format}`, 1);
  }

  play() {
    const { tournament, random } = this;
    this.#register();
    this.#playWhileSelling();
    const cancels_at = random(5) === 0 ? 2 + random(60) : 0;
    this.#playDownTo(cancels_at);
    if (cancels_at > 0) this.#cancel();
    if (random(4) === 0) tournament.crash();
    // What is corrected once everyone has been paid has to be settled all over again.
    if (random(2)) this.#settle();
    for (let count = 5 + random(20); count > 0; count--) this.#send(aSideCommand(tournament, random));
    if (random(8) === 0) this.#reopenAndCancel();
    this.#playDownTo(0);
    this.#settle();
    checkSettled(tournament, tournament.checkWithExports());
    addTo(this.club.tally, `ended ${tournament.view.status}`, 1);
  }

  #send([name, input], operator = pick(this.club.staff, this.random)) {
    const action = this.tournament.runCommand(operator, name, input);
    if (++this.#commands_sent % COMMANDS_BETWEEN_CHECKS === 0) this.tournament.check();
    return action;
  }

  /** Runs the command, and now and then some side commands after it. */
  #sendWithSideCommands(command) {
    const action = this.#send(command);
    while (this.random(5) < 2) this.#send(aSideCommand(this.tournament, this.random));
    return action;
  }

  #register() {
    const { tournament, random } = this;
    const size = Math.max(FEWEST_PLAYERS, tournament.roster.length - LATECOMERS);
    this.#until(
      () => tournament.state.field.player_ids.size >= size,
      () => {
        const absent = tournament.roster.filter((id) => !tournament.state.field.player_ids.has(id));
        const [method, player_ids] = [
          aMethodOrLater(random),
          drawFrom(absent, pick([1, 1, 10, 40, 60], random), random),
        ];
        this.#sendWithSideCommands(
          player_ids.length > 1
            ? ['buy-in-many', { player_ids, method }]
            : ['buy-in', { player_id: player_ids[0], method }],
        );
      },
    );
    for (const { name } of tournament.state.config.side_pots) {
      const player_ids = drawFrom([...tournament.state.field.player_ids], 2 + random(100), random);
      this.#sendWithSideCommands(['side-pot/join', { name, player_ids, method: aMethodOrLater(random) }]);
    }
    addTo(this.club.tally, 'players', tournament.state.field.player_ids.size);
  }

  #playWhileSelling() {
    const { tournament, random } = this;
    this.#send(['clock/start', {}]);
    for (let level = 1; level < LEVELS.length; level++) {
      for (let step = 0; step < 6; step++) {
        this.#sendWithSideCommands(
          step % 3 === 0 && seatedIn(tournament).length > 1
            ? aBust(tournament, random, true)
            : aSale(tournament, random),
        );
      }
      this.#send(['clock/advance', {}]);
    }
  }

  #playDownTo(players_left) {
    const { tournament, random } = this;
    const wants_deal = random(3) === 0;
    this.#until(
      () => isOver(tournament.state) || (players_left > 0 && seatedIn(tournament).length <= players_left),
      () => {
        const left = seatedIn(tournament).length;
        if (tournament.state.started_at_ms === null) return this.#send(['clock/start', {}]);
        if (left > 1 && left < 7 && wants_deal && random(3) === 0) return this.#deal();
        if (left > 1 && this.#sendWithSideCommands(aBust(tournament, random, false))) return;
        this.#send(['confirm-overlay', {}], this.admin);
      },
    );
  }

  #deal() {
    const { tournament, random } = this;
    tournament.check();
    this.#send(['confirm-overlay', {}], this.admin);
    if (this.#send(['deal/propose', randomInputFor('deal/propose', tournament, tournament.view, random)]))
      this.#sendWithSideCommands(['deal/confirm', {}]);
  }

  /** Cancels the tournament. Sometimes the cancellation is undone, and sometimes that undo is undone too. */
  #cancel() {
    const { tournament, random } = this;
    let last = this.#send(['cancel', random(2) ? { method: aMethod(random) } : {}]);
    tournament.checkWithExports();
    for (let undos = pick([0, 0, 1, 2], random); last && undos > 0; undos--) {
      last = this.#send(['undo', { action_id: last.action_id }]);
      for (let count = random(3); count > 0; count--) this.#send(aSideCommand(tournament, random));
      tournament.check();
    }
  }

  /**
   * Reopens and cancels the tournament. Prizes have been paid by now, so some players have had more than a refund would
   * give them.
   */
  #reopenAndCancel() {
    const last_bust = this.tournament.state.field.busts.at(-1);
    if (last_bust && this.#send(['undo', { action_id: last_bust.action_id }], this.admin)) this.#cancel();
  }

  #openEnvelopes() {
    const { tournament, random } = this;
    if (tournament.state.config.bounty?.mode !== 'mystery') return;
    tournament.check();
    for (const draw of tournament.view.mystery?.draws ?? []) {
      this.#send(anOpening(draw, tournament.view, random), this.admin);
      tournament.check();
    }
  }

  #settle() {
    this.#openEnvelopes();
    const { tournament, random } = this;
    this.#send(['confirm-overlay', {}], this.admin);
    const open = tournament.check().accounts.filter(({ is_settled }) => !is_settled);
    while (open.length > 0) {
      const players = drawFrom(open, 1 + random(80), random).map(({ player_id }) => ({ player_id }));
      assertEqual(
        this.#send(['settle', { players, method: aMethod(random) }]) !== null,
        true,
        'what is due can be settled',
      );
    }
    for (const { category, due } of tournament.view.payees)
      if (due !== 0) this.#send(['pay-deduction', { category, method: aMethod(random) }]);
  }

  #until(isDone, step) {
    for (let steps = 0; !isDone(); steps++) {
      if (steps > MOST_STEPS) throw new Error('The tournament is stuck');
      step();
    }
  }
}
