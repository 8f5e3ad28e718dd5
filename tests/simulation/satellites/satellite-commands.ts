import { aFee, rakeOf } from '../../kit/config.ts';

const rake = rakeOf({ house: 7 });

export const SATELLITE_FORMATS = {
  satellite: {
    buy_in: aFee(117, { rake, bounty: 10 }),
    rebuy: aFee(90),
    bounty: { mode: 'fixed' },
    payouts: { ticket_value: 300, guaranteed_tickets: 2 },
    extra_prizes: [{ place: 1, name: 'Trophy' }],
  },
  'milestone satellite': {
    buy_in: aFee(132, { rake, bounty: 25 }),
    re_entry: aFee(125, { bounty: 25 }),
    bounty: { mode: 'progressive', rounding_unit: 5 },
    payouts: { ticket_value: 200, milestone: { target_chips: 1100 } },
  },
};

/** Chooses tickets as the prizes, at a value that the prices of a random walk can reach. */
export function someTicketTerms({ random, oneOf }) {
  return {
    ticket_value: oneOf([700, 5000, 12_000]),
    guaranteed_tickets: oneOf([undefined, 1 + random(3)]),
    ticket_valid_days: oneOf([undefined, 30]),
    milestone: oneOf([undefined, {}]),
  };
}

export function satelliteCommands({ random, oneOf, idsOf, some }, { satellite, status }) {
  const target = satellite?.target_chips;
  const takers = () => ({
    players: some(idsOf('active'), oneOf([1, 1, 2])).map((player_id) => ({
      player_id,
      chips: oneOf([undefined, Math.max(0, (target ?? 0) + random(500) - 50)]),
    })),
  });
  return { 'take-ticket': [target && status === 'running' ? 6 : 0.1, takers] };
}
