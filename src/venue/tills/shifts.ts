import {
  closeShift,
  correctCount,
  correctFloat,
  joinShift,
  moveCash,
  openTill,
  reopenShift,
  type MovedCash,
  type TillCount,
  type TillDecision,
} from '../../rules/commands/tills/shift-commands.ts';
import type { TillContext } from '../../rules/commands/tills/shift-guards.ts';
import type { VenueAction } from '../../rules/commands/venue/venue-action.ts';
import { notFound, type Refusal } from '../../rules/core/refusal.ts';
import type { Money } from '../../rules/core/units.ts';
import type { Shift, ShiftLookups } from '../../rules/tills/shifts.ts';
import type { VenueActions } from '../actions/venue-actions.ts';
import type { Calendar } from '../calendar/calendar.ts';
import type { WriteOrigin } from '../core/requests.ts';
import type { Settings } from '../settings/settings.ts';

interface ShiftsDeps {
  actions: VenueActions;
  shift_lookups: ShiftLookups;
  calendar: Calendar;
  settings: Settings;
}

type Outcome = VenueAction | Refusal;

/** Carries out what the staff do with the named tills. Each is a venue action, so `VenueActions.undo` undoes it. */
export class Shifts {
  constructor(private readonly deps: ShiftsDeps) {}

  open(origin: WriteOrigin, till_id: string, float: Money): Outcome {
    const { actions, shift_lookups, settings } = this.deps;
    return actions.perform(origin, { command: 'till/open', input: [till_id, float] }, (context) =>
      openTill(till_id, { float, currency: settings.current.currency }, { ...context, ...shift_lookups }),
    );
  }

  join(origin: WriteOrigin, id: string): Outcome {
    return this.#change(origin, 'join', [id], joinShift);
  }

  moveCash(origin: WriteOrigin, id: string, kind: 'drop' | 'top_up', cash: MovedCash): Outcome {
    const { calendar, settings } = this.deps;
    return this.#change(origin, kind === 'drop' ? 'drop' : 'top-up', [id, cash], (shift, context) => {
      const currencies = [settings.current, ...calendar.unfinished('now', 'scheduled')].map(({ currency }) => currency);
      return moveCash(shift, { ...cash, kind }, { ...context, currencies });
    });
  }

  close(origin: WriteOrigin, id: string, count: TillCount): Outcome {
    return this.#change(origin, 'close', [id, count], (shift, context) => closeShift(shift, count, context));
  }

  reopen(origin: WriteOrigin, id: string): Outcome {
    return this.#change(origin, 'reopen', [id], reopenShift);
  }

  correctFloat(origin: WriteOrigin, id: string, float: Money): Outcome {
    return this.#change(origin, 'correct-float', [id, float], (shift, context) => correctFloat(shift, float, context));
  }

  correctCount(origin: WriteOrigin, id: string, count: TillCount): Outcome {
    return this.#change(origin, 'correct-count', [id, count], (shift, context) => correctCount(shift, count, context));
  }

  #change(
    origin: WriteOrigin,
    name: string,
    input: [shift_id: string, ...rest: unknown[]],
    decide: (shift: Shift, context: TillContext) => TillDecision,
  ): Outcome {
    const { actions, shift_lookups } = this.deps;
    return actions.perform(origin, { command: `till/${name}`, input }, (context) => {
      const shift = shift_lookups.findShift(input[0]);
      return shift ? decide(shift, { ...context, ...shift_lookups }) : notFound('shift');
    });
  }
}
