tab.edit: 编辑
tab.preview: 预览
tab.takeAway: 导出
tab.reopen: 重新打开
activityTitle: 标题
addStep: 添加一步
duplicate: 复制这一步
moveEarlier: 前移
moveLater: 后移
removeStep: 删除这一步
undoRemoval: 恢复删除的步骤
lesson: 页面
prompt: 提示语（纯文本）
arrange: 把图摆成学生打开时应看到的样子
restrict: 学生可以改动什么
level.free: 可改动
level.locked: 锁定
level.hidden: 锁定并隐藏
field.steps: 播放与单步
field.seed: 重新抽样
field.edits: 数据点
field.guest: 内嵌的图
conceal: 揭晓前隐藏
conceal.nothing: 不隐藏
conceal.optimum: 最优解或真实规律（所有绿色内容）
conceal.results: 所有的线、区域和数值
question: 问题
question.none: 无
question.choice: 选择题
question.number: 数值题
question.text: 问答题
options: 选项，每行一个（至多 20 个）
rightAnswer: 正确答案
noRightAnswer: 无（投票）
tolerance: 允许误差 ±
ownPoints: 粘贴自己的数据点
aboutPoints: 每行一个点，顺序为 {names}。类别从 0 开始编号。坐标轴不会改变，请把数据缩放到图的范围内。
usePoints: 使用这些点
badPoint: 第 {line} 行只能含有数字，且个数须与第一个点相同。
tooManyPoints: 一幅图最多接受 {most} 个粘贴的点。更大的数据请使用实验室。
pointsOutOfRange: 每个点至多 8 个数，每个数的绝对值须小于十亿。
pasteLink: 粘贴活动的链接或嵌入代码，或学生提交的链接
chooseFile: 或选择导出的文件
editThis: 编辑这个活动（替换当前草稿）
activityLink: 给学生的链接
aboutSingleFile: 活动和引擎都装在一个 HTML 文件里，无需其他文件，离线也能使用。
saveSingleFile: 保存为单个 HTML 文件
