/** What a night's formula can read. The first of each is its own name, and the rest are The Tournament Director's others. */
export const NIGHT_NAMES = {
  rank: ['r'],
  position: [],
  inTheMoney: ['m', 'placed'],
  finalTable: [],
  roundOut: ['ro'],
  playingTime: [],
  numberOfHits: ['nh'],
  numberOfRebuys: ['rebuys', 'nr'],
  numberOfAddOns: ['addons', 'na'],
  numberOfBountiesWon: ['nb'],
  buyinCost: ['bc'],
  rebuyCost: ['rc'],
  addOnCost: ['ac'],
  totalCost: ['tc'],
  prizeWinnings: ['pw'],
  bountyWinnings: ['bw'],
  totalWinnings: ['tw'],
  take: ['t'],
  numberOfPlayers: ['buyins', 'n'],
  inTheMoneyRank: ['mr'],
  prizePool: ['pot', 'pp'],
  totalRebuys: ['tnr'],
  totalAddOns: ['tna'],
  totalBuyinsAmount: [],
  totalRebuysAmount: [],
  totalAddOnsAmount: [],
} satisfies Record<string, string[]>;

export type NightVariables = Record<keyof typeof NIGHT_NAMES, number>;

export const SEASON_NAMES = ['scores'];

const OWN_NAMES = new Map(
  Object.entries<string[]>(NIGHT_NAMES).flatMap(([name, others]) => others.map((other) => [other, name.toLowerCase()])),
);

/** The one spelling by which a variable is kept, whichever of its names is used. */
export function keyOf(name: string): string {
  return OWN_NAMES.get(name.toLowerCase()) ?? name.toLowerCase();
}
