import { z } from 'zod';
import { MAX_CONTACT_LENGTH, MAX_NAME_LENGTH, MAX_PLAYER_NOTES_LENGTH } from '../core/limits.ts';
import { because } from '../core/schema-messages.ts';
import { Name, TypedText } from '../core/units.ts';
import { COUNTRIES } from './countries/countries.ts';

const SPARE_DETAIL_WORDS = 'Other';

const Contact = TypedText.max(MAX_CONTACT_LENGTH).nullable().optional();

const Country = z
  .string()
  .toUpperCase()
  .max(MAX_NAME_LENGTH)
  .refine((code) => COUNTRIES.includes(code), because('invalid.country'));

export const NewPlayer = z.strictObject({
  name: Name,
  nickname: Name.nullable().optional(),
  email: Contact,
  phone: Contact,
  member_number: TypedText.max(MAX_NAME_LENGTH).nullable().optional().describe("In the club's own list"),
  notes: TypedText.max(MAX_PLAYER_NOTES_LENGTH).nullable().optional(),
  first_name: Name.nullable().optional().describe('For rankings sites, where `name` does not give it'),
  last_name: Name.nullable().optional(),
  country: Country.nullable().optional().describe('A two-letter code of ISO 3166-1, such as GB'),
  declines_rankings: z.boolean().optional().describe('They asked to be left out of the sheet for rankings sites'),
});
export type NewPlayer = z.infer<typeof NewPlayer>;

/** The details are everything that is personal about a player. */
export type PlayerDetails = Required<NewPlayer>;

export const NO_DETAILS = {
  nickname: null,
  email: null,
  phone: null,
  member_number: null,
  notes: null,
  first_name: null,
  last_name: null,
  country: null,
  declines_rankings: false,
};

/** Takes the details out of something that holds more, such as a record or a row of a list. */
export function detailsIn(source: PlayerDetails): PlayerDetails {
  const { name, nickname, email, phone, member_number, notes, first_name, last_name, country, declines_rankings } =
    source;
  return { name, nickname, email, phone, member_number, notes, first_name, last_name, country, declines_rankings };
}

/**
 * Writes the line that a player's notes get for a value that their record has no room for, such as a second phone.
 * Undoing a merge and importing a list again both look for this exact line, so it is the same in every language.
 */
export function spareDetailLine(detail: keyof PlayerDetails, value: string): string {
  return `${SPARE_DETAIL_WORDS} ${detail.replaceAll('_', ' ')}: ${value}`;
}
