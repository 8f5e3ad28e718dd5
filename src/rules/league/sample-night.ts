import type { NightVariables } from '../formulas/names.ts';
import { payoutTable } from '../prizes/payouts.ts';
import { STARTER_BRACKETS } from '../prizes/starter-brackets.ts';

const MINUTES_A_PLAYER = 10;

/** A plain freezeout, for trying a formula on: each player's variables, winner first. `price` is in major units. */
export function sampleNight(players: number, price: number, knockouts: number): NightVariables[] {
  const prizes = payoutTable(Math.round(price * players), players, { brackets: STARTER_BRACKETS }).amounts;
  return Array.from({ length: players }, (_, index) => {
    const position = players - index;
    const prize = prizes[index] ?? 0;
    return {
      numberOfPlayers: players,
      inTheMoneyRank: prizes.length,
      prizePool: price * players,
      totalBuyinsAmount: price * players,
      totalRebuys: 0,
      totalAddOns: 0,
      totalRebuysAmount: 0,
      totalAddOnsAmount: 0,
      numberOfRebuys: 0,
      numberOfAddOns: 0,
      numberOfBountiesWon: 0,
      rebuyCost: 0,
      addOnCost: 0,
      bountyWinnings: 0,
      rank: index + 1,
      position,
      inTheMoney: Number(prize > 0),
      finalTable: Number(index < 9),
      numberOfHits: knockouts,
      roundOut: Math.ceil(position / 2),
      playingTime: position * MINUTES_A_PLAYER * 60,
      buyinCost: price,
      totalCost: price,
      prizeWinnings: prize,
      totalWinnings: prize,
      take: prize - price,
    };
  });
}
