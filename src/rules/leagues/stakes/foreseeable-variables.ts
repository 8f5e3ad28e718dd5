import type { TournamentVariables } from '../../formulas/variables.ts';

type Variable = keyof TournamentVariables;

// Given a player's place, the variables below can be known before play ends. Any other, such as the playing time, can't.

const KNOWN_ONCE_ENTRY_CLOSES: Variable[] = [
  'rank',
  'leagueRank',
  'position',
  'finalTable',
  'inLeague',
  'numberOfPlayers',
  'numberOfLeagueMembers',
  'buyinCost',
  'buyinRake',
  'totalBuyinsAmount',
  'totalBuyinsRake',
  'totalBuyinsChips',
  'guaranteedPot',
  'defaultBuyinFee',
  'defaultRebuyFee',
  'defaultAddOnFee',
  'defaultBuyinRake',
  'defaultRebuyRake',
  'defaultAddOnRake',
  'defaultBuyinChips',
  'defaultRebuyChips',
  'defaultAddOnChips',
];

const KNOWN_ONCE_SALES_CLOSE: Variable[] = [
  'numberOfRebuys',
  'numberOfAddOns',
  'numberOfBountyChips',
  'rebuyCost',
  'addOnCost',
  'totalCost',
  'bountyChipCost',
  'rebuyRake',
  'addOnRake',
  'totalRake',
  'fixedRake',
  'totalFixedRake',
  'bountyTotal',
  'inTheMoney',
  'inTheMoneyRank',
  'prizeWinnings',
  'prizePool',
  'preGuaranteedPot',
  'houseAdds',
  'houseContribution',
  'totalRebuys',
  'totalAddOns',
  'totalRebuysAmount',
  'totalAddOnsAmount',
  'totalRebuysRake',
  'totalAddOnsRake',
  'totalRebuysChips',
  'totalAddOnsChips',
];

const KNOWN_WITH_NO_BOUNTIES: Variable[] = [
  'numberOfBountiesWon',
  'numberOfBountiesKept',
  'bountyWinnings',
  'bountyMoneyKept',
  'totalWinnings',
  'take',
];

interface StateOfPlay {
  is_selling: boolean;
  has_comebacks: boolean;
  has_bounties: boolean;
}

/** Lists the variables whose possible values can be told once late registration has closed. */
export function foreseeableVariables({ is_selling, has_comebacks, has_bounties }: StateOfPlay): readonly string[] {
  return [
    ...KNOWN_ONCE_ENTRY_CLOSES,
    ...(has_comebacks ? [] : ['numberOfHits']),
    ...(is_selling ? [] : KNOWN_ONCE_SALES_CLOSE),
    ...(is_selling || has_bounties ? [] : KNOWN_WITH_NO_BOUNTIES),
  ];
}
