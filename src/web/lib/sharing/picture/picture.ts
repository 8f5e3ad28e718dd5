import { legibleOnDark, logoAddress } from '#lib/public/branding.ts';
import { t } from '#lib/text/staff.ts';
import type { PublicVenue } from '#rules/views/tournament/public-view.ts';
import { present } from '#rules/core/assert.ts';
import type { Summary } from '../summary.ts';
import { GAP, INNER, layoutOf, MARGIN, WIDTH } from './layout.ts';
import { INK, Painter, TYPEFACE, type Box } from './painter.ts';
import { drawPanel, finishersPanel, leaguePanel, type Panel } from './panels.ts';
import { podiumSize } from './podium-places.ts';
import { drawPodium } from './podium.ts';

const LOGO = { width: 240, height: 88 };
/** The title and the facts move up this far to make room for a story. */
const STORY_LIFT = 22;
const ROWS_BELOW_PODIUM = 5;

function drawGround(painter: Painter, height: number): void {
  const { context, accent } = painter;
  const whole = { x: 0, y: 0, width: WIDTH, height };
  const glow = context.createRadialGradient(WIDTH / 2, 300, 0, WIDTH / 2, 300, 860);
  glow.addColorStop(0, accent);
  glow.addColorStop(1, INK.ground);
  painter.box(whole, 0, INK.ground);
  painter.box(whole, 0, glow, 0.2);
  painter.ring(WIDTH - 40, 30, 250, 64, accent, 0.07, 8);
  for (const radius of [190, 284]) painter.ring(WIDTH - 40, 30, radius, 4, accent, 0.07);
}

function drawHeader(painter: Painter, { club, title, facts, story }: Summary, logo: HTMLImageElement | null): void {
  const middle = 80;
  let club_x = MARGIN;
  if (logo) {
    const scale = Math.min(LOGO.width / logo.width, LOGO.height / logo.height);
    const [width, height] = [logo.width * scale, logo.height * scale];
    painter.context.imageSmoothingQuality = 'high';
    painter.context.drawImage(logo, MARGIN, middle - height / 2, width, height);
    club_x += width + 24;
  }
  painter.line(club, club_x, middle, WIDTH - MARGIN - club_x, {
    size: 38,
    least_size: 22,
    weight: 700,
    colour: painter.accent,
  });
  const heading = painter.paragraph(title, INNER, 96, { size: 78, least_size: 34, weight: 800 });
  const lift = story ? STORY_LIFT : 0;
  painter.lines(heading, MARGIN, 182 - lift - heading.height / 2);
  painter.line(facts, MARGIN, 250 - lift, INNER, { size: 31, colour: INK.muted });
  painter.line(story, MARGIN, 270, INNER, { size: 28, weight: 650, colour: painter.accent });
}

function drawNextGame(painter: Painter, { name, when }: NonNullable<Summary['next_game']>, box: Box): void {
  const [x, width] = [box.x + 28, box.width - 56];
  painter.box(box, 28, painter.accent);
  const style = { size: 26, least_size: 24, weight: 600, colour: INK.ground };
  painter.line(t('sharing.next_game', { name }), x, box.y + 34, width, style);
  painter.line(when, x, box.y + 76, width, { size: 38, weight: 800, colour: INK.ground });
}

function panelsOf({ finishers, league }: Summary, podium_size: number): Panel[] {
  const rest = podium_size > 0 ? finishers.slice(podium_size, podium_size + ROWS_BELOW_PODIUM) : finishers;
  return [
    ...(rest.length > 0 ? [finishersPanel(rest, podium_size > 0, !league)] : []),
    ...(league ? [leaguePanel(league)] : []),
  ];
}

/** A logo that can't be had is left out, since the results matter more. */
async function loadLogo(logo_id: string | null): Promise<HTMLImageElement | null> {
  if (!logo_id) return null;
  const logo = Object.assign(new Image(), { src: logoAddress(logo_id) });
  return logo.decode().then(
    () => logo,
    () => null,
  );
}

/** Draws a night's results. */
export async function drawPicture(summary: Summary, venue: PublicVenue): Promise<HTMLCanvasElement> {
  // A canvas doesn't wait for a font, and each alphabet of this one is a file of its own.
  await Promise.allSettled([document.fonts.load(`1em ${TYPEFACE}`, JSON.stringify(summary))]);
  const logo = await loadLogo(venue.logo_id);
  const podium = summary.finishers.slice(0, podiumSize(summary.finishers));
  const panels = panelsOf(summary, podium.length);
  const row_count = Math.max(0, ...panels.map(({ rows }) => rows.length));
  const { height, podium_box, panels_box, next_game_box } = layoutOf(
    podium.length > 0,
    row_count,
    summary.next_game !== null,
  );

  const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height });
  const context = present(canvas.getContext('2d'), 'a context to draw on');
  const painter = new Painter(context, venue.accent ? legibleOnDark(venue.accent) : INK.green);
  drawGround(painter, height);
  drawHeader(painter, summary, logo);
  drawPodium(painter, podium, podium_box);
  const width = (INNER - GAP * (panels.length - 1)) / panels.length;
  for (const [index, panel] of panels.entries())
    drawPanel(painter, panel, { ...panels_box, x: MARGIN + index * (width + GAP), width }, row_count);
  if (summary.next_game) drawNextGame(painter, summary.next_game, next_game_box);
  return canvas;
}
