heading: 自己动手写
all: 全部编程练习与 numpy 笔记本
conventions: 请返回新的值，不要改动传入的参数。下标从 0 开始。
codeOf: "{name} 的 JavaScript 代码"
check: 检查
checking: 正在检查…
startOver: 重新开始
hint: 提示 {n}
solution: 参考解答
helpers: 可以调用的函数
aboutHelpers: 向量是数的列表，矩阵是由各行组成的列表。按 Ctrl+Enter 即可检查。
helper.dot: 内积
helper.add: 逐元素加、减、乘
helper.scale: 数 c 乘向量 a
helper.sum: 求和、均值、第一个最大元素的下标
helper.zeros: n 个 0；0 到 n − 1
helper.matVec: 矩阵乘向量、矩阵乘矩阵、转置
helper.solve: 解方程组 Ax = b
helper.print: 把值显示在检查结果下方
aboutEarlier: 前面练习中的函数。已经通过的用你自己的版本，其余暂用参考解答。
unloaded: 练习未能加载。请先把代码复制到别处，再按“检查”重试。
needsEngine: 本练习需要计算引擎，但引擎在此处未能启动。

passed: 在全部 {count} 组输入上都与引擎一致。
notYet: 还不对。
failedOn: "{count} 组输入中答对了 {passed} 组。出错的最小输入是："
stoppedOn: 函数在这组输入上没能运行完：
returned: 你的返回值
expected: 引擎的结果
altered: 你的函数改动了参数 {name}。
likely: 可能的原因：
printed: 打印的内容：
flooded: 只显示前 {n} 行。
solvedBefore: 这道题你已经通过了。按“检查”即可让代码在图中运行。
edited: 这次检查之后，你又修改了代码。
inFigure: 图中所画：
leaveFigure: 从图中移除
gap.idle: 在图的当前设置下没有可画的内容。
gap.notFinite: 部分结果溢出或不是数，未予画出。

problem.at: 第 {line} 行：{text}
problem.endless: 代码运行过久，已被中止。每个循环都能结束吗？
problem.forbidden: 当前网站不允许本页运行代码。
problem.missing: 代码中没有名为 {name} 的函数。
problem.unusable: "{name} 在这里的返回值无法画出。"

slip.nothing: 函数没有返回值。请用 return 返回答案。
slip.shape: 答案的形式不对。请对照引擎结果的类型和长度。
slip.notFinite: 结果不是有限的数。看看是否除以了 0、下标越界，或者直接对整个列表做了算术运算。
slip.sign: 符号反了。请检查每个减法的顺序。
slip.mean: 漏掉了 1/n。你算的是各样本之和，应当取平均。
slip.intercept: 漏掉了截距。
slip.overflow: 指数函数溢出了。请改写公式，使指数不会是很大的正数。
slip.inPlace: 更新是原地进行的。请先复制列表，或者另建一个。

list.title: 自己动手写
list.about: 每道练习写一个函数：先与引擎核对，再放进该页的图中运行。这些函数合起来，就是你自己的一个小型函数库。你的代码只保存在本浏览器中。
list.progress: 共 {count} 题，已完成 {solved} 题
list.solved: 已完成
list.begun: 进行中
list.new: 未开始
list.export: 下载我的函数库
list.asText: 以文本显示我的函数库
list.notebook: 同一套练习的 numpy 版（Jupyter 笔记本）
export.about: 我的 linlab 函数库。这是一个独立的 JavaScript 模块。
export.standIn: 参考解答，供后面的函数调用
export.draft: 尚未通过的草稿
export.helpers: 辅助函数。

notebook.about: 先运行初始化单元格。然后逐题写出函数，用 linlab 引擎算出的数值检查，再在该页的数据上作图。后面的函数可以调用前面的。只需要 numpy 和 matplotlib。
notebook.given: 下面的函数来自前面的课程。
notebook.page: 对应课文：
