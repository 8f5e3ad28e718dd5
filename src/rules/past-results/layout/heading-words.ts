import type { ResultColumn } from '../columns.ts';

// These are the headings that Felt knows. Each is written in lower case, with no accents, spaces or punctuation.

/** Joins one word from each list, in every way. A list has spaces between its words, and "-" stands for no word. */
function words(...lists: string[]): ReadonlySet<string> {
  const parts = lists.map((list) =>
    list
      .trim()
      .split(/\s+/)
      .map((word) => (word === '-' ? '' : word)),
  );
  return new Set(parts.reduce((starts, ends) => starts.flatMap((start) => ends.map((end) => start + end))));
}

/** These head places in most sheets, but in others a season's ranks or a night's profit. */
export const PERHAPS_PLACE_HEADINGS: ReadonlySet<string> = words('rank ranking rang result results');
export const TOTAL_POINTS_HEADINGS: ReadonlySet<string> = words('total', 'points pts score');

/** Of two columns with one meaning, the one whose heading is listed first is read. */
export const HEADINGS: readonly [ResultColumn, ReadonlySet<string>][] = [
  ['date', words('- game event tournament night play', 'date dates', '- played andtime time')],
  ['date', words('playedon datum dato fecha data pvm')],
  ['name', words('who speler spelare spiller pelaaja gracz hrac giocatore jogador teilnehmer deelnemer')],
  ['place', words('- final finish finishing', 'place places placed placing placement position positions pos')],
  ['place', words('finish finished pl platz platzierung plaats plats plass placering puesto posicion')],
  ['place', words('posizione posicao lugar miejsce sija classement')],
  ['place', PERHAPS_PLACE_HEADINGS],
  ['points', words('- league night game', 'point points pts', '- earned won scored')],
  ['points', words('punkt punkte pkt punten poang poeng puntos punti pontos punkty pisteet score')],
  ['points', TOTAL_POINTS_HEADINGS],
  ['prize', words('prize prizes', '- money won amount')],
  ['prize', words('- amount cash money', 'won')],
  ['prize', words('winnings payout payouts paidout gewinn preis preisgeld prijs prijzengeld winst vinst gevinst')],
  ['prize', words('gain gains prix premio vincita nagroda wygrana')],
  ['bounty_won', words('bounty bounties', 'won winnings money cash')],
  ['knockouts', words('- numberof noof', 'knockout knockouts ko kos eliminations elims hits kills eliminaciones')],
  ['paid', words('- total', 'cost spent invested')],
  ['paid', words('paid totalpaid amountpaid ontheslate')],
  ['field_size', words('number no num total', '- of', 'players entrants runners')],
  ['field_size', words('players entrants entries runners field fieldsize attendance turnout teilnehmerzahl')],
  ['tournament', words('tournament event game night', '- name title')],
  ['tournament', words('title turnier toernooi tournoi torneo turnering week round')],
  ['currency', words('currency')],
];

export const BUY_IN_HEADINGS: ReadonlySet<string> = words('buyin entryfee entry einsatz inleg');
export const BOUNTY_HEADINGS: ReadonlySet<string> = words('bounty bounties');

/** A table with one of these counts up a whole season for each player. */
export const SEASON_HEADINGS: ReadonlySet<string> = words(`
  played gamesplayed nightsplayed eventsplayed tournamentsplayed nights games events tournaments wins cashes gespielt
`);

export const TOTAL_WORDS: ReadonlySet<string> = words(`
  total totals subtotal subtotals sum average avg mean standings leaderboard cumulative
  gesamt gesamtsumme gesamtpunkte summe summa totaal totalt totale schnitt durchschnitt gemiddeld gemiddelde moyenne
`);

/** These are worked out from other cells, or only remark on them. "Max", "Min" and "Best" are names too. */
export const WORKED_OUT_WORDS: ReadonlySet<string> = words(`
  media count rank ranking rang worst dropped maximum minimum highest lowest pot pool prizepool net profit
  note notes comment comments no nr winner host venue location
`);

/** A sheet says these of a night or of the club. They are no player's name, and no figure that Felt keeps. */
export const NIGHT_WORDS: ReadonlySet<string> = words(`
  buyin buyins rebuy rebuys reentry reentries addon addons bounty bounties bonus kitty rake fund purse jackpot fee fees
  dues subs payments expenses food members guests dealer format blinds stack multiplier kasse einsatz inleg
`);

/** No player's name has one of these words in it. */
export const TELLING_WORDS: ReadonlySet<string> = words(`
  total totals subtotal points pts players entries entrants prize prizes payout payouts buyin buyins rebuy rebuys
`);

/** These head dates that are no night's. */
export const OTHER_DATE_WORDS: ReadonlySet<string> = words(`
  joined join since born birthday dob last latest renewed renewal expires expiry paid updated timestamp
`);

/** These may stand beside the words above, as in "Total in the prize fund". */
export const SMALL_WORDS: ReadonlySet<string> = words(`
  of the in to for per on and number no num amount money cash grand overall running season league house cut final table
  starting size weekly
`);
