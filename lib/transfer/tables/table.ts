/** Cells as text. A row's place in `rows` is its row number in a spreadsheet, less one. */
export interface Table {
  /** The sheet's name, in a workbook. */
  name: string;
  rows: string[][];
}

export function isBlank(row: readonly string[]): boolean {
  return row.every((cell) => cell === "");
}
