// The lessons' captions.

/** @type {import("../../wording/words.js").Strings} */
export const LESSONS = {
  "lesson.walkthrough.1":
    "每行、每列和每个 2×2 的宫里，1、2、3、4 都要各出现一次。有两个空格：{cell 3,2} 和 {cell 3,3}。",
  "lesson.walkthrough.2":
    "搜索从 {cell 3,2} 开始，[clash|1 冲突]：[clash|{column 2}]已有 1。它所在的行和宫也有。",
  "lesson.walkthrough.3": "[clash|2 也冲突]：[clash|{row 3}]已有 2。它所在的列和宫也有。",
  "lesson.walkthrough.4":
    "[clash|3 冲突]：它所在的行和宫没有 3，但[clash|{column 2}]有。一处冲突就不行。",
  "lesson.walkthrough.5":
    "4 不冲突：所在的行、列、宫都没有 4。把它[lock|填入] {cell 3,2}，函数接着调用自身。",
  "lesson.walkthrough.6": "在 {cell 3,3}，1 和 2 都冲突。唯一还缺的 3 不冲突，于是[lock|填入]。",
  "lesson.walkthrough.7":
    "[solved|已解出。]假如某一格所有数字都被挡住，搜索就会[backtrack|回溯]：擦去最后填的数字，再试下一个。",
  "lesson.backtrack.1": "有五个空格。这一次，有个不冲突的数字其实是错的。",
  "lesson.backtrack.2":
    "在 {cell 0,1} 填 1 之后，1 在 {cell 2,0} 也不冲突，于是[lock|填入]。它没有违反规则，但只是猜测。",
  "lesson.backtrack.3": "再深入一层调用，2 [lock|填入] {cell 2,2}。看起来一切顺利。",
  "lesson.backtrack.4": "[clash|死路]：每个数字在 {cell 2,3} 都冲突。前面一定有一次猜错了。",
  "lesson.backtrack.5": "[backtrack|回溯]：擦去最近的猜测，即 {cell 2,2} 的 2。",
  "lesson.backtrack.6":
    "3 和 4 在那里都冲突，所以 {cell 2,2} 也是[clash|死路]。错误出在更早的地方。",
  "lesson.backtrack.7": "再次[backtrack|回溯]：擦去 {cell 2,0} 的 1。猜错的正是它。",
  "lesson.backtrack.8": "2 和 3 都冲突，改为[lock|填入] 4。搜索重新向前。",
  "lesson.backtrack.9": "用 46 步[solved|解出]。搜索从不知道哪次猜错了：它只是撤销最近的一次。",
  "lesson.billion.1":
    "只有 17 个已知数，而首行的答案是 9 8 7 6 5 4 3 2 1：恰好是这种搜索最后才试的顺序。",
  "lesson.billion.2": "第 1,000 步：按每秒一步算，过了一刻钟。角上是 2，而这已经错了。",
  "lesson.billion.3": "第 1,000,000 步：不眠不休十一天。角上还是 2。",
  "lesson.billion.4": "2.34 亿步，也就是七年之后，搜索才[backtrack|撤回那个 2]。现在试 3。",
  "lesson.billion.5": "第 1,000,000,000 步：将近 32 年。角上试到了 7。",
  "lesson.billion.6": "四十年过去，第一格终于[lock|填入]了正确的数字。",
  "lesson.billion.7":
    "用 1,452,681,015 步[solved|解出]：整整 46 年。拖动时间轴可以查看其中任何一步。",
  "lesson.candidates.1": "注定冲突的数字，何必去试？这种策略先排除数字。",
  "lesson.candidates.2": "起初，四个数字都是 {cell 2,0} 的[try|候选数]。",
  "lesson.candidates.3": "它所在的列[clash|划去]了 2 和 3。接着检查行和宫。",
  "lesson.candidates.4": "剩下 1 和 4，先[lock|填入] 1。尝试不会再冲突，但仍可能猜错。",
  "lesson.candidates.5": "[clash|死路]：{cell 2,3} 的候选数全被划去了。",
  "lesson.candidates.6": "[solved|已解出]。走的弯路和先前一样，但尝试从 17 次减到了 7 次。",
  "lesson.mrv.1": "格子不一定要按阅读顺序来填。这种策略先选合法数字最少的格子。",
  "lesson.mrv.2": "它跳过有两个合法数字的 {cell 2,0}，选了只有一个的 [try|{cell 2,2}]。",
  "lesson.mrv.3": "轮到 [try|{cell 2,0}] 时，只剩下 4。那次错误的猜测根本不会发生。",
  "lesson.mrv.4": "没有回溯就[solved|解出]了。代价是：每次选择前都要看遍所有空格。",
  "lesson.propagation.1": "小字标出每格能填的数字。这种策略先填完所有必填数，然后才猜。",
  "lesson.propagation.2": "目前没有必填数，只好猜：把 3 [lock|填入] {cell 7,6}。",
  "lesson.propagation.3":
    "猜第二次之后，{row 5}只有一格能放 5。这叫隐性唯一数，不用尝试就直接[lock|填入]。",
  "lesson.propagation.4": "{cell 8,8} 只能放 7。这叫显性唯一数，同样直接[lock|填入]。",
  "lesson.propagation.5": "[clash|死路]：填完必填数后，{cell 1,6} 已无数字可填。",
  "lesson.propagation.6": "这些必填数连同引出它们的猜测一起被[backtrack|擦去]。",
  "lesson.propagation.7": "用 4,155 步[solved|解出]。普通回溯法要 1,040,111 步。",
  "lesson.why.1": "死路只说明搜索卡在哪里，而那往往不是它出错的地方。",
  "lesson.why.2":
    "如列表所示，{cell 2,3} 的每个数字都被挡住了。该怪哪次猜测？请按“找出错误的猜测”。",
  "lesson.why.3": "问题出在 [clash|{cell 2,0} 的 1]。它没有违反规则，却不属于任何解。",
  "lesson.why.4": "搜索[backtrack|回溯]了两次、花了 22 步，才发现这一点。",
  "lesson.forward-checking.1":
    "每个空格是一个变量，格内的小字是它的值域。约束要求两个相关格（同行、同列或同宫）取值不同。",
  "lesson.forward-checking.2": "{cell 2,0} 的值域是 1 和 4。搜索[lock|填入 1]，然后向前看。",
  "lesson.forward-checking.3": "从同一行的 {cell 2,3} 的值域中[clash|划去] 1。它没有别的数字了。",
  "lesson.forward-checking.4": "[clash|值域清空]：前方有值域为空，不必再调用，这次猜测就已失败。",
  "lesson.forward-checking.5": "[backtrack|擦去] 1，并恢复因它而划去的数字。",
  "lesson.forward-checking.6":
    "填入 6 次就[solved|解出]了，回溯法要 7 次。先选值域最小的变量（MRV）只需 5 次。",
  "lesson.arc-consistency.1":
    "两个变量间的每条约束对应两条方向相反的弧。AC-3 一开始把它们全部放入队列。",
  "lesson.arc-consistency.2":
    "{cell 2,3} 只能是 1，所以从 {cell 2,0} 的值域中[clash|划去] 1。值域变了，指向它的弧要重新入队。",
  "lesson.arc-consistency.3":
    "队列空了，每条弧都相容。在本题中，还没猜测，每个值域就只剩一个数字。",
  "lesson.arc-consistency.4":
    "没有回溯就[solved|解出]了。遇到更难的题，每次猜测后都要再运行 AC-3。",
  "lesson.no-undo.1": "标有 ◀ 的那行有错：失败的数字从不擦去。这会造成什么后果？",
  "lesson.no-undo.2": "[clash|死路]。此时本该擦去上一次猜测，它却留了下来，被当成已知数。",
  "lesson.no-undo.3": "残留的数字挡住了正确的数字，明明有解，搜索却[clash|放弃]了。",
  "lesson.no-stop.1": "标有 ◀ 的那行有错：它忽略了递归调用的返回值。",
  "lesson.no-stop.2": "[solved|盘面已解出]，这层调用返回真。可是没人理会。",
  "lesson.no-stop.3": "调用者把正确的数字[backtrack|擦去]了，就像它失败了一样。",
  "lesson.no-stop.4": "盘面回到了最初的样子。代码解出了题目，[clash|又把解擦掉了]。",
  "lesson.no-retry.1": "标有 ◀ 的那行有错：第一个不冲突的数字填入后就不再更改。",
  "lesson.no-retry.2": "[clash|死路]。正确的搜索此时会更改先前的猜测。",
  "lesson.no-retry.3": "这段代码却立刻[clash|放弃]。不冲突的数字不一定就对。",
  "lesson.no-box.1": "标有 ◀ 的那行有错：只检查了行和列，没有检查宫。",
  "lesson.no-box.2": "代码报告成功，但这[clash|不是解]：标出的数字在同一宫中重复。",
  "lesson.race.1": "四种策略，同一道题，同一个时钟。谁最先完成？谁的工作量最少？",
  "lesson.race.2": "约束传播在第 52 步[solved|完成]。每个数字都是必填数，它一次也没猜。",
  "lesson.race.3": "最少优先在第 154 步[solved|完成]。另外两种还停留在最上面几行。",
  "lesson.race.4": "候选数法在第 33,563 步[solved|完成]。比较一下它的尝试次数和检查次数。",
  "lesson.race.5": "回溯法用了 87,827 步，检查次数却只是获胜者的三倍：聪明的步骤代价更高。",
};
