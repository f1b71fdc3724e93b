way.file: 打开文件…
way.paste: 粘贴
way.paint: 手绘
way.sample: 样例
way.shelf: 我的文件

pasteData: 从电子表格中连同列名一起复制，粘贴到这里。
paintData: 单击添加点
useData: 使用这些数据
tableSize: "{rows} 行，{columns} 列"
sheet: 工作表
columns: 各列
column: 列
type: 类型
typeOf: "{column} 的类型"
missing: 缺失
encoding: 改用此编码读取
target: 预测目标
validation: 检验方式
addModel: "+ 添加对比模型"
removeModel: 删除模型 {n}
features: 特征
chooseAll: 全选
chooseNone: 全不选
model: 模型
noColumn: 无
automatic: 自动
optimizer: 优化器
working: 处理中…
cancel: 取消
comparison: 模型对比
status: 结果
measure: 指标
accuracy: 准确率
onTraining: 训练数据
onHeldOut: 未见数据
dropped: 有 {count} 行因含缺失值而略去。
notValidated: 拟合本身有效，但无法在未见过的数据上检验。
fitPlot: 拟合效果
boundaryPlot: 决策区域：
calibrationPlot: 校准（点越大，行数越多）
convergence: 收敛过程
residual: 残差
predictedChance: 预测概率
observedShare: 实际比例
epoch: 轮
step: 步数
meanLoss: 平均损失
confusion: 混淆矩阵
actualByPredicted: 真实 ↓，预测 →
coefficients: 系数（原始单位）
positiveClass: 得分越高，越倾向于“{label}”。
term: 项
estimate: 估计值
standardErrors: 标准误
lower: "{level} 下限"
upper: 上限
standardized: "{name}（标准化）"
newRows: 预测多行数据或另一个文件
aboutNewRows: 在列名下方输入或粘贴数据。页面只显示前 20 个预测。
inColumn: 列：{column}。
inRow: 行：{row}。
inDataRow: 表头以下第 {row} 行。
inOption: 设定：{option}。
dropData: 也可以把 CSV、xlsx 或实验文件拖到本页
aboutShelf: 打开过的文件连同模型都保存在这个浏览器里，直到你在这里删除。
removeWork: 从浏览器中删除 {name}
removedWork: 已删除 {name}。
bringBack: 恢复
undoPaint: 撤回一步
clearPaint: 清空
comma: 、
dismiss: 关闭
runAgain: 重试
glmnetLambda: 换算成 glmnet 的写法，lambda = {lambda}。
tunedTo: 交叉验证选出
scriptsDiffer: 这次拟合没有到达最优解。脚本求的是最优解，所以数字会有出入。
showAll: 显示全部 {count} 个
shape: 分布
values: 取值
distribution: 各组的行数：{counts}
numberRange: "{min} 至 {max}；中位数 {median}，均值 {mean}"
manyValues: 不同的取值超过 500 个
moreValues: 另有 {count} 个
rowsOfTable: 表中各行
row: 行
useRow: 使用第 {row} 行
earlierRows: 上一页
laterRows: 下一页
fromRow: 起始行
readingNotes: 文件的读取说明（{count} 条）
atPosition: 位置：第 {position} 个字符。
settings: 设定
sections: 结果的各部分
targetScale: 目标的尺度
positive: 正类
formula: 公式
findColumn: 查找列
moreColumns: 还有 {count} 列，请按名称查找。
missingCount: 缺失 {count} 个
formOf: "{column} 的形式"
baselineOf: "{column} 的基准水平"
asBaseline: 以 {level} 为基准
addInteraction: "+ 交互项"
firstFactor: 交互项的第一个变量
secondFactor: 交互项的第二个变量
addTerm: 添加
removeTerm: 去掉 {term} 这一项
rowSettings: 所用的行（对所有模型有效）
addFilter: "+ 筛选"
filterColumn: 筛选所依据的列
filterTest: 比较方式
filterValue: 取值
applyFilter: 保留这些行
removeFilter: 取消筛选 {filter}
withoutRow: 不含第 {row} 行
bringBackRow: 恢复第 {row} 行
bringBackRows: 恢复全部 {count} 行
seed: 随机种子
effectsOrder: 变化幅度大的排在前面。
moreSettings: 更多设定
tuning: 用交叉验证选择
rule: 取
searchPlot: 交叉验证（± 一倍标准误）
pathPlot: 系数路径
coefficient: 系数（按拟合时的尺度）
choices: 两种选择
nonzero: 非零系数
aboutSearch: 交叉验证选出了 {choice}。曲线的最低点正是因为低才被选中，所以偏乐观；“模型比较”中的得分没有这个问题。
unfinishedTrials: 试过的设定中有 {count} 个未能全部收敛，它们的得分只是近似值。
gap: 与最优者之差
heldOutDeviance: 未见数据上的偏差
heldOutAuc: 未见数据上的 AUC
aboutErrors: ± 后面是按行计算的标准误；不足两倍标准误的差距可能只是偶然。
aboutNesting: 需要调参的模型在每一折内部重新调参，不接触用来评分的行。
heldOutStatus: "{own}；某一折{heldOut}"
nestedTests: 嵌套模型
nestedPair: 模型 {smaller} 嵌套于模型 {larger}
test: 检验
statistic: 统计量
aboutNestedTests: p 值小，说明在较大模型的假设下，多出的项带来的改进不像是偶然。即使标准误选了 HC3，这个检验仍按分布族假定的方差计算。
fittedRows: 用了 {all} 行中的 {rows} 行。
filtered: 只保留 {filters} 的行。
leftOutRows: 手动剔除了第 {rows} 行。
lesson: 相关课程：{title}
fitted: 拟合值
score: 得分
devianceResidual: 偏差残差
standardResidual: 标准化残差
rootResidual: √|标准化残差|
quantile: 正态分位数
leverage: 杠杆值
studentized: 学生化残差
cook: 库克距离
aboutPointing: 指向一个点，各图会同时标出这一行；单击可以剔除它。用键盘时，按方向键选点，再按回车。
thinned: 图中只画出等间隔抽取的一千行，以及偏离较远的行。
rowsOfPlot: 图中各行：{plot}
noRowYet: 按方向键逐行查看
rowNumber: 第 {row} 行
leaveOut: 剔除
leaveOutRow: 剔除第 {row} 行
influentialRows: 影响最大的行
aboutEffects: 模型的预测如何随每一项变化，阴影或竖线是均值的置信区间。
aboutBareEffects: 模型的预测如何随每一项变化。这个模型不提供置信区间。
heldAt: 其余各列固定为：{values}。
heldTypical: 其余各列固定在中位数或最常见的类别。
firstLevels: "{column} 共有 {all} 个类别，图中只画出前 {count} 个。"
effectBy: "{column}（按 {by} 分组）"
judgedOn: 评判所用的数据
threshold: 阈值
thresholdPlot: 两类的得分与阈值
aboutThreshold: 得分不低于阈值的行判为正类，所有预测都照此进行。阈值若是看着这些行挑的，在它们上面的表现会比在新数据上略好。
rowCount: 行数
rocPlot: ROC 曲线
falsePositiveRate: 假阳性率
truePositiveRate: 真阳性率
sensitivity: 灵敏度
specificity: 特异度
precision: 精确率
robustErrors: HC3 标准误
baselines: 基准水平：{baselines}。
noCause: 这些只是数据中不同行之间的比较，不能说明因果关系。
aboutPrediction: 输入各列的值来预测 {response}，初始值是各列的典型值。
prediction: 预测值
predictionOf: "{scale} 的预测值"
between: "{lower} 至 {upper}"
meanInterval: 均值的置信区间
chanceInterval: 正类概率的置信区间
observationInterval: 新观测值的预测区间
predictRows: 预测这些行
predictFile: 预测文件…
reportTitle: "{name} 的分析报告"
reportBy: "{date}由 linlab 实验室生成。"

brush.A: ▲ 类别 A
brush.B: ● 类别 B
brush.C: ■ 类别 C
brush.y: 曲线（y 对 x）

sample.health: 各国的预期寿命（实数）
sample.sex: 企鹅的性别（二分类）
sample.species: 企鹅的种类（三分类）
sample.hurricanes: 美国各州的飓风登陆次数（计数）
sample.mass: 企鹅的体重（用数值和类别预测数值）

type.number: 数值
type.text: 类别
type.date: 日期

encoding.utf-8: UTF-8
encoding.gb18030: GB18030（中文 Windows）
encoding.windows-1252: Windows-1252（西文 Windows）
encoding.utf-16le: UTF-16
encoding.utf-16be: UTF-16（大端）

validation.holdout: 留出五分之一
validation.folds: 五折交叉验证
validation.none: 不检验
validation.ten-folds: 十折交叉验证
validation.loo: 留一法

kind.ols: 最小二乘
kind.ridge: 岭回归
kind.lad: 最小绝对值损失
kind.huber: Huber 损失
kind.student-t: Student-t 损失
kind.lwr: 局部加权回归
kind.nadaraya-watson: 局部平均
kind.glm: 其他广义线性模型
kind.softmax: softmax 回归
kind.svm: 支持向量机
kind.perceptron: 感知机
kind.one-vs-rest: 一对其余
kind.one-vs-one: 一对一
kind.gda: 高斯判别分析
kind.naive-bayes: 朴素贝叶斯（0/1 特征）
kind.lasso: Lasso
kind.elastic-net: 弹性网
kind.logistic: 逻辑回归
kind.poisson: 泊松回归

option.solver: 求解方法
option.intercept: 截距
option.degree: 次数
option.weights: 样本权重
option.offset: 偏移量
option.lambda: 岭惩罚 λ
option.delta: 阈值 δ
option.scale: 残差的单位
option.df: 自由度
option.tau: 带宽 τ
option.family: 分布族
option.link: 连接函数
option.dispersion: 离散参数
option.kernel: 核函数
option.margin: 间隔
option.C: 代价 C
option.gamma: 核参数 γ
option.coef0: 核的常数项
option.variant: 采用的权重
option.epochs: 轮数
option.binary: 各个分类器
option.sharedCovariance: 共用协方差
option.smoothing: 平滑
option.standardize: 标准化
option.stepSize: 步长
option.maxIterations: 步数
option.batchSize: 批大小
option.l1: Lasso 惩罚 λ₁
option.l2: 岭惩罚 λ₂
option.errors: 标准误
option.level: 置信水平

choice.auto: 最精确
choice.normal: 正规方程
choice.qr: QR
choice.svd: SVD
choice.mad: 由数据估计
choice.fixed: 1
choice.gaussian: 高斯
choice.binomial: 二项
choice.poisson: 泊松
choice.gamma: 伽马
choice.identity: 恒等
choice.log: 对数
choice.inverse: 倒数
choice.sqrt: 平方根
choice.logit: logit
choice.probit: probit
choice.cloglog: 互补双对数
choice.family: 1
choice.estimated: 由数据估计
choice.linear: 线性
choice.poly: 多项式
choice.rbf: 高斯
choice.soft: 软间隔
choice.hard: 硬间隔
choice.last: 最后一个
choice.averaged: 平均
choice.voted: 投票
choice.logistic: 逻辑回归
choice.svm: 线性 SVM
choice.classical: 经典
choice.hc3: 稳健（HC3）

optimizer.exact: 精确求解
optimizer.gd: 梯度下降
optimizer.sgd: 随机梯度下降
optimizer.newton: 牛顿法

status.converged: 已收敛
status.no-finite-optimum: 不存在最优解
status.diverged: 发散
status.iteration-limit: 未收敛
status.refused: 未能拟合

finding.complete-separation: 存在一条边界能把结果完全分开，权重越大损失越小。下面的系数只表示一个方向，不是估计值。
finding.quasi-separation: 对某些行而言，特征已经完全决定了结果，部分权重会无限增大，这些系数不是估计值。
finding.rank-deficient: 这些列之间存在精确的线性关系：{columns}。数据无法区分它们各自的作用。
finding.nearly-collinear: 各列之间（或与截距之间）接近线性相关，条件数为 {condition}。预测仍然可靠，但单个系数很不稳定。
finding.constant-column: 这些列在每一行上取值都相同，从中学不到任何东西：{columns}。
finding.badly-scaled: 优化器用完了步数。常见的原因是特征的尺度相差悬殊，使损失成了一条狭长的山谷。
finding.diverged: 对这些特征来说步长太大：每一步都比上一步冲得更远，损失会无限增大。
finding.unfinished: 优化器在到达最优解之前就停下了，下面的系数只是近似值。
finding.overdispersion: 计数的波动远远超出该分布族所允许的程度，因此下面的区间过窄。
finding.mean-at-boundary: 某个拟合均值撞上了取值范围的边界，而当前的连接函数无法避免这一点。
finding.not-separable: 这类边界无法把每一行都分对，所以坚持全部分对的方法不可能收敛。
finding.no-residual-freedom: 行数不多于系数的个数。拟合是精确的，但对噪声一无所知。
finding.singular-values-cut: SVD 把数据几乎无法确定的一些方向置为了零。
finding.zero-scale: 至少一半的行恰好落在拟合结果上，无法估计噪声的大小。
finding.lossless: 去掉 {terms} 后，其余各项仍能给出同样的预测，只是系数的含义可能改变。
finding.lossy: 只能整项去掉，而去掉 {terms} 后模型会变小，预测也会改变。
finding.regained: 届时会多出 {regained} 行：它们只在这里有缺失值。
finding.averaging: 这种感知机只跑固定的轮数，再综合每一步的权重，因此不必收敛。请看它在未见数据上的得分。
finding.few-epochs: 这两类是线性可分的，但感知机在给定的轮数内还没找到边界，请增加轮数。
finding.inflated: 这些项在很大程度上可以由其他项预测（VIF 大于 10）：{columns}。预测仍然可靠，但它们各自的系数很不确定。
finding.influential: 单是第 {row} 行就能明显改变拟合结果（库克距离 {cook}）。请先核对这一行；如果没有错，应同时报告包含和不包含它的结果。
finding.curved: 残差随拟合值弯曲，说明模型漏掉了非线性的关系。可以试试对数、多项式或交互项。
finding.uneven: 残差的离散程度随拟合值变化，经典标准误可能不可靠。
finding.leverage-one: 有一行单独决定了某个系数（例如某个类别只有一行）。它的残差反映不出噪声，所以无法计算 HC3 标准误。

remedy.overdispersion: 由数据估计离散参数
remedy.classical: 改用经典标准误
remedy.penalize: 加上惩罚项
remedy.prune: 去掉 {terms}
remedy.standardize: 把特征标准化
remedy.safe-step: 标准化并改用安全的步长
remedy.automatic-step: 改用安全的步长
remedy.exact: 改用精确求解
remedy.relink: 改用不会越界的连接函数
remedy.allow: 允许出错
remedy.leave-out: 看看去掉第 {row} 行的结果
remedy.hc3: 改用稳健标准误（HC3）

statistic.rSquared: R²
statistic.residualSd: 残差标准差
statistic.deviance: 偏差（deviance）
statistic.nullDeviance: 零模型偏差
statistic.dispersion: 离散参数
statistic.scale: 残差的单位
statistic.margin: 间隔
statistic.mistakes: 错误次数
statistic.adjustedRSquared: 调整 R²
statistic.effectiveDf: 有效参数个数
statistic.aic: AIC
statistic.bic: BIC
statistic.accuracy: 训练数据上的准确率

problem.encoding: 这个文件不是所选编码的文本。
problem.unreadable-file: 无法把这个文件读成表格。
problem.damaged-lab-file: 这个实验文件已损坏，或来自更新的版本。
problem.ambiguous-number: 某个数字有两种读法。
problem.several-tables: 文件里上下排着不止一张表。
problem.mixed-column: 数值列中有不是数字的单元格。
problem.ragged-columns: 某一行的单元格数与表头不一致。
problem.too-large: 超出了规模限制。
problem.no-rows: 没有完整的数据行。
problem.no-features: 这个模型至少需要一个特征。
problem.unknown-column: 没有这个名字的列。
problem.not-finite: 某个值是无穷大或没有定义，例如对 0 取对数。
problem.invalid-option: 某项设定不适用于这个模型或这些特征。
problem.negative-weight: 某个样本权重是负数。
problem.invalid-target: 目标中含有这个模型无法预测的值。
problem.invalid-feature: 特征中含有这个模型无法接受或从未见过的值。
problem.one-class: 所有行都属于同一个类别。
problem.empty-class: 某个类别没有任何数据。
problem.too-many-classes: 这个模型只能处理两个类别。
problem.overflow: 数值过大，请把特征标准化。
problem.invalid-start: 优化器从零出发，而损失在那里是无穷大。请改用精确求解或其他连接函数。
problem.rank-deficient: 各列线性相关。
problem.no-valid-mean: 在这个连接函数下，没有任何系数能让每一行的均值都合法。
problem.singular-covariance: 在某个类别内部，有特征是常数或是其他特征的线性组合。
problem.cancelled: 已取消。
problem.unexpected: 未能完成。可能是浏览器内存不足，或禁用了 WebAssembly。
problem.ambiguous-date: 这些日期不止一种读法。它们是按什么顺序写的？
problem.ambiguous-case: 有些标签只是大小写不同。它们是同一类别吗？
problem.ambiguous-total: 有一行可能是其他行的汇总。是这样吗？
problem.ambiguous-header: 这一行是列名，还是数据？
problem.invalid-formula: 无法解析这个公式。
problem.file-gone: 浏览器里已经没有这个文件了。重新打开它，模型就会恢复。

credit.penguins.json: Kristen Gorman 与帕尔默站 LTER，CC0
credit.gapminder-health-income.csv: Gapminder 基金会，CC BY 4.0
credit.population_engineers_hurricanes.csv: 美国国家海洋和大气管理局、美国人口普查局，公有领域

read.skipped.title: 第 {lines} 行是标题，已跳过：“{text}”。
read.skipped.comment: 第 {lines} 行是注释，已跳过：“{text}”。
read.skipped.units: 第 {lines} 行是单位，已跳过：“{text}”。
read.skipped.total: 第 {lines} 行是其他行的汇总，已跳过：“{text}”。
read.skipped.footer: 第 {lines} 行是表下的附注，已跳过：“{text}”。
read.skipped.header: 第 {lines} 行重复了表头，已跳过。
read.skipped.heading: 第 {lines} 行是分组的小标题，已跳过：“{text}”。
read.skipped.rule: 第 {lines} 行是分隔线，已跳过。
read.skipped.asked: 已按你的要求跳过第 {lines} 行：“{text}”。
read.no-header: 第 {line} 行像是数据而不是列名，因此各列按序号命名。
read.joined-header: 列名由第 {lines} 行合并而成。
read.renamed-column: “{from}”不止一列在用，其中一列已改名为“{column}”。
read.unnamed-column: 有一列没有列名，现命名为“{column}”。
read.dates: “{column}”是日期，在模型中按 1970 年以来的天数计。
read.times: “{column}”是时间，在模型中按小时计。
read.unit: “{column}”按数值读取，单位是 {unit}。
read.identifiers: “{column}”是各行的编号，保持原样，默认不作为特征。
read.merged-levels: “{column}”中的这些写法已合并为同一类别“{level}”：{spellings}。
read.missing-marks: “{column}”中的这些记号按缺失处理：{marks}
read.filled-cells: “{column}”中合并单元格的值已填入它所跨的每一行。

unread.no-header: 这一行是列名
unread.merged-levels: 区分大小写
unread.skipped-rows: 这是数据

answer.point: 小数点是圆点
answer.comma: 小数点是逗号
answer.dmy: 日、月、年
answer.mdy: 月、日、年
answer.ymd: 年、月、日
answer.text: 把整列当作类别
answer.missing: 把这类单元格当作缺失
answer.skipLine: 跳过这一行
answer.merge: 是同一类别
answer.apart: 是不同的类别
answer.total: 这是汇总
answer.data: 这是数据
answer.header: 这是列名
answer.laterTable: 读取从这一行开始的表
answer.headless: 这是数据

section.summary: 概要
section.tuning: 调参
section.classification: 分类效果
section.effects: 效应图
section.diagnostics: 诊断
section.comparison: 模型比较
section.prediction: 预测
section.data: 数据
section.export: 导出
section.method: 方法

form.plain: 原值
form.log: 对数
form.sqrt: 平方根
form.poly2: 二次多项式
form.poly3: 三次多项式
form.poly4: 四次多项式
form.factor: 类别

group.numbers: 预测数值
group.local: 拟合曲线
group.classes: 预测类别

reason.logistic: 目标只有两个取值，所以建议用这个模型。
reason.softmax: 目标是多个类别之一，所以建议用这个模型。
reason.poisson: 目标像是计数，所以建议用这个模型。如果其实是类别编号，请把这一列的类型改为“类别”。
reason.ols: 目标是连续的测量值，所以建议用这个模型。

search.none: 不选择
search.l1: Lasso 惩罚
search.lambda: 岭惩罚
search.cost: C 与核参数
search.bandwidth: 带宽
search.degree: 多项式的次数

rule.best: 最优者
rule.one-se: 一倍标准误内最简者

mark.best: 最优
mark.withinOneError: 一倍标准误

measure.squared-error: 均方误差
measure.deviance: 平均偏差
measure.error-rate: 错误率

unseen.squared-error: 未见数据上的均方误差
unseen.error-rate: 未见数据上的错误率

scored.ten-folds: 所有模型都在相同的 {rows} 行上评分，分折相同，每行各留出一次。
scored.folds: 所有模型都在相同的 {rows} 行上评分，分折相同，每行各留出一次。
scored.loo: 所有模型都在相同的 {rows} 行上评分，每一行都用其余各行来预测。
scored.holdout: 在所有模型都能使用的 {rows} 行中，留出相同的 {tested} 行作检验。
scored.none: 所有模型都在相同的 {rows} 行上评分。没有留出数据，所以得分偏乐观。

heldOut.diverged: 留出部分数据后，拟合发散了，所以没有未见数据上的得分。步长已经接近上限，请调小一些。
heldOut.iteration-limit: 留出部分数据后，有的拟合用完了步数，未见数据上的得分只是近似值。
heldOut.no-finite-optimum: 留出部分数据后，剩下的行可以被完全分开。这次拟合过于自信，未见数据上的得分也包含了它。

plot.residuals: 残差与拟合值
plot.qq: 正态 Q-Q 图
plot.spread: 尺度-位置图
plot.leverage: 杠杆值与库克距离

reading.residuals: 折线应当贴近 0；若明显弯曲，说明漏掉了非线性关系。
reading.qq: 噪声若服从正态分布，各点应排成一条直线。
reading.qq-glm: 这里主要看有无离群点。对于 0/1 结果和较小的计数，各点本来就不会排成直线。
reading.spread: 折线若大致水平，说明噪声的大小处处符合模型的假定。
reading.spread-glm: 对于较大的计数和连续的测量值，折线应大致水平；对于 0/1 结果和较小的计数，它本来就是弯的。
reading.leverage: 越过虚线的行，单凭自己就能改变拟合结果。

judged.unseen: 未见过的行
judged.own: 训练用的行

ratio.odds: 几率比
ratio.rate: 发生率比
ratio.mean: 比值

says.step: "{name} 每高 {step}，{difference}{rest}。"
says.day: "{name} 每晚一天，{difference}{rest}。"
says.hour: "{name} 每多一小时，{difference}{rest}。"
says.doubled: "{name} 每大一倍，{difference}{rest}。"
says.tenfold: "{name} 每变为十倍，{difference}{rest}。"
says.level: "{name} 为 {level} 的行与 {baseline} 相比，{difference}{rest}。"
says.own-level: "{name} 为 {level} 的行有自己的截距 {value}。"
says.mean: "{outcome} 平均{direction} {size}"
says.median: "{outcome} 的中位数{direction} {size}"
says.score: "{outcome} 的线性得分{direction} {size}"
says.odds: "{outcome} 的几率为 {ratio} 倍"
says.rate: "{outcome} 的均值为 {ratio} 倍"
says.geometric: "{outcome} 的几何均值为 {ratio} 倍"
says.reciprocal: "{outcome} 的均值的倒数{direction} {size}，即均值本身更{opposite}"
says.higher: 高
says.lower: 低
says.where: （限于 {values} 的行）
says.averaged: （对拟合数据中 {names} 的各个取值取平均）
says.held: （其他各项相同时）
says.subject.number: "{name} 的斜率"
says.subject.level: "{name} 中 {level} 相对于 {baseline} 的差异"
says.by-number: "{name} 每高 1，{subject}{change}{rest}。"
says.by-level: "{name} 为 {level} 的行与 {baseline} 相比，{subject}{change}{rest}。"
says.own-slope: "{name} 为 {level} 时，{subject}是 {value}{rest}。"
says.own-ratio: "{name} 为 {level} 时，{subject}（以比值计）是 {ratio}{rest}。"
says.more-by: 高 {size}
says.less-by: 低 {size}
says.ratio-change: （以比值计）为 {ratio} 倍
says.higher-order: 在较低阶的各项之外，{names} 的乘积每高 1，得分再加 {value}。
says.curve: 这只是 {name} 的曲线的一部分{rest}，不能单独解释，请看效应图。
says.curve-by-level: "{other} 为 {level} 与 {baseline} 时，{name} 的曲线并不相同；这只是两者之差的一部分，请看效应图。"
says.curve-by-number: "{name} 的曲线随 {other} 而变；这只是该变化的一部分，请看效应图。"
says.own-curve: 这只是 {other} 为 {level} 时 {name} 的曲线的一部分，请看效应图。
says.aliased: 数据无法把这一项与其他项区分开，这个数本身没有意义。
says.zeroed: 惩罚已把这一项剔除。
says.base.mean: "{outcome} 的均值是 {value}"
says.base.median: "{outcome} 的中位数是 {value}"
says.base.score: "{outcome} 的线性得分是 {value}"
says.base.odds: "{outcome} 的几率是 {value}"
says.base.rate: "{outcome} 的均值是 {value}"
says.base.reciprocal: "{outcome} 的均值的倒数将是 {value}，没有正的均值与之对应"
says.base.geometric: "{outcome} 的几何均值是 {value}"
says.alone: 在所有行上，{what}。
says.at-zero: 各项都为 0 时（这可能远离数据），{what}。
says.at-baselines: 类别取基准水平、其余各项都为 0 时，{what}。

remark.rows-dropped: 有 {count} 行含缺失值，无法预测。
remark.unseen-level: 有 {count} 行的类别没有在训练数据中出现过，无法预测。
remark.not-estimable: 有 {count} 个预测值无法由训练数据确定（例如两个类别从未同时出现）。这些值是任意的，因此不给出区间。
remark.undefined: 有 {count} 行使某一项没有定义，无法预测。
remark.mean-out-of-range: 有 {count} 个预测值超出了该分布族的取值范围，因为这个连接函数不能保证它们落在范围内。
remark.outside: 有 {count} 行超出了训练数据的范围，模型在那里未经检验。

save.report: 保存报告
save.scripts: 保存 Python 和 R 脚本
save.predictions: 保存预测结果
save.lab: 保存实验文件

saves.report: 一个 HTML 文件，包含表格、图、诊断和方法说明。
saves.scripts: 一个 zip，附带所用的数据。两个脚本都会算出本页的数字。
saves.predictions: CSV 格式的原表，附上每一行的预测。
saves.lab: 包含数据和所有模型，可以在任何电脑上重新打开。

method.ols: 系数使残差平方和最小。
method.ridge: 系数使残差平方和加上 λ 倍的斜率平方和最小。
method.lasso: 系数使残差平方和、λ₁ 倍的斜率绝对值之和、λ₂ 倍的斜率平方和三者之和最小。λ₂ = 0 时，glmnet 的 lambda 等于 λ₁ / 2n。
method.lad: 系数使残差绝对值之和最小。
method.huber: 系数使 Huber 损失最小：残差小时取平方，残差大时按线性增长。
method.student-t: 系数是 Student-t 噪声下似然的局部最大值点。
method.lwr: 每个预测都来自以该点为中心、按高斯核加权的线性拟合。
method.nadaraya-watson: 每个预测都是以该点为中心、按高斯核加权的平均。
method.glm: 系数使广义线性模型偏差的一半（加上惩罚项，如有）最小。
method.softmax: 系数使多项分布的负对数似然加上 λ/2 倍的斜率平方和最小。
method.svm: 支持向量机通过对偶问题求解。
method.perceptron: 感知机按顺序访问各行，每犯一次错就更新一次权重。
method.one-vs-rest: 每个类别对其余类别各训练一个二分类器。
method.one-vs-one: 每两个类别训练一个二分类器，再由它们投票。
method.gda: 每个类别是一个高斯分布，用最大似然估计。
method.naive-bayes: 假定各个 0/1 特征在类别内部相互独立。
method.descent: 求解从 0 出发，使用{method}。
method.standardized: 特征先中心化，再除以标准差；估计值已换算回原始单位。
method.missing: 在模型所用的列中含缺失值的行已被略去。
method.errors: 标准误假定各行独立、方差符合所选分布族；区间为 Wald 区间。
method.hc3: 标准误为 HC3 三明治估计，只假定各行独立，不要求方差相等。
method.influence: 杠杆值、学生化残差和库克距离的定义与 R 相同。
method.search: 需要调节的参数用全部数据上的交叉验证选出。
method.folds: 分折是随机的（种子为 {seed}），分类问题按类别分层。凡是从数据中学到的量，都在每一折内重新学习。
method.options: 模型的全部设定：
