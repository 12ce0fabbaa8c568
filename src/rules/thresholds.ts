/**
 * Reads a chart whose rows each start at a number, lowest first: the last row that `value ÷ per`
 * reaches, if any. It multiplies rather than divides, so a ratio on the line is never rounded off it.
 */
export function rowReached<Row extends string>(
  chart: Readonly<Record<Row, number>>,
  value: number,
  per = 1,
): Row | undefined {
  return (Object.keys(chart) as Row[]).findLast((row) => value >= chart[row] * per);
}
