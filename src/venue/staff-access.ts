import type { Store } from '../store/store.ts';
import type { Broadcaster } from './core/broadcaster.ts';
import type { Requests } from './core/requests.ts';
import type { SystemServices } from './core/system-services.ts';
import type { Settings } from './settings/settings.ts';
import { FirstRun } from './staff/first-run.ts';
import { PinAuthenticator } from './staff/pin-authenticator.ts';
import { Sessions } from './staff/sessions.ts';
import { Staff } from './staff/staff.ts';

interface StaffAccessDeps {
  settings: Settings;
  requests: Requests;
  broadcaster: Broadcaster;
  system: SystemServices;
}

/** Staff access is who works here and how they sign in. Like `Venue`, this class only wires its modules together. */
export class StaffAccess {
  readonly staff: Staff;
  readonly sessions: Sessions;
  readonly pin_authenticator: PinAuthenticator;
  readonly first_run: FirstRun;

  constructor(store: Store, deps: StaffAccessDeps) {
    const { settings, requests, broadcaster, system } = deps;
    const { time, random, newId } = system;
    const { box } = store;
    this.staff = new Staff({
      operator_records: store.operators,
      wrong_pins: store.wrong_pins,
      requests,
      broadcaster,
      newId,
    });
    this.sessions = new Sessions({ operator_records: store.operators, box, requests, broadcaster });
    this.pin_authenticator = new PinAuthenticator({
      operator_records: store.operators,
      essential_writes: store.essential_writes,
      time,
    });
    this.first_run = new FirstRun({ box, requests, settings, staff: this.staff, random });
  }
}
