// Follows one tournament of a simulated venue with screens, and checks them and its journal against the live state.
import { lineOf } from '../../src/rules/sign-ups/line.ts';
import { replay } from '../../src/rules/tournament/evolve.ts';
import { checkInvariants } from '../../src/rules/tournament/invariants.ts';
import { auditOneTournament, assertEqual } from '../kit/audit.ts';
import { checkLine } from './sign-up-commands.ts';

/** Leaves out the clock and the outlook for the finish, since a screen works those out from ticks and not from actions. */
const withoutClock = (view) => ({ ...view, clock: null, finish: view.finish && { ...view.finish, outlook: null } });

export class CheckedTournament {
  /** This is the journal as last read from the file. `randomCommand` reads it, with `state` and `roster`. */
  journal = [];
  has_phones = true;

  constructor(box, id, roster, has_tv) {
    Object.assign(this, { box, id, roster, has_tv });
    this.connect();
  }

  get state() {
    return this.box.find(this.id);
  }

  get rollover_ids() {
    return this.box.venue.books.rollovers.waitingFor(this.state).map(({ rollover_id }) => rollover_id);
  }

  get has_unchecked_actions() {
    return this.state.seq !== this.journal.length;
  }

  connect() {
    this.staff_screen = this.box.network.connect(this.id, {});
    this.tv = this.has_tv ? this.box.network.connect(this.id, null) : null;
  }

  disconnect() {
    for (const screen of [this.staff_screen, this.tv]) screen?.close();
  }

  /** `has_just_acted` says that no time has passed since the last update, so the clocks must agree too. */
  check(has_just_acted = false) {
    const { store, venue, folder } = this.box;
    const live = this.state;
    checkInvariants(live);
    checkLine(lineOf(live, venue.lookupsFor(live)), live.config.sign_up);

    this.journal = store.journal.actionsOf(this.id);
    const replayed = replay(this.journal, live.clock.instant_ms);
    assertEqual(replayed, live, 'the journal replays to the live state');

    // The view is made from the replay, so that it shares no cache with the live state.
    const was = this.view?.status;
    this.view = venue.views.staff(replayed);
    const part = has_just_acted ? (view) => view : withoutClock;
    assertEqual(
      part(this.staff_screen.currentView()),
      part(this.view),
      'a staff screen that applies updates has a fresh snapshot',
    );
    assertEqual(this.staff_screen.seq, live.seq, 'a staff screen has heard the last action');

    // The next close would write over what a reopening had left wrong.
    if (was && was !== this.view.status) auditOneTournament(folder, this.id, store.journal.actionsOf(this.id));

    // A replaced link closes its sockets.
    if (this.tv?.is_open === false) this.tv = this.box.network.connect(this.id, null);
    if (this.tv && has_just_acted)
      assertEqual(
        this.tv.currentView(),
        venue.audience.public_views.summary(replayed, venue.club.disclosures.to('room')),
        'a public screen has a fresh snapshot',
      );
  }

  /** Checks the screen's names against the records in the file, since the views share one cache of names. */
  checkNames() {
    const { players } = this.staff_screen.currentView();
    const records = players.map(({ player_id }) => this.box.venue.players.find(player_id));
    assertEqual(
      players.map(({ name }) => name),
      records.map(({ name }) => name),
      'a screen shows the present names',
    );
    // Two players who entered a cancelled tournament may be merged, and it can't be reinstated while they are.
    if (this.state.cancelled) return;
    assertEqual(new Set(records.map(({ id }) => id)).size, players.length, 'nobody is entered twice, under any id');
  }
}
