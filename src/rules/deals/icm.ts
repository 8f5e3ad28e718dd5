import { sum } from '../sums.ts';
import type { Chips, Money } from '../units.ts';

export interface IcmQuestion {
  /** Each is above zero. */
  stacks: Chips[];
  /** First place first, and no more than there are stacks. */
  prizes: Money[];
}

/** Terms below this can't reach a minor unit, and left alone they would decay into slow subnormal numbers. */
const TINY = 1e-30;
const FIRST_U = -3.6;

/** Row i, column k: the prize to expect when k others are ahead already and players from i on are still to be counted. */
function fillExpectedPrizes(table: Float64Array, rang: Float64Array, silent: Float64Array, width: number): void {
  for (let player = rang.length - 1; player >= 1; player--) {
    const [row, next] = [player * width, (player + 1) * width];
    const [yes, no] = [rang[player]!, silent[player]!];
    for (let ahead = Math.min(player - 1, width - 2); ahead >= 0; ahead--) {
      const expected = no * table[next + ahead]! + yes * table[next + ahead + 1]!;
      table[row + ahead] = expected < TINY ? 0 : expected;
    }
  }
}

/**
 * Each player's Malmuth-Harville equity, with no sampling and no enumeration.
 *
 * Give each player an exponential clock whose rate is their share of the chips. The order of ringing is then the
 * model's finishing order, so a player's equity is the integral over t of the chance that they ring at t, times the
 * prize expected given how many others rang before. At each t, one backward and one forward pass serve all the players.
 * Substituting t = exp(u − e^(−u)) makes the trapezoid rule converge to the precision of a double.
 */
export function icmEquities({ stacks, prizes: all_prizes }: IcmQuestion): number[] {
  const players = stacks.length;
  // What everyone is sure of needs no integral, and leaving it out ends the integral sooner.
  const floor = all_prizes.length === players ? Math.min(...all_prizes) : 0;
  const prizes = all_prizes.map((prize) => prize - floor);
  const paid = prizes.findLastIndex((prize) => prize > 0) + 1;
  const total = sum(stacks);
  const rates = Float64Array.from(stacks, (stack) => stack / total);
  const [equities, rang, silent] = [new Float64Array(players), new Float64Array(players), new Float64Array(players)];
  const width = paid + 1;
  const expected = new Float64Array((players + 1) * width);
  expected.set(prizes.slice(0, paid), players * width);
  const ahead_chance = new Float64Array(paid);

  const step = Math.min(0.25, 0.7 / Math.sqrt(paid));
  for (let index = 0, prize_untaken = paid; prize_untaken > 1e-18; index++) {
    const u = FIRST_U + index * step;
    const t = Math.exp(u - Math.exp(-u));
    const weight = step * t * (1 + Math.exp(-u));
    for (let player = 0; player < players; player++) {
      silent[player] = Math.exp(-rates[player]! * t);
      rang[player] = 1 - silent[player]!;
    }
    fillExpectedPrizes(expected, rang, silent, width);
    ahead_chance.fill(0)[0] = 1;
    for (let player = 0; player < players; player++) {
      const [yes, no, row] = [rang[player]!, silent[player]!, (player + 1) * width];
      let prize = 0;
      let one_fewer = 0;
      for (let ahead = 0, most = Math.min(player + 1, paid - 1); ahead <= most; ahead++) {
        const chance = ahead_chance[ahead]!;
        prize += chance * expected[row + ahead]!;
        const counted = no * chance + yes * one_fewer;
        ahead_chance[ahead] = counted < TINY ? 0 : counted;
        one_fewer = chance;
      }
      equities[player]! += weight * rates[player]! * no * prize;
    }
    prize_untaken = 0;
    for (const chance of ahead_chance) prize_untaken += chance;
  }
  // Equal stacks get the very same figure, so that rounding noise never decides who has an odd unit.
  return stacks.map((stack) => floor + equities[stacks.indexOf(stack)]!);
}
