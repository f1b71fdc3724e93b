reset: 重置
newSample: 重新抽样
point: 第 {n} 个点
pointEditor: 选择一个点，按 Delete 键删除
removePoint: 删除这个点
ownPoints: 用自己的数据
rescaledPoints: 坐标轴沿用你的单位；模型用的是平移、缩放后的点，权重也是针对它们而言的。
leftEnd: 直线的左端
rightEnd: 直线的右端
shiftBoundary: 平移边界
turnBoundary: 旋转和伸缩 w
back: 后退一步
play: 播放
pause: 暂停
forward: 前进一步
showMe: 在图中查看
right: 答对了。
wrong: 不太对。
before: 改变前
after: 改变后
notYet: 还不对。再试一次，或者看看提示。
notANumber: 请输入一个数，例如 0.75 或 3/4。
yourAnswer: 你的答案
checkFigure: 检查我的图
checkAnswer: 检查
dataAsCsv: 图中数据（CSV）
saveFile: 保存为文件
undo: 撤销
redo: 重做
notSaving: 浏览器的存储空间被禁用或已满，本页没有在保存你的内容。
saveWork: 把我的内容存为文件
workAsText: 你的内容（文本）
plot: 绘图
resumed: 这是你上次离开时的图。点“重置”可以从头开始。
clearAnswers: 清除我的作答
restoreAnswers: 找回我的作答
damagedLink: 链接已损坏或来自更新的版本，页面显示的是默认设定。

verdict.pass: 成立
verdict.fail: 不成立
verdict.pending: 计算中

cell.code: JavaScript 代码
cell.run: 运行
cell.stop: 停止
cell.edit: 编辑
cell.restore: 恢复原始代码
cell.bringBack: 找回我的代码
cell.errorAt: 第 {line} 行：{text}
cell.flooded: 只显示前 300 条输出。
cell.stopped: 已停止。
cell.endless: 代码运行过久，已被中止。每个循环都能结束吗？
cell.forbidden: 当前网站不允许本页运行代码。
exercise.yours: 你的结果
exercise.away: 你的结果（已出界）

refused: 这次改动没有生效：{reason}
error.invalid-option: 某项设定会超出允许范围。
error.too-large: 问题规模过大，无法在这里求解。
error.too-many-points: 图中最多只能添加 200 个点。
error.nothing-to-test: 这幅图要留出一部分点作测试，所以至少需要两个点。
error.unknown-column: 缺少某一列。
error.ragged-columns: 各列的长度不一致。
error.mixed-column: 同一列中混有数字和文本。
error.not-finite: 会出现无穷大的值。
error.no-rows: 一个点都不剩，就没有可拟合的了。
error.one-spot: 所有的点会落在同一个位置，没有哪个方向能把它们区分开。
error.no-features: 模型将没有任何特征。
error.negative-weight: 会出现负的权重。
error.invalid-target: 目标值会超出这个模型的取值范围。
error.invalid-feature: 特征值会超出这个模型的取值范围。
error.one-class: 分类器至少需要两个类别的点。
error.empty-class: 每个类别至少需要一个点。
error.too-many-classes: 这个模型只能处理两个类别。
error.overflow: 数值会超出浮点数的范围。
error.invalid-start: 损失在该起点处没有定义。
error.rank-deficient: 这些点不足以确定系数。
error.no-valid-mean: 没有任何系数能让每个点的均值都落在合法范围内。
error.singular-covariance: 某一类的点会落在同一条直线上，无法用高斯分布描述。
error.unreadable-file: 无法读取该文件。
error.ambiguous-number: 某个数字有两种读法。

note.diverged: 迭代发散了：每一步都比上一步冲得更远。
note.rows-dropped: 含缺失值的行已被略去。
note.constant-column: 某个特征在所有点上取值相同，因此学不到它的权重。
note.rank-deficient: 有许多组系数对这些点拟合得一样好，图中只画出其中一组。
note.singular-values-cut: 数据几乎无法确定的方向已被置零。
note.no-residual-freedom: 点数不多于系数个数，无法估计噪声。
note.zero-scale: 大多数残差为零，无法估计其尺度。
note.mean-at-boundary: 某个拟合均值已到达取值范围的边界。
note.overdispersion: 计数的波动超出了该分布族所允许的程度。
note.complete-separation: 两类完全可分，权重越大损失越小，因此不存在最优解。
note.quasi-separation: 两类只在边界上相接，权重会无限增大，因此不存在最优解。
note.not-separable: 这类边界无法把两类分开，因此不存在硬间隔。
note.intercept-not-unique: 一个区间内的截距都同样好，图中取其中点。
note.not-estimable: 有些预测值无法由数据确定：同样好的拟合会给出不同的结果。
note.badly-scaled: 特征的尺度相差太大，求解器无法完成。请先做标准化。

loading: 加载中…
notLoaded: 脚本未能加载，请检查网络后重试。
locked: 这一项已被老师锁定。
invalidState: 外层页面给出的设定无效，这幅图无法采用。
fullPage: 打开完整页面
projector: 投影
leaveProjector: 退出投影
share: 分享
share.link: 指向当前状态的链接
share.iframe: iframe 嵌入代码
share.script: script 嵌入代码
localLinks: 网站运行在你自己的电脑上，这些地址别人打不开。请改发 HTML 文件。
saveSingleFile: 保存为单个 HTML 文件
notCopied: 浏览器不允许自动复制。文字已选中，请按 Ctrl+C 或 ⌘C 复制。
copy: 复制
copied: 已复制
saveSvg: 保存为 SVG
savePng: 保存为 PNG
