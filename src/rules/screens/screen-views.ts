export const SCREEN_VIEWS = [
  'clock',
  'minimal',
  'seating',
  'leaders',
  'bracket',
  'prizes',
  'structure',
  'results',
  'standings',
  'lobby',
] as const;
export type ScreenView = (typeof SCREEN_VIEWS)[number];
