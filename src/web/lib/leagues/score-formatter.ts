/** Makes a formatter that gives scores as many decimals as the table needs, and the same number in every row. */
export function scoreFormatter(rows: readonly { score: number }[], locale: string): (score: number) => string {
  const decimals = Math.max(0, ...rows.map(({ score }) => String(score).split('.')[1]?.length ?? 0));
  const numbers = new Intl.NumberFormat(locale, { minimumFractionDigits: decimals });
  return (score) => numbers.format(score);
}
