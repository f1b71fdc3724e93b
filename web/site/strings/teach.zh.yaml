yourDrafts: 我的草稿
untitled: 未命名
newDraft: 新建活动
copyDraft: 另存一份
copyOf: "{title}（副本）"
deleteDraft: 删除这份草稿
noSuchDraft: 本浏览器中没有这个地址所指的草稿。请在“重新打开”中打开它的文件或链接。
draftReplaced: 同一活动原有的草稿已被替换，撤销即可恢复。
readyAssignments: 从现成的作业改起
ready.regression: 回归
ready.classification: 分类
ready.svm: 支持向量机
markHandIns: 批改作业
undoEdit: 撤销上一次修改
redoEdit: 恢复修改

tab.edit: 编辑
tab.preview: 预览
tab.takeAway: 导出
tab.reopen: 重新打开
activityTitle: 标题
purpose: 用途
purpose.practice: 练习或课堂演示
purpose.marks: 计分作业，每人一份样本
addStep: 添加一步
duplicate: 复制这一步
moveEarlier: 前移
moveLater: 后移
removeStep: 删除这一步
lesson: 页面
prompt: 题干（支持 Markdown，公式写在两个 $ 之间）
arrange: 把图摆成学生打开时应看到的样子
restrict: 学生可以改动什么
level.free: 可改动
level.locked: 锁定
level.hidden: 锁定并隐藏
field.steps: 播放与单步
field.seed: 重新抽样
field.edits: 数据点
field.guest: 内嵌的图
conceal.practice: 揭晓前隐藏
conceal.marks: 对学生隐藏
conceal.nothing: 不隐藏
conceal.optimum: 最优解或真实规律
conceal.results: 所有的线、区域和数值

ask: 向学生提问
question: 题型
question.none: 无
question.choice: 选择题
question.number: 数值题
question.goal: 操作题（把图调到目标状态）
question.text: 问答题
addOption: 添加选项
removeOption: 删除选项 {n}
rightAnswer: 正确答案
noRightAnswer: 无（投票）
source.number: 答案取自
source.goal: 目标
typedNumber: 我输入的数
targetValue: 目标值
goalQuantity: 要调整的量
choose: 请选择…
relation: 要求
relation.near: 等于
relation.atMost: 不大于
relation.atLeast: 不小于
tolerance: 允许误差 ±
toleranceUnit: 误差类型
unit.absolute: 绝对误差
unit.percent: 相对误差（%）
points: 分值
explanation: 解析，揭晓答案或发回反馈时显示（支持 Markdown）
notNegative: 不能为负数。
outOfRange: 请输入 0 到 {most} 之间的数。

atStep: 第 {n} 步：{text}
warning.noKey: 尚未设定正确答案，本题无法自动评分。
warning.sameAnswer: 正确答案不因人而异，大多数学生照抄同一个答案就能得分。
warning.sameSample: 这幅图不因人而异，所有学生拿到的都一样，可以互相照搬。
warning.sameSolution: 各人的解差别不大：照搬同一个人的图，在试抽的 {of} 份样本中有 {n} 份能达到目标。请收紧允许误差，或改为数值题。
warning.noAnswer: 试抽的 {of} 份样本中，有 {n} 份不存在正确答案。抽到这类样本的学生需要手工评分。
warning.readable: 正确答案可以直接从页面上读出。请多隐藏一些内容，或改问别的量。
warning.readableElsewhere: 第 {n} 步用的是同一份样本，正确答案可以从那里直接读出。
warning.solutionShown: 第 {n} 步没有隐藏这幅图的任何内容，学生可能在那里看到答案。
warning.metAtStart: 试抽的 {of} 份样本中，有 {n} 份不做任何操作就已达到目标。
warning.allLocked: 所有内容都已锁定，学生无法操作。
warning.dataFree: 数据可以改动，学生能靠改数据来达到目标。

previewAs: 以这个学号预览
rightAnswersOf: 学号 {id} 的正确答案（学生看不到）

forYou: 教师留存
aboutPrivateFile: 教师文件含有正确答案，批改时要用到。请勿发给学生；每次修改后请重新保存。
savePrivateFile: 保存教师文件
markThis: 批改这份作业
forStudents: 发给学生
localActivity: 网站运行在你自己的电脑上，下面的链接和嵌入代码别人打不开。请把 HTML 文件发给学生。
aboutSingleFile: 活动和引擎都装在一个 HTML 文件里，无需其他文件，离线也能使用。
saveScorm: 保存为 SCORM 1.2 课件包
activityLink: 给学生的链接
aboutCopy.practice: 以上内容都含有正确答案，供学生自查。如需计入成绩，请把用途改为计分作业。
aboutCopy.marks: 以上内容都不含正确答案、允许误差和解析。和所有课后作业一样，学生仍可能借助外力。

pasteLink: 粘贴活动的链接或嵌入代码，或学生提交的链接
chooseFile: 或选择导出的文件、教师文件或答卷
keyless: 这是学生版，不含正确答案。答案在草稿和教师文件里。由此复制出的作业会重新抽样。
editThis: 编辑这个活动
copyThis: 以它为底稿新建活动
