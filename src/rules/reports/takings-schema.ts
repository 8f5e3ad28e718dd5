import { z } from 'zod';
import { Day } from '../calendar/days.ts';
import { PAYMENT_METHODS } from '../money/purchases.ts';
import { FIGURE_NAMES } from './figures.ts';

const IN_AND_OUT = { in: z.int(), out: z.int() };

const FigureTotal = z.object({
  amount: z.int(),
  parts: z.array(z.object({ key: z.string(), name: z.string(), amount: z.int() })),
});

/** The days of an event are shown side by side with these figures. */
export const EVENT_FIGURES = ['sales', 'overlays', 'rake_to_house', 'won_in_events'] as const;

const EventDay = z.object({
  id: z.string(),
  name: z.string(),
  is_final: z.boolean(),
  sales: z.int(),
  overlays: z.int(),
  rake_to_house: z.int(),
  won_in_events: z.int(),
});

export const Takings = z
  .object({
    from: Day,
    to: Day,
    currency: z.string(),
    other_currencies: z.array(z.string()).describe('Money moved in these too on those days, and none of it is counted'),
    methods: z.array(z.object({ method: z.enum(PAYMENT_METHODS), ...IN_AND_OUT })),
    tills: z.array(
      z.object({
        id: z.string().describe("A till's or a tournament's. It is empty for money that went through neither"),
        kind: z.enum(['till', 'box']).nullable(),
        name: z.string(),
        ...IN_AND_OUT,
      }),
    ),
    operators: z.array(z.object({ id: z.string(), name: z.string(), ...IN_AND_OUT })),
    days: z.array(z.object({ day: Day, ...IN_AND_OUT })).describe('Only those on which money changed hands'),
    events: z
      .array(z.object({ id: z.string(), name: z.string(), days: z.array(EventDay) }))
      .describe('Events of several days, each with its part of those figures'),
    figures: z.record(z.enum(FIGURE_NAMES), FigureTotal),
  })
  .meta({ id: 'Takings' });
export type Takings = z.infer<typeof Takings>;
