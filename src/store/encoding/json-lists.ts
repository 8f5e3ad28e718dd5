/** Gives the SQL that lists the values of a parameter, which is bound to a JSON list. */
export function listedIn(parameter: string): string {
  return `(SELECT value FROM json_each(${parameter}))`;
}

/** This SQL lists the ids in a statement's first parameter. */
export const GIVEN_IDS = listedIn('?1');
