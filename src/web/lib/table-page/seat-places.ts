/** A place is a cell of a grid with two columns. An odd seat at the far end takes the whole first row. */
export interface SeatPlace {
  row: number;
  side: 'left' | 'far' | 'right';
}

export function rowCountOf(seats: number): number {
  return Math.ceil(seats / 2);
}

/** Places a seat as the dealer sees it from the near end: seat 1 is on their left, and the rest follow clockwise. */
export function placeOf(seat: number, seats: number): SeatPlace {
  const on_each_side = Math.floor(seats / 2);
  if (seat <= on_each_side) return { row: rowCountOf(seats) - seat + 1, side: 'left' };
  return { row: seat - on_each_side, side: seat === rowCountOf(seats) ? 'far' : 'right' };
}
