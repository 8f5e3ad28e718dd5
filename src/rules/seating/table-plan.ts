import { z } from 'zod';
import { MAX_SEATS, MAX_TABLES, MIN_SEATS } from '../limits.ts';
import { nameKey } from '../names.ts';
import { Name } from '../units.ts';

export const SeatNumber = z.int().min(1).max(MAX_SEATS);

export const TablePlan = z.strictObject({ name: Name, seats: z.int().min(MIN_SEATS).max(MAX_SEATS) });
export type TablePlan = z.infer<typeof TablePlan>;

export const TablePlans = z
  .array(TablePlan)
  .min(1)
  .max(MAX_TABLES)
  .refine(
    (tables) => new Set(tables.map(({ name }) => nameKey(name))).size === tables.length,
    'Two tables have the same name',
  );
