// Simplified Chinese, model-translated. One term for one thing:
// 宫 (box), 已知数 (given), 尝试 (try), 冲突 (clash), 填入 (lock), 猜测 (guess), 回溯 (backtrack),
// 死路 (dead end), 必填数 (forced digit), 相关格 (peer), 值域 (domain), 盘面 (board).
import { offer } from "../index.js";
import { ACTIVITIES } from "./activities.js";
import { CODE } from "./code.js";
import { ERRORS } from "./errors.js";
import { FIGURE } from "./figure.js";
import { HELP } from "./help.js";
import { LESSONS } from "./lessons.js";
import { PANELS } from "./panels.js";

export const STRINGS = {
  ...FIGURE,
  ...ERRORS,
  ...PANELS,
  ...ACTIVITIES,
  ...CODE,
  ...HELP,
  ...LESSONS,
};

offer(STRINGS);
