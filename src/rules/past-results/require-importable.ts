import { message, series } from '../core/message.ts';
import { refuse, type Refusal } from '../core/refusal.ts';
import type { OptionName } from './options.ts';
import type { Question } from './reading/questions.ts';
import type { ResultsReading } from './reading/read-results.ts';

/** Writes an option as whoever is asked must give it, which differs between the API and the command line. */
export type SpellOption = (option: OptionName, value: string) => string;

const PLACEHOLDERS: Partial<Record<OptionName, string>> = { year: 'YYYY', date: 'YYYY-MM-DD' };

function refusalFor({ option, text, answers }: Question, spell: SpellOption): Refusal {
  const ways = answers.map(({ value, label }) =>
    message('past_results.option_for', { option: spell(option, value), label }),
  );
  const options = series(ways.length > 0 ? ways : [spell(option, PLACEHOLDERS[option] ?? '')], 'or');
  return refuse('ambiguous_results.question', { question: text, options }, 'invalid');
}

/** Refuses a file that leaves a question open, has a row that can't be read, or holds no results. */
export function requireImportable({ questions, rows, problem }: ResultsReading, spell: SpellOption): Refusal | null {
  const question = questions.find(({ is_answered }) => !is_answered);
  if (question) return refusalFor(question, spell);
  const [first, ...more] = rows.filter(({ fate }) => fate === 'unreadable');
  if (!first) return problem && refuse('no_results', { problem }, 'invalid');
  const { where, detail, row, can_force } = first;
  const [option, force] = [spell('skip_rows', String(row)), spell('force_rows', String(row))];
  return refuse(
    can_force ? 'unreadable_row.cell' : 'unreadable_row.whole',
    { where, detail, option, force, more: more.length },
    'invalid',
  );
}
