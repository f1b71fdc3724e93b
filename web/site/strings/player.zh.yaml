damagedActivity: 无法打开这个活动：链接已损坏、不完整，或来自更新的版本。
tooLarge: 内容超过了链接 256 kB 的上限。请缩短文字或删去一些点。
stepOf: 第 {n} 步，共 {count} 步
onePoint: 1 分
worth: "{n} 分"
extent: 共 {count} 步，满分 {n} 分
previousStep: 上一步
nextStep: 下一步
option: 选项 {n}
figureIsAnswer: 本题以图作答，图最后的样子就是你的答案。

reveal: 揭晓答案
expected: 参考答案：
giveOrTake: "{value}（± {tolerance}）"
goal.near: "{quantity} = {target}"
goal.atMost: "{quantity} ≤ {target}"
goal.atLeast: "{quantity} ≥ {target}"
aided: 这是揭晓答案之后作答的。
firstAnswer: 揭晓之前的回答：
revealedSometime: 这一步揭晓过答案，但无法得知是在作答之前还是之后。
startOver: 从头开始
undoStartOver: 恢复清除的作答

aboutSignIn: 每个学号对应一份专属样本，换设备也不会变。请准确填写选课时使用的学号。
studentName: 姓名
studentId: 学号
begin: 开始作答
needsNameAndId: 姓名和学号都要填写。
workingAs: "{name}（{id}）"
changeStudent: 更改姓名或学号

handIn: 提交
unanswered: 第 {steps} 步尚未作答。
aboutHandIn.practice: 把文件或链接发给老师，两者都能重现你的图和回答。
aboutHandIn.marks: 作业还没有发出。请按老师的要求上传文件或发送链接；之后如果改了答案，需要重新提交。
saveHandIn: 保存答卷
handInLink: 不交文件的话，把这个链接发给老师
replay: 以下是提交上来的图和回答。
replayOf: 以下是 {name}（{id}）提交的图和回答。
practiceOnly: 这是练习，链接中含有正确答案。
carryOn: 从保存过的答卷继续作答
carryOnFile: 选择答卷文件
carryOnLink: 或粘贴答卷链接
carriedOn: 你的图和回答已恢复。
undoCarryOn: 回到原来的作答
notThisHandIn: 这不是本活动的答卷。
otherStudent: 这份答卷属于另一个学号，所用的样本也不同。

noPlatform: 没有找到课程平台，成绩不会上报。
partlyReported: 课程平台没能存下你的全部作答。完整的内容保存在本浏览器中，也可以存为答卷。
