import writeExcelFile from 'write-excel-file/universal';

/** The name of the one sheet, by which a workbook is known as ours. */
export const SHEET_NAME = 'Fangkuai';

const COLUMN_WIDTH = { least: 8, most: 60 };

/** An `.xlsx` file with the first row as its header. Text stays text, so `007012` keeps its zeros and `=1+1` is no formula. */
export async function xlsxFile(rows: readonly (readonly (string | number)[])[]): Promise<Blob> {
  const cells = rows.map((row, at) =>
    row.map((value) => {
      if (typeof value === 'number') return { value };
      return value === '' ? null : { value, format: '@', ...(at === 0 && { fontWeight: 'bold' as const }) };
    }),
  );
  // A character outside Latin-1 is about twice as wide.
  const widthOf = (value: string | number = ''): number => String(value).replace(/[\u0100-\uffff]/g, '  ').length + 2;
  const columns = rows[0].map((_, at) => ({
    width: Math.min(COLUMN_WIDTH.most, Math.max(COLUMN_WIDTH.least, ...rows.map((row) => widthOf(row[at])))),
  }));
  return writeExcelFile(cells, { sheet: SHEET_NAME, columns, stickyRowsCount: 1 }).toBlob();
}
