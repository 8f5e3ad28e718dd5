import type { z } from 'zod';
import { accepted } from '../../rules/core/refusal.ts';
import { parseInput } from '../../server/http/input.ts';
import { NewOperator } from '../../venue/staff/staff.ts';
import { CommandError, dataFolder, existingFolder, readArguments } from '../flags.ts';
import { readPin } from './read-pin.ts';
import { withVenue } from './with-venue.ts';

function parseOrThrow<Schema extends z.ZodType>(schema: Schema, value: unknown): z.output<Schema> {
  return accepted(parseInput(schema, value));
}

async function add(args: string[]): Promise<void> {
  const { words, flags } = readArguments(args, ['data', 'role'], 1);
  if (words.length === 0 || !flags.role)
    throw new CommandError('Use: felt operator add NAME --role admin|floor|cashier|viewer');
  const who = parseOrThrow(NewOperator.omit({ pin: true }), { name: words[0], role: flags.role });
  const operator = parseOrThrow(NewOperator, { ...who, pin: await readPin() });
  await withVenue(dataFolder(flags.data), async ({ access: { staff } }, origin) => {
    if (staff.findByName(who.name)) {
      throw new CommandError(`${who.name} is already an operator. For a new PIN, use felt operator reset.`);
    }
    accepted(await staff.add(origin, operator));
    return `${who.name} can now sign in, with the ${who.role} role.`;
  });
}

async function reset(args: string[]): Promise<void> {
  const { words, flags } = readArguments(args, ['data'], 1);
  const [name] = words;
  if (name === undefined) throw new CommandError('Use: felt operator reset NAME');
  await withVenue(existingFolder(flags.data), async ({ access: { staff } }, origin) => {
    const operator = staff.findByName(name);
    if (!operator) throw new CommandError(`There is no operator called ${name}. See felt operator list.`);
    const { pin } = parseOrThrow(NewOperator.pick({ pin: true }), { pin: await readPin() });
    accepted(await staff.change(origin, operator.id, { pin, disabled: false }));
    return `${operator.name} can now sign in with the new PIN.`;
  });
}

async function list(args: string[]): Promise<void> {
  await withVenue(existingFolder(readArguments(args, ['data']).flags.data), ({ access: { staff } }) => {
    const lines = staff.all().map(({ name, role, disabled }) => `${role.padEnd(8)}${name}${disabled ? ' (off)' : ''}`);
    return lines.join('\n') || 'There are no operators yet.';
  });
}

export function operator([action, ...args]: string[]): Promise<void> {
  if (action === 'add') return add(args);
  if (action === 'reset') return reset(args);
  if (action === 'list') return list(args);
  throw new CommandError('Use: felt operator add, felt operator reset or felt operator list.');
}
