yourKey: 1. 作业
choosePrivateFile: 选择教师文件，或把它拖到本页
knownAssignments: 本浏览器中已有
notPrivate: 这不是作业的教师文件。教师文件在“导出”中保存，文件名以 PRIVATE 开头。
practice: 这是练习，只有计分作业才能批改。
keyReplaced: 原有的答案已被这个文件替换，全班已重新评分。
keyKept: 这个文件保存之后，你又在本浏览器中修改过作业，因此仍按修改后的版本评分。
takeOlderKey: 改用文件中的版本
marksReplaced: 这个文件替换了原有的部分手工评分或评语。
undoReplacement: 恢复原来的内容
handIns: 2. 答卷
chooseHandIns: 选择答卷或从课程平台下载的 zip 包；也可以把文件或文件夹拖到本页
pasteHandIns: 或粘贴链接，每行一个
addLinks: 添加这些链接
pastedLink: "{time} 粘贴的第 {n} 行"
needsKey: 打开教师文件后即开始批改这些答卷。
noHandIns: 还没有答卷。
marking: 正在批改…
clearHandIns: 从本浏览器中移除全部答卷
undoClearHandIns: 恢复移除的答卷

notMarked: 有 {n} 个文件未能批改
problem.damaged: "{source} 已损坏或不完整。"
problem.notHandIn: "{source} 不是答卷。"
problem.otherAssignment: "{source} 属于另一份作业“{title}”。"
problem.noId: "{source} 没有学号。"
problem.tooLarge: "{source} 太大，不像是答卷（单个文件上限 5 MB，zip 包上限 200 MB）。"
clearProblems: 清除这个列表

classSize: 共 {n} 名学生，其中 {waiting} 名等待你处理。
marksTable: 各学生各题的得分
column.question: 第 {n} 步（{most}）
column.total: 总分（{most}）
column.waiting: 待评题数
column.notes: 备注
toMark: 待评
blank: 未答

flag.contested: 不止一人使用了这个学号。
about.contested: 几份答卷内容不同，请先选定以哪一份为准，才会有总分。
flag.sharedId: 另有人也用这个学号提交过。
about.sharedId: 成绩只记给学号的本人。
flag.twice: 提交了不止一次。
about.twice: 默认以最后一次为准（按学生设备上的时间），你也可以另选一份。
flag.twoIds: 同一账号还用另一个学号提交过。
about.twoIds: 每个学号各占一行。
flag.altered: 含有页面不允许的设置。
about.altered: 这些设置已被忽略，评分依据的仍是该生自己的样本。
flag.older: 作答时的图与教师文件中的不同。
about.older: 可能是作业发出后图又改动过。评分以教师文件中的图为准。
flag.unread: 有数值无法识别。
about.unread: 该题暂记零分，可以手工改分。

oneStudent: 单个学生的答卷
whichCounts: 以哪份答卷为准
stepNumber: 第 {n} 步
stepScore: 第 {n} 步：{score}
theirAnswer: 学生的回答
noAnswer: 未作答
noneOnSample: 这份样本上不存在正确答案，请手工评分。
pointsByHand: 手工评分
comment: 评语
replayFigure: 重现学生的图
previousStudent: 上一名学生
nextStudent: 下一名学生
nextToMark: 下一名待处理的学生

byQuestion: 各题情况
aboutCorrecting: 展开某一步可以更正答案。全班会重新评分，手工评分保持不变。
difficulty: 得分率 {percent}%。{missed} 人失分，其中 {blank} 人未作答。
stillToMark: "{waiting} 人待评。"

takeGrades: 导出成绩
saveGradebook: 保存成绩单（CSV）
saveFeedback: 为每名学生保存一份反馈页
saveMarking: 保存教师文件（含批改记录）
gradesName: 成绩单
feedbackName: 反馈
filledName: 已评分
chooseSheet: 把成绩填入刚从 Canvas 导出的成绩册，或 Moodle 的评分工作表
notUtf8: 这个文件已不是平台导出时的 UTF-8 编码。请重新导出，不要用电子表格软件另存。
notSheet: 这既不是 Canvas 的成绩册，也不是按分数计分的 Moodle 评分工作表。
canvasColumn: 要填入的 Canvas 作业
newColumn: 新增一列
filled: 共 {of} 人，已填入 {n} 人的成绩。
scaledTo: 总分已按满分 {most} 分折算。
saveFilled.canvas: 保存供 Canvas 导入的文件
saveFilled.moodle: 保存供 Moodle 导入的文件
remark.byAccount: 未对上学号，按上传账号匹配：{who}。
remark.byName: 仅按姓名匹配，请核对：{who}。
remark.noRow: 交了答卷，但在表中找不到唯一对应的行：{who}。
remark.unfinished: 尚未批改完，未填入：{who}。
remark.excused: 已获免交，未填入：{who}。
remark.noHandIn: 没有答卷，未填入：{who}。

totalIs: 总分：{score}
totalSoFar: 目前得分：{score}
notMarkedYet: 尚未评分
whyRight: 解析
