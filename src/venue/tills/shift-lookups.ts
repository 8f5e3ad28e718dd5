import type { ShiftLookups } from '../../rules/tills/shifts.ts';
import type { TillRecords } from '../../store/records/tills.ts';
import type { StoredShifts } from '../../store/tills/stored-shifts.ts';
import type { TillMoney } from '../../store/tills/till-money.ts';

interface ShiftLookupsDeps {
  till_records: TillRecords;
  stored_shifts: StoredShifts;
  till_money: TillMoney;
}

/** Answers the rules' questions about the tills. */
export function shiftLookupsIn({ till_records, stored_shifts, till_money }: ShiftLookupsDeps): ShiftLookups {
  return {
    findTill: (till_id) => till_records.find(till_id),
    findShift: (shift_id) => stored_shifts.find(shift_id),
    latestShiftOf: (till_id) => stored_shifts.latestOf(till_id),
    chosenShiftOf: (operator_id) => stored_shifts.chosenBy(operator_id),
    linesThrough: (shift_id) => till_money.linesThrough(shift_id),
    isShiftUsed: (shift_id) => till_money.isNamedByLines(shift_id),
  };
}
