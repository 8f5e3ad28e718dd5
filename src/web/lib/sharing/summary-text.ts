import { t } from '#lib/text/staff.ts';
import { joinFacts, type Finisher, type LeagueRow, type Summary } from './summary.ts';

const MEDALS = ['🥇', '🥈', '🥉'];
const RIGHT_TO_LEFT = /[\p{Script=Arabic}\p{Script=Hebrew}]/u;

/** Without these marks, a name that runs right to left would turn the figures after it round. */
function isolated(name: string): string {
  return RIGHT_TO_LEFT.test(name) ? `\u200E\u2068${name}\u2069` : name;
}

/** The lines name the first three places, and anyone else who is shown with a prize. */
function namedFinishers({ finishers }: Summary): Finisher[] {
  const last_place = finishers[MEDALS.length - 1]?.place;
  return finishers.filter(
    ({ place, prize }, index) => index < MEDALS.length || prize || (place && place === last_place),
  );
}

function finisherLine({ name, prize, bounties, points }: Finisher, mark: string): string {
  return `${mark} ${joinFacts(isolated(name), prize, bounties, points)}`.trim();
}

function leagueLine({ ordinal, name, score, is_climber }: LeagueRow, movement: string): string {
  const line = `${ordinal} ${joinFacts(isolated(name), score, movement)}`;
  return is_climber ? `${t('sharing.biggest_climb')}: ${line}` : line;
}

export function arrowOf(movement: number): string {
  return movement === 0 ? '' : `${movement > 0 ? '▲' : '▼'}${Math.abs(movement)}`;
}

function wordsOf(movement: number): string {
  const places = Math.abs(movement);
  if (places === 0) return '';
  return movement > 0 ? t('standings.moved_up', { places }) : t('standings.moved_down', { places });
}

function nextGameLines({ next_game }: Summary): string[] {
  return next_game ? [t('sharing.next_game_line', { name: next_game.name, when: next_game.when })] : [];
}

/** Gives the lines to paste into a chat. They use no chat app's own marks for bold, since each app has its own. */
export function chatTextOf(summary: Summary): string {
  const { title, facts, story, league, next_game } = summary;
  const link = next_game?.sign_up_link;
  const paragraphs = [
    [title, facts, story].filter(Boolean),
    namedFinishers(summary).map((one) => finisherLine(one, MEDALS[(one.place ?? 0) - 1] ?? one.ordinal)),
    league
      ? [joinFacts(league.name, league.progress), ...league.rows.map((row) => leagueLine(row, arrowOf(row.movement)))]
      : [],
    [...nextGameLines(summary), ...(link ? [t('sharing.sign_up_line', { link })] : [])],
  ];
  return paragraphs.flatMap((lines) => (lines.length > 0 ? [lines.join('\n')] : [])).join('\n\n');
}

/** Says in words what the picture shows. */
export function altTextOf(summary: Summary): string {
  const { club, title, facts, story, finishers, league } = summary;
  return [
    t('sharing.results_of', { title, club }),
    facts,
    ...(story ? [story] : []),
    ...finishers.map((one) => finisherLine(one, one.ordinal)),
    ...(league ? [joinFacts(league.name, league.progress)] : []),
    ...(league?.rows.map((row) => leagueLine(row, wordsOf(row.movement))) ?? []),
    ...nextGameLines(summary),
  ].join('. ');
}
