unavailable: 脚本或 WebAssembly 被禁用，这幅图无法在此运行。
unknownLesson: linlab 中没有名为“{name}”的页面。
damagedActivity: 无法打开这个活动：链接已损坏、不完整，或来自更新的版本。
tooLarge: 内容超过了链接 256 kB 的上限。请缩短文字或删去一些点。
stepOf: 第 {n} 步，共 {count} 步
previousStep: 上一步
nextStep: 下一步
reveal: 揭晓答案
expected: 参考答案：{answer}
handIn: 提交
handInLink: 把这个链接发给老师，它能重现你的图和回答；老师也可以把它粘贴到制作页的“重新打开”中。
replay: 以下是提交上来的图和回答。
practiceOnly: 本功能仅供练习。链接中含有正确答案，而且可以伪造，请勿用于评分。
