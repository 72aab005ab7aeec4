import type { Catalog } from '../catalog.ts';

export const result: Catalog['result'] = {
  partWay: {
    lines: (done, all) => `消了 ${done} 行，目标 ${all} 行`,
    rows: (done, all) => `挖了 ${done} 行，目标 ${all} 行`,
  },
  cleared: (lines) => `消了 ${lines} 行`,
  placed: (pieces) => `放了 ${pieces} 块`,
  reached: (level) => `打到 ${level} 级`,
  lasted: (time) => `坚持了 ${time}`,
  match: '已存入历史记录。对战不计排名。',
  unranked: {
    gravity: '不计排名：关闭了重力',
    assisted: '不计排名：从回放中接手',
    position: '不计排名：从预设局面开始',
    unfinished: '不计排名：没有完成目标',
  },
};
