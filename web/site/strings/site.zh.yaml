site: 全站
home: 首页
notation: 记号与术语
otherLanguage: English
contents: 本课程全部页面
prev: 上一页
next: 下一页
buildsOn: 先修内容：
listSeparator: 、
buildsOnNothing: 无需先修其他页面，可以从这里开始。
startHere: 从这里开始
continue: 从上次的位置继续
progress: 已浏览 {seen}/{all}
explainedIn: 详见
unavailable: 脚本或 WebAssembly 被禁用，或浏览器版本过旧，因此这幅图无法交互。图中是构建网站时算好的结果。
hideFigure: 收起图
showFigure: 显示图
tryIt: 先自己试试
hint: 提示 {n}
proof: 完整解答
checks: 验证结论
aboutChecks: 每条结论都由引擎在你的浏览器中按所述设定重新计算。
predict: 先猜，再看
code: 动手运行
excerpts: 完成计算的 C++ 代码

course.a: 课程 A
course.a.title: 监督学习与线性模型家族
course.a.about: 从最小二乘到广义线性模型，一条主线贯穿始终：每种损失都是一个噪声模型。
course.b: 课程 B
course.b.title: 四种线性分类器，四种损失
course.b.about: 更平缓的起点。逻辑回归、softmax、感知机和支持向量机共用同一个得分。
course.c: 课程 C
course.c.title: 模型为什么能泛化
course.c.about: 偏差与方差、交叉验证、正则化：拟合出来的模型，究竟有几分可信？

chapter.framework: 基本框架
chapter.descent: 最小二乘：梯度下降
chapter.projection: 最小二乘：投影
chapter.noise: 最小二乘：似然
chapter.curves: 拟合曲线
chapter.classification: 分类
chapter.glm: 广义线性模型
chapter.review: 回顾
chapter.exercises: 习题
chapter.onward: 延伸
chapter.scores: 得分与决策
chapter.probabilities: 概率
chapter.perceptrons: 感知机
chapter.margins: 间隔与核
chapter.worked: 对比与手算
chapter.closing: 总结
chapter.error: 误差从何而来
chapter.estimating: 估计误差
chapter.penalties: 正则化
chapter.many-features: 特征很多时
chapter.reading-a-fit: 解读拟合结果

needsScripts: 本页需要 JavaScript。
activity: 教学活动
teach: 教学
teach.title: 制作教学活动
teach.about: 把若干幅图串成课堂幻灯片、练习或计分作业。不会上传任何内容，草稿保存在本浏览器中。
mark.title: 批改作业
mark.about: 每一项得分都在这里根据教师文件和学生各自的样本重新计算。不会上传任何内容。
exercises: 编程
lab: 实验室
lab.title: 实验室
lab.about: 用课程中的任何模型拟合你自己的数据。数据不会离开这个浏览器。
search: 搜索
search.title: 搜索课程
search.about: 中英文均可，离线也能用。
