bringData: 导入数据
way.file: 文件
way.paste: 粘贴
way.paint: 手绘
way.sample: 真实样例
chooseData: 把 CSV、TSV、xlsx 文件或保存过的实验文件拖到本页任意位置，也可以点击选择（不超过 100 MB）。
pasteData: 从电子表格中连同列名一起复制，粘贴到这里。
paintData: 单击添加点
useData: 使用这些数据
undo: 撤销
brush.A: ▲ 类别 A
brush.B: ● 类别 B
brush.C: ■ 类别 C
brush.y: 曲线（y 对 x）
sample.health: 各国的预期寿命（实数）
credit.health: Gapminder 基金会，CC BY 4.0
sample.sex: 企鹅的性别（二分类）
credit.sex: Kristen Gorman 与帕尔默站 LTER，CC0
sample.species: 企鹅的种类（三分类）
credit.species: Kristen Gorman 与帕尔默站 LTER，CC0
sample.hurricanes: 美国各州的飓风登陆次数（计数）
credit.hurricanes: 美国国家海洋和大气管理局、美国人口普查局，公有领域
tableSize: "{rows} 行，{columns} 列"
sheet: 工作表
columns: 各列
column: 列
type: 类型
typeOf: "{column} 的类型"
type.number: 数值
type.text: 类别
missing: 缺失
firstValues: 前几个值
encoding: 改用此编码读取
encoding.utf-8: UTF-8
encoding.gb18030: GB18030（中文 Windows）
encoding.windows-1252: Windows-1252（西文 Windows）
encoding.utf-16le: UTF-16
encoding.utf-16be: UTF-16（大端）
decimalPoint: 小数点是圆点
decimalComma: 小数点是逗号
wordsAsMissing: 把这类单元格当作缺失
columnAsText: 把整列当作类别
chooseModel: 选择模型
target: 预测目标
validation: 检验方式
validation.holdout: 留出五分之一的行
validation.folds: 五折交叉验证
validation.none: 不检验
reason.binary: 目标只有两个取值，可以看作一枚正面概率待定的硬币，建议用逻辑回归，即二项分布的广义线性模型。
reason.classes: 目标是多个类别之一，建议用 softmax 回归，并加上轻微的惩罚，以防类别线性可分。
reason.counts: 目标是从零附近开始的整数，像是计数，其波动随均值增大，建议用泊松回归。如果它们其实是类别编号，请把这一列的类型改为“类别”。
reason.real: 目标是连续的测量值，建议用最小二乘。它假定噪声服从高斯分布，请对照残差图检查。
addModel: "+ 添加对比模型"
removeModel: 删除当前模型
features: 特征
chooseAll: 全选
chooseNone: 全不选
model: 模型
kind.ols: 最小二乘
kind.ridge: 岭回归
kind.lad: 最小绝对值损失
kind.huber: Huber 损失
kind.student-t: Student-t 损失
kind.lwr: 局部加权回归
kind.nadaraya-watson: 局部平均
kind.glm: 广义线性模型（逻辑、泊松、伽马）
kind.softmax: softmax 回归
kind.svm: 支持向量机
kind.perceptron: 感知机
kind.one-vs-rest: 一对其余
kind.one-vs-one: 一对一
kind.gda: 高斯判别分析
kind.naive-bayes: 朴素贝叶斯（0/1 特征）
option.solver: 求解方法
option.intercept: 截距
option.degree: 次数
option.weights: 样本权重
option.offset: 偏移量
option.lambda: 惩罚 λ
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
option.gamma: 核参数 g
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
noColumn: 无
automatic: 自动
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
optimizer: 优化器
optimizer.exact: 精确求解
optimizer.gd: 梯度下降
optimizer.sgd: 随机梯度下降
optimizer.newton: 牛顿法
fit: 拟合
saveLab: 把数据和模型保存为实验文件
working: 处理中…
fitNumber: 第 {n} 次拟合…
cancel: 取消
understand: 理解拟合结果
comparison: 模型对比
status: 结果
status.converged: 已收敛
status.no-finite-optimum: 不存在最优解
status.diverged: 发散
status.iteration-limit: 未收敛
status.refused: 未能拟合
rowsUsed: 所用行数
measure: 指标
accuracy: 准确率
rmse: 均方根误差
onTraining: 训练数据上
onHeldOut: 未见过的数据上
dropped: 有 {count} 行在本模型所用的列中含缺失值，已被略去。
notValidated: 拟合本身有效，但无法在未见过的数据上检验：罕见的类别可能没有出现在训练部分中。
finding.complete-separation: 存在一条边界能把结果完全分开，权重越大损失越小。下面的系数只表示一个方向，不是估计值。
finding.quasi-separation: 对某些行而言，特征已经完全决定了结果，部分权重会无限增大，这些系数不是估计值。
finding.rank-deficient: 这些列之间存在精确的线性关系：{columns}。数据无法区分它们各自的作用。
finding.nearly-collinear: 各列之间（或与截距之间）接近线性相关，条件数为 {condition}。预测仍然可靠，但单个系数很不稳定。
finding.constant-column: 这些列在每一行上取值都相同，从中学不到任何东西：{columns}。
finding.badly-scaled: 优化器用完了步数。常见的原因是特征的尺度相差悬殊，使损失成了一条狭长的山谷。
finding.diverged: 损失爆炸了：每一步都比上一步冲得更远。对这些特征来说步长太大。
finding.unfinished: 优化器在到达最优解之前就停下了，下面的系数只是近似值。
finding.overdispersion: 计数的波动远远超出该分布族所允许的程度，因此下面的区间过窄。
finding.mean-at-boundary: 某个拟合均值撞上了取值范围的边界，而当前的连接函数无法避免这一点。
finding.not-separable: 这类边界无法把每一行都分对，所以坚持全部分对的方法不可能收敛。
finding.no-residual-freedom: 行数不多于系数的个数。拟合是精确的，但对噪声一无所知。
finding.singular-values-cut: SVD 把数据几乎无法确定的一些方向置为了零。
finding.zero-scale: 至少一半的行恰好落在拟合结果上，无法估计噪声的大小。
remedy.complete-separation: 加上惩罚项
remedy.quasi-separation: 加上惩罚项
remedy.nearly-collinear: 加上惩罚项
remedy.rank-deficient: 去掉其中最后一列
remedy.constant-column: 去掉这些列
remedy.badly-scaled: 把特征标准化
remedy.diverged: 标准化并改用安全的步长
remedy.unfinished: 改用精确求解
remedy.overdispersion: 由数据估计离散参数
remedy.mean-at-boundary: 改用不会越界的连接函数
remedy.not-separable: 允许出错
fitPlot: 拟合效果
residualPlot: 残差
boundaryPlot: 决策区域：
calibrationPlot: 校准（点越大，行数越多）
convergence: 收敛过程
predicted: 预测值
residual: 观测值 − 预测值
predictedChance: 预测概率
observedShare: 实际比例
epoch: 轮
step: 步数
meanLoss: 平均损失
confusion: 混淆矩阵（若做了检验，则基于未见过的数据）
actualByPredicted: 真实 ↓，预测 →
coefficients: 系数（原始单位）
positiveClass: 得分越高，越倾向于“{label}”。
term: 项
estimate: 估计值
standardErrors: 标准误
lower: 95% 区间下限
upper: 上限
standardized: "{name}（标准化）"
statistic.rSquared: R²
statistic.residualSd: 残差标准差
statistic.rss: 残差平方和
statistic.deviance: 偏差（deviance）
statistic.nullDeviance: 零模型偏差
statistic.dispersion: 离散参数
statistic.scale: 残差的单位
statistic.objective: 目标函数
statistic.margin: 间隔
statistic.mistakes: 错误次数
newRows: 预测新数据
aboutNewRows: 在列名下方输入或粘贴数据。页面只显示前 20 个预测。
predict: 预测
takeAway: 导出
savePredictions: 保存预测结果（CSV）
saveScripts: 保存 Python 和 R 脚本（zip）
inColumn: 列：{column}。
inRow: 行：{row}。
inDataRow: 表头以下第 {row} 行。
impossible: 有 {count} 个预测值超出了该分布族的取值范围，因为这个连接函数不能保证它们落在范围内。
inOption: 设定：{option}。
problem.encoding: 这个文件不是所选编码的文本。
problem.no-header: 第一行必须是列名。
problem.unreadable-file: 无法把这个文件读成表格：可能有未闭合的引号，或者有两列同名。
problem.damaged-lab-file: 这个实验文件已损坏，或来自更新的版本。
problem.ambiguous-number: 某个数字有两种读法。
problem.mixed-column: 数值列中有不是数字的单元格。
problem.ragged-columns: 某一行的单元格数与表头不一致。
problem.too-large: 超出了规模限制。
problem.no-rows: 没有完整的数据行。
problem.no-features: 这个模型至少需要一个特征。
problem.unknown-column: 缺少模型所需的列。
problem.not-finite: 某个值是无穷大。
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
