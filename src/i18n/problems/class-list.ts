import { defineProblems, quote } from '../problem.ts';

export const classListProblem = defineProblems({
  en: {
    noPupils: () => 'There are no names in this list.',
    unclearColumns: () =>
      'It is not clear which column has the names. Add a header row with “Number” and “Name”, or keep only those columns.',
    noName: (row: number) => `Row ${row} has a number but no name.`,
    numberTwice: (number: string) => `Two pupils have the number ${quote(number)}.`,
    tooManyPupils: (most: number) => `A class can have up to ${most} pupils.`,
    notAWorkbook: () => 'This file could not be read. Save it as .xlsx or as CSV in UTF-8, or paste its rows.',
  },
  zh: {
    noPupils: () => '这份名单里没有姓名。',
    unclearColumns: () => '看不出哪一列是姓名。请加一行“学号”“姓名”表头，或只保留这两列。',
    noName: (row) => `第 ${row} 行有学号，但没有姓名。`,
    numberTwice: (number) => `有两名学生的学号都是 ${quote(number)}。`,
    tooManyPupils: (most) => `一个班级最多 ${most} 名学生。`,
    notAWorkbook: () => '无法读取这个文件。请另存为 .xlsx 或 UTF-8 编码的 CSV，或者直接粘贴名单。',
  },
});
