/**
 * A tournament's formula can read these variables. Each key is a variable's own name, and its list holds the aliases
 * that The Tournament Director has for it.
 */
export const TOURNAMENT_VARIABLES = {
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
  numberOfBountiesKept: ['nbk'],
  numberOfBountyChips: ['nbc'],
  inLeague: [],
  leagueRank: [],
  buyinCost: ['bc'],
  rebuyCost: ['rc'],
  addOnCost: ['ac'],
  totalCost: ['tc'],
  bountyChipCost: ['bcc'],
  buyinRake: ['br'],
  rebuyRake: ['rr'],
  addOnRake: ['ar'],
  totalRake: ['tr'],
  fixedRake: [],
  prizeWinnings: ['pw'],
  bountyWinnings: ['bw'],
  bountyMoneyKept: ['bmk'],
  totalWinnings: ['tw'],
  take: ['t'],
  numberOfPlayers: ['buyins', 'n'],
  numberOfLeagueMembers: ['nm'],
  inTheMoneyRank: ['mr'],
  prizePool: ['pot', 'pp'],
  preGuaranteedPot: [],
  guaranteedPot: [],
  houseAdds: [],
  houseContribution: [],
  totalFixedRake: [],
  bountyTotal: [],
  totalRebuys: ['totalNumberOfRebuys', 'tnr'],
  totalAddOns: ['totalNumberOfAddOns', 'tna'],
  totalBuyinsAmount: [],
  totalRebuysAmount: [],
  totalAddOnsAmount: [],
  totalBuyinsRake: [],
  totalRebuysRake: [],
  totalAddOnsRake: [],
  totalBuyinsChips: [],
  totalRebuysChips: [],
  totalAddOnsChips: [],
  defaultBuyinFee: [],
  defaultRebuyFee: [],
  defaultAddOnFee: [],
  defaultBuyinRake: [],
  defaultRebuyRake: [],
  defaultAddOnRake: [],
  defaultBuyinChips: [],
  defaultRebuyChips: [],
  defaultAddOnChips: [],
} satisfies Record<string, string[]>;

export type TournamentVariables = Record<keyof typeof TOURNAMENT_VARIABLES, number>;

/** `numberOfTournaments` counts all of the season's tournaments, and `scores` has only those that the player played. */
const SEASON_VARIABLES = { scores: ['listPoints'], numberOfTournaments: ['n'] };

export const SEASON_VARIABLE_NAMES = Object.keys(SEASON_VARIABLES);

/** The formula of a final's stacks reads these. `topPoints` are the leader's. */
export const STACK_VARIABLE_NAMES = ['points', 'rank', 'topPoints', 'finalists', 'startingStack'];

function spellingsOf(aliases: Record<string, string[]>): [spelling: string, key: string][] {
  return Object.entries(aliases).flatMap(([name, others]) =>
    [name, ...others].map((other): [string, string] => [other.toLowerCase(), name.toLowerCase()]),
  );
}

const TOURNAMENT_KEYS = new Map([...spellingsOf(SEASON_VARIABLES), ...spellingsOf(TOURNAMENT_VARIABLES)]);
const SEASON_KEYS = new Map(spellingsOf(SEASON_VARIABLES));

export type KeyOf = (name: string) => string;

/**
 * Gives a function from any name of a variable to the one key that it is kept under. `n` counts a season's tournaments
 * or a tournament's players, so the names that a formula is given decide which it means.
 */
export function variableKeysFor(names: readonly string[]): KeyOf {
  const given = names.map((name) => name.toLowerCase());
  const is_season = given.some((name) => name !== 'n' && SEASON_KEYS.has(name));
  const has_tournament = given.some((name) => TOURNAMENT_KEYS.has(name) && !SEASON_KEYS.has(name));
  const keys = is_season && !has_tournament ? SEASON_KEYS : TOURNAMENT_KEYS;
  return (name) => keys.get(name.toLowerCase()) ?? name.toLowerCase();
}
