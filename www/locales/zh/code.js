// Running the reader's own program, and the report on it.

/** @type {import("../../wording/words.js").Strings} */
export const CODE = {
  "own.editor.program": "你的程序。Tab 键缩进；先按 Escape 再按 Tab 可离开。",
  "own.editor.log": "你的程序日志。先按 Escape 再按 Tab 可离开。",
  "own.editor.answer": "题目和你的答案。先按 Escape 再按 Tab 可离开。",
  "own.hint.program": "把你的求解器原样粘贴到这里。",
  "own.hint.log": "粘贴你的程序输出的内容。",
  "own.hint.answer": "粘贴题目，并在下方粘贴你的答案。",
  "own.prompt.program": "按“运行”。程序对盘面的每次改动都会成为一步。",
  "own.prompt.log": "粘贴输出的各个盘面，或先粘贴题目，再逐行给出行、列和数字。然后按“回放”。",
  "own.prompt.answer": "粘贴题目和你的答案，或评测系统的 Input、Output 和 Expected。然后按“检查”。",
  "own.logLine": "先输出题目，再在每次写入和擦除之后加上这一句：",
  "own.run.program": "运行",
  "own.run.log": "回放",
  "own.run.answer": "检查",
  "own.stop": "停止",
  "own.kept": "你的修改会保存在此浏览器中。",
  "own.toStarter": "恢复初始代码",
  "own.toEarlier": "我之前的代码",
  "own.everyLine": "逐行",
  "own.paste.tidied": "已整理文本，去掉了复制时带入的内容。",
  "own.paste.undo": "撤销",
  "own.paste.language": "这是 {language} 代码，因此按该语言运行。",
  "own.progress.loading": "正在加载 {language}：{megabytes} MB，只需一次",
  "own.progress.starting": "正在启动…",
  "own.progress.reading": "正在查找盘面…",
  "own.progress.running": "运行中：{count} 次改动",
  "own.progress.probing": "正在试其他题目…",
  "own.start": "初始盘面。本次运行共有 {count} 次改动。",
  "own.written": "在 {cell} [lock|写入 {digit}]。",
  "own.written.over": "在 {cell} [lock|写入 {digit}]，替换 {old}。",
  "own.written.given": "在 {cell} 写入 {digit}，[clash|覆盖了已知数 {old}]。",
  "own.written.clash": "在 {cell} 写入 {digit}，可是[clash|{blocked}]。",
  "own.blocked": "{units}已有 {digit}",
  "own.blocked.an": "{units}已有 {digit}",
  "own.erased": "从 {cell} [backtrack|擦去 {digit}]。",
  "own.erased.given": "从 {cell} 擦去了[clash|已知数 {digit}]。",
  "own.full": "[solved|盘面已填满，且没有违反规则。]",
  "own.leftovers": "{count} 个灰色数字是已放弃的猜测残留下来的。",
  "own.line": "接下来执行第 {line} 行：盘面改动或运行结束前共执行 {count} 行，这是其中第 {at} 行。",
  "own.unrepeatable": "程序再次运行时行为不同，所以无法逐行显示。",
  "own.board.leftover": "{digit}，残留",
  "own.board.changed": "{text}，已改动",
  "own.unit.row": "行",
  "own.unit.column": "列",
  "own.unit.box": "宫",
  "own.outcome.solved": "已解出。",
  "own.outcome.solved.only": "它解出了这道题，但程序有错误。",
  "own.outcome.solved.unchecked": "它解出了这道题，但尚未通过全部检查。",
  "own.outcome.wrong": "未解出。",
  "own.outcome.error": "程序出错停止。",
  "own.outcome.timeout": "程序没有运行完。",
  "own.outcome.no-board": "没有盘面发生改动。",
  "own.outcome.notRun": "没有运行任何内容。",
  "own.outcome.answer.right": "答案正确：已填满，保留了已知数，也没有重复的数字。",
  "own.outcome.answer.wrong": "这个答案不是本题的解。",
  "own.tally": "另外给了它 {tried} 道题，解出 {solved} 道。",
  "own.edited": "这是你上次编辑之前的结果。",
  "own.atLine": "第 {line} 行。",
  "own.shownAt": "在第 {line} 行表现出来。",
  "own.onAnother": "在另一道题上：",
  "own.show": "跳到第 {position} 步",
  "own.show.smallest": "看 {count} 个空格的例子",
  "own.elsewhere": "盘面显示的是另一道题。",
  "own.back": "回到你的题",
  "own.seen.badCheck":
    "它在 {cell} 填入 {digit} 后继续往下走，可是[clash|{blocked}]，位于 {blockers}。正确的检查会看完整个{unit}，并拒绝 {digit}。",
  "own.seen.noDigit":
    "它在 {cell} 把 [clash|{number}] 当作数字来试。正确的求解器只试 1 到 {size}。",
  "own.seen.givenChanged":
    "它改动了 {cell} 的[clash|已知数 {digit}]。正确的求解器会跳过一开始就有数字的格子。",
  "own.seen.digitSkipped":
    "它没有写入 [try|{digit}] 就放弃了 {cell}，而这个数字合法且通向解。正确的求解器会试完所有合法数字再退回。",
  "own.seen.gaveUp":
    "到目前为止数字都对，它却不再往下走。正确的求解器可以接着在 {cell} 填 [try|{digit}]。",
  "own.seen.noUndo":
    "它放弃了 {cell} 的 {digit}，却[clash|把它留在盘面上]，妨碍了后面的搜索。正确的求解器会先擦去数字再退回。",
  "own.seen.noRetry":
    "它在 {cell} 写入 {digit} 后，[clash|再没试过别的数字]。正确的求解器会在 {digit} 失败后回来，一直试到 [try|{right}]。",
  "own.seen.noStop":
    "盘面到这里已经解出，它却[clash|继续搜索，把解擦掉了]。正确的求解器只要有一层调用成功，就层层返回真。",
  "own.seen.noStop.printed":
    "它在这里得到一个解后继续搜索，列举或统计所有解的求解器就是这样。如果只要第一个解，请让每层调用都返回真。",
  "own.seen.neverGuesses":
    "它[clash|从不猜测]，还剩 {count} 个空格就卡住了。正确的求解器此时会在 {cell} 逐个尝试 [try|{digits}]，失败就退回。",
  "own.seen.neverGuesses.forced":
    "它[clash|从不猜测]，还剩 {count} 个空格就卡住了。正确的求解器会接着在 {cell} 填 [try|{digits}]，没有必填数时再猜。",
  "own.seen.stopsEarly":
    "还有 {count} 个空格，它就[clash|报告成功]了。正确的求解器会接着填 {cell}，盘面填满才算成功。",
  "own.seen.resultLost":
    "它解的是盘面的[clash|副本]，调用者拿不到结果。正确的求解器会填写传入的盘面，或返回副本。",
  "own.seen.endless":
    "它在这个循环里运行 {seconds} 秒后被停止，此时已经[clash|不再改动棋盘]。循环每转一圈，都必须做点让它更接近结束的事。",
  "own.seen.endless.loop":
    "它反复做[clash|同样的 {count} 次改动]。正确的求解器不会回到已放弃的盘面。",
  "own.seen.slow": "经过 {seconds} 秒、{count} 次改动，它仍在运行。",
  "own.seen.slow.passed": "它能解出较容易的题，所以只是时间问题。",
  "own.seen.slow.needs":
    "它填数字的方式与“{strategy}”策略相同，该策略在本题要填入 {placements} 次：照这个速度约需 {seconds} 秒。",
  "own.seen.slow.needsMore":
    "它填数字的方式与“{strategy}”策略相同，该策略在本题要填入超过 {placements} 次：照这个速度需要 {seconds} 秒以上。",
  "own.seen.slow.smart":
    "“{strategy}”策略先填必填数，再在合法数字最少的格子猜测，只需 {count} 次。",
  "own.seen.slow.log": "日志在 {count} 次改动后结束，没有得到解。可能缺了一部分。",
  "own.seen.slow.needs.log":
    "它填数的方式与{strategy}策略完全相同，该策略在这里需要填 {placements} 次。",
  "own.seen.slow.needsMore.log":
    "它填数的方式与{strategy}策略完全相同，该策略在这里需要填 {placements} 次以上。",
  "own.seen.unsolved": "它结束时没有得到解，还剩 {count} 个空格。从这些步骤看不出原因。",
  "own.seen.unsolved.log":
    "日志结束时没有得到解，还剩 {count} 个空格。从这些步骤看不出原因：日志可能不完整。",
  "own.judge.copy":
    "它返回了解好的盘面，但评测系统只看传给 solveSudoku 的那一个，而那个盘面没有填好。",
  "own.seen.noBoard": "程序运行了，但没有发现盘面改动。如果选错了函数或盘面形式，请在下方另选。",
  "own.seen.noBoard.log": "日志中没有任何改动。",
  "own.seen.givensClash":
    "[clash|题目有问题]：同一{unit}的 {first} 和 {second} 都是 {digit}。任何求解器都解不出。",
  "own.seen.noSolution": "[clash|题目有问题]：已知数虽不冲突，却无解。请检查是否抄错。",
  "own.seen.severalSolutions": "本题不止一个解，所以正确答案可能与你预期的不同。",
  "own.seen.ownBoardOnly":
    "换成自带盘面以外的任何盘面，脚本都会失败，哪怕只有一个空格。它可能依赖那个盘面，比如空格的数量，所以这次运行不算它的错。",
  "own.seen.turnedDown":
    "它从未写入数字。在 {cell}，{name} [clash|拒绝了 {digits}]，而这在那里是合法的。",
  "own.seen.wrongBlank":
    "它用 [clash|{text}] 擦除 {cell}，但这不是这个棋盘表示空格的值，所以该格看起来不再是空的。正确的求解器会恢复原来的值。",
  "own.seen.noWrite":
    "它[clash|没有写入任何数字]就结束了。正确的求解器可以先在 {cell} 填 [try|{digit}]。",
  "own.seen.wrongType":
    "它在 {cell} 留下了[clash|数值 {text}]。评测系统的棋盘存放的是字符，不接受数值。",
  "own.seen.otherSize":
    "这个程序适用于 {size}×{size} 的棋盘，所以没有用这道题运行。请选一道该尺寸的题。",
  "own.seen.unsure":
    "试过的运行方式连一个空格都没解出：{tries}。如果它以别的方式接收棋盘，请在这里选择，或加一行用棋盘调用它的代码。",
  "own.seen.madeUpArgument":
    "除棋盘外它还需要一个参数，这里只能猜一个，所以这未必是错误。请加一行调用它的代码。",
  "own.seen.misprinted": "它解出了棋盘，但[clash|随后打印的盘面]无法读作这个解。",
  "own.seen.unannounced":
    "它解出了棋盘，但[clash|从未打印这个解]，而且它打印的内容与题目无解时没有区别。",
  "own.seen.keepsState":
    "它[clash|在解完另一道题之后]在这里出错。评测系统会反复调用 solveSudoku，所以每次调用都必须重置保存在函数之外的状态。",
  "own.seen.scriptSetAside": "这里无法用题目运行整个脚本，所以单独调用了它的求解函数。",
  "own.tried.solved": "{name} 解出了它",
  "own.tried.wrong": "{name} 没有解出",
  "own.tried.error": "{name} 抛出了错误",
  "own.tried.timeout": "{name} 没有结束",
  "own.tried.no-board": "{name} 没有改动棋盘",
  "own.error.syntax": "无法解析这个程序。",
  "own.error.thrown": "它抛出了错误。",
  "own.error.name": "它用到了一个没有定义的名字。如果另一个文件定义了它，请一并粘贴进来。",
  "own.error.unavailable": "它需要这里没有的东西，这不是程序的错：",
  "own.error.input": "它要求的输入或文件在这里没有提供：",
  "own.error.python2":
    "这是 Python 2，而这里只能运行 Python 3。请把 print …、xrange 和 raw_input 改成 print(…)、range 和 input。",
  "own.error.package": "它需要一个这里没有的包：",
  "own.error.removed": "它用到了这里的 Python 或 NumPy 已移除的功能：",
  "own.error.output": "它因输出超过 {limit} 个字符而被终止。",
  "own.error.memory": "它因申请的内存过多而被终止。",
  "own.error.lost": "程序使沙箱崩溃了。下次运行会使用新的沙箱。",
  "own.limit": "最多能记录 {limit} 次改动。程序改动了 {total} 次，超出的部分无法播放。",
  "own.limit.log": "最多能记录 {limit} 次改动。日志的其余部分已略去。",
  "own.answer.changed": "它改动了 [backtrack|{count} 个已知数]，第一个在 {cell}。",
  "own.answer.repeats":
    "它有 [clash|{count} 处重复]。第一处：同一{unit}的 {first} 和 {second} 都是 {digit}。",
  "own.answer.blanks": "它留下了 [try|{count} 个空格]，第一个在 {cell}。",
  "own.trouble.file":
    "{language} 需要下载，而以文件方式打开的页面做不到。请用服务器提供该文件夹，例如 python3 -m http.server。JavaScript 可直接运行。",
  "own.trouble.download": "无法加载 {language}。这个文件缺失或不正确：",
  "own.trouble.stalled": "下载停住了。请按“运行”重试。正在等待的文件：",
  "own.trouble.sandbox": "沙箱没有启动。如果本页有 Content-Security-Policy，就需要 sandbox 属性。",
  "own.trouble.language":
    "这不是这里能运行的任何一种语言。对于其他语言，可以回放它的运行日志，或检查它的答案。",
  "own.trouble.choice": "程序中没有所选的这个名称：",
  "own.trouble.empty": "编辑器是空的。",
  "own.trouble.stopped": "还没开始就被停止了。",
  "own.trouble.text": "无法使用这段文本。",
  "own.ownCopy": "盘面是按值传递的，所以每次调用都有自己的副本。",
  "own.seen.resultLost.byValue":
    "盘面是[clash|按值传递]的，每次调用解的是自己的副本，调用返回时答案就丢了。请用 & 按引用传递。",
  "own.error.pastRow": "它[clash|越过了一行的末尾]，这一行的最后一个下标是 {last}：",
  "own.error.pastEnd": "它[clash|越过了数组的末尾]，数组的最后一个下标是 {last}：",
  "own.error.beforeStart": "它[clash|跑到了数组开头之前]：",
  "own.error.noReturn": "这次调用[clash|走到末尾却没有 return]，所以结果可能是任何值：",
  "own.error.overflow": "它[clash|让栈溢出了]，因为有永不返回的调用，例如：",
  "own.error.byZero": "它在这次调用中[clash|除以了零]：",
  "own.error.crash": "它在这次调用中[clash|崩溃了]，原因是用了不属于自己的内存，或调用了 abort：",
  "own.error.deep": "它的调用深度超过了浏览器的限制，这不一定是程序的错：",
  "own.error.unhooked": "它能通过编译，但这里无法跟踪它的写法。",
  "own.error.notRun": "文件里没有这道题的运行记录。请重新下载并运行程序。",
  "own.origin.value": "第 {line} 行传入了",
  "own.origin.call": "这次调用来自第 {line} 行。",
  "own.outcome.offline": "请在你的电脑上运行它。",
  "own.trouble.offline":
    "{language} 无法在浏览器里运行，所以页面把你的程序和检查用的题目做成了一个文件。",
  "own.trouble.notResults": "这不是运行时写出的那个文件。",
  "own.trouble.otherResults": "这个文件来自程序的另一个版本。请下载并运行现在这个版本。",
  "own.trouble.memory":
    "这台设备的可用内存不足以运行 {language}。你的代码还在：请关闭其他标签页，或换用电脑。",
  "own.offline.download": "下载 {file}",
  "own.offline.run": "在它所在的文件夹里，用 {language} 11 或更高版本运行：",
  "own.offline.drop": "把文件 {file} 拖到这里，或选择它：",

  "own.setup.entry": "入口",
  "own.setup.feed": "盘面",
  "own.setup.script": "整个脚本",
  "own.setup.again": "自动选择",
  "own.feed.line": "第 {value} 行的那个",
  "own.feed.rows": "各行的列表，空格为 {value}",
  "own.feed.variable": "放在变量 {name} 中的各行，空格为 {value}",
  "own.feed.numbers": "各行数值，空格为 {value}",
  "own.feed.list": "一维数值列表，空格为 {value}",
  "own.feed.listed": "输入，单行逗号分隔，空格为 {value}",
  "own.feed.array": "NumPy 数组，空格为 {value}",
  "own.feed.flat": "一维列表，空格为 {value}",
  "own.feed.string": "一个字符串，空格为 {value}",
  "own.feed.strings": "每行一个字符串，空格为 {value}",
  "own.feed.text": "一个多行字符串，空格为 {value}",
  "own.feed.spaced": "输入，空白分隔，空格为 {value}",
  "own.feed.packed": "输入，逐行给出，空格为 {value}",
  "own.feed.single": "输入，单行，空格为 {value}",
  "own.feed.commas": "输入，逗号分隔，空格为 {value}",
  "own.feed.column": "输入，每行一格，空格为 {value}",
  "own.feed.counted": "输入，首行为题目数量，空格为 {value}",
  "own.feed.cases": "输入，每行一排，前面有一行题目数，空格为 {value}",
  "own.feed.measured": "输入，前面有一行高和宽，空格为 {value}",
  "own.feed.windows": "输入，空白分隔，Windows 换行，空格为 {value}",
  "own.feed.sized": "输入，首行为盘面大小，空格为 {value}",
  "own.feed.json": "输入，JSON 格式的各行，空格为 {value}",
  "own.feed.encoded": "一个 JSON 字符串，空格为 {value}",
  "own.feed.records": "带 value 字段的对象组成的行，空格为 {value}",
  "own.output": "输出",
  "own.output.cut": "… 此处略去 {count} 个字符 …",
};
