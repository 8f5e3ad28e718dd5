/** Stud games have a bring-in, and no blinds or button. */
export function isStud(game_type: string): boolean {
  return /stud|razz/i.test(game_type);
}
