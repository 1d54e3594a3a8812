/** Some series as the rows of a file: the date, and then a column for each. */
export function byDate(dates: readonly string[], series: Readonly<Record<string, ArrayLike<number>>>): object[] {
  const columns = Object.entries(series);
  return dates.map((date, row) => {
    const record: Record<string, string | number> = { date };
    for (const [name, values] of columns) record[name] = values[row];
    return record;
  });
}
